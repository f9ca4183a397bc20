import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import type { Dialect, Reply } from './replies';

/** Nothing else listens in a new network namespace. */
const PORT = 8123;
export const MODEL_URL = `http://127.0.0.1:${PORT}`;

/** A stand-in model. It keeps each request of the conversation waiting until it is told what to answer. */
export class Model {
  private readonly waiting: http.ServerResponse[] = [];
  private isRefusing = false;

  /** Only the conversation's own requests offer `tool`. The others ask for such things as a title. */
  constructor(
    private readonly dialect: Dialect,
    private readonly tool: string,
  ) {}

  get isAsked(): boolean {
    return this.waiting.length > 0;
  }

  async listen(): Promise<void> {
    const server = http.createServer((request, response) => {
      text(request).then(
        (body) => this.take(body, response),
        () => response.destroy(),
      );
    });
    await once(server.listen(PORT, '127.0.0.1').unref(), 'listening');
  }

  answer(reply: Reply): void {
    for (const response of this.waiting.splice(0)) this.stream(reply, response);
  }

  /** From now on, since an agent may try again. */
  refuse(): void {
    this.isRefusing = true;
    const error = { code: 400, message: 'The stand-in refuses.', status: 'INVALID_ARGUMENT' };
    for (const response of this.waiting.splice(0))
      response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
  }

  relent(): void {
    this.isRefusing = false;
  }

  private take(body: string, response: http.ServerResponse): void {
    if (body === '') response.writeHead(404).end();
    else if (!body.includes(`"name":"${this.tool}"`)) this.stream({ text: 'The build' }, response);
    else this.waiting.push(response);
    if (this.isRefusing) this.refuse();
  }

  private stream(reply: Reply, response: http.ServerResponse): void {
    const events = this.dialect(reply).map((event) => `data: ${JSON.stringify(event)}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
  }
}
