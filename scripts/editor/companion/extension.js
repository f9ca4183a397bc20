const fs = require('node:fs');
const http = require('node:http');
const Module = require('node:module');
const path = require('node:path');
const { json } = require('node:stream/consumers');
const vscode = require('vscode');

// tsx wraps each named function in a call to this.
globalThis.__name = (named) => named;

const [RealDate, now] = [Date, Date.now];
/** Some tests move the host's clocks. */
globalThis.restoreClock = () => {
  globalThis.Date = Object.assign(RealDate, { now });
  delete performance.now;
};

// The editor cannot restart one extension. Keeping the arcade's entry and context lets a test do that itself.
const { _load: load } = Module;
Module._load = function (request, ...rest) {
  const loadStart = performance.now();
  const entry = load.call(this, request, ...rest);
  if (!/break-arcade[^/]*\/dist\/extension(\.js)?$/.test(request)) return entry;
  const loadMs = performance.now() - loadStart;
  return {
    activate(context) {
      const start = performance.now();
      entry.activate(context);
      globalThis.arcade = { context, entry, activationMs: loadMs + performance.now() - start };
    },
  };
};

async function answer(request) {
  try {
    const { source, argument } = await json(request);
    return { value: await new Function(`return ${source}`)()(vscode, argument) };
  } catch (error) {
    return { error: String(error) };
  }
}

/** Listens on a socket in the sandbox's private folder, named after this window's folder. */
exports.activate = () => {
  const folder = vscode.workspace.workspaceFolders?.[0].uri.fsPath ?? '';
  const socket = path.join(process.env.COMPANION_SOCKETS, `${path.basename(path.dirname(folder))}.sock`);
  fs.rmSync(socket, { force: true });
  http
    .createServer(async (request, response) => response.end(JSON.stringify(await answer(request))))
    .listen(socket);
};
