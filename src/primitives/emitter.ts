export interface Subscription {
  dispose(this: void): void;
}

/** An event, in the shape of the editor's own, for code that also runs in a page or a unit test. */
export class Emitter<News extends unknown[] = []> {
  private readonly listeners = new Set<(...news: News) => void>();

  readonly event = (listener: (...news: News) => void): Subscription => {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  };

  readonly fire = (...news: News): void => {
    for (const listener of this.listeners) listener(...news);
  };
}
