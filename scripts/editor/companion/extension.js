const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { json } = require('node:stream/consumers');
const vscode = require('vscode');

// tsx wraps each named function in a call to this.
globalThis.__name = (named) => named;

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
