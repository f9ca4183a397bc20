import * as vscode from 'vscode';
import type { FirstPicture } from '../../layouts/first-picture';
import { markupOf } from '../../layouts/Picture';
import { once } from '../../primitives/once';
import { t } from '../../primitives/words';
import type { Opening } from '../../protocol/opening';
import { readOwnFile } from '../adapters/own-files';
import { BUILT_LANGUAGE } from '../language';

export function pageOptions(extensionUri: vscode.Uri): vscode.WebviewOptions {
  return { enableScripts: true, localResourceRoots: [vscode.Uri.joinPath(extensionUri, 'dist')] };
}

/** One for all of this host's pages: a browser reuses the code that it has compiled only under the same nonce. */
const nonce = crypto.randomUUID();

/** No "<" is left in it, so no text can end the element. */
const LANGUAGE_JSON = JSON.stringify(BUILT_LANGUAGE ?? null).replaceAll('<', '\\u003c');

/** A page under a policy that allows only the scripts and styles that carry the nonce. */
function pageHtml(title: string, head: string, body: string): string {
  return `<!DOCTYPE html>
<html lang="${BUILT_LANGUAGE?.tag ?? 'en'}">
<head>
<meta charset="UTF-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${head}
</head>
<body><script type="application/json" id="language">${LANGUAGE_JSON}</script>${body}</body>
</html>`;
}

function addressOf(webview: vscode.Webview, extensionUri: vscode.Uri, file: string): string {
  return webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, 'dist', file)).toString();
}

export function loadPackEditor(webview: vscode.Webview, extensionUri: vscode.Uri): void {
  webview.options = pageOptions(extensionUri);
  webview.html = pageHtml(
    t('Pack editor'),
    `<link nonce="${nonce}" rel="stylesheet" href="${addressOf(webview, extensionUri, 'pages.css')}">`,
    `<div id="app"></div><script id="pack-editor" nonce="${nonce}" src="${addressOf(webview, extensionUri, 'pages.js')}"></script>`,
  );
}

/** The arcade's page holds its first picture, its styles and a little script. Fetching a file would take longer than all of that. */
export class ArcadePage {
  private readonly files = once(() =>
    Promise.all([this.read('first-picture.js'), this.read('first-picture.css')]),
  );

  constructor(private readonly extensionUri: vscode.Uri) {}

  async html(webview: vscode.Webview, picture: FirstPicture | undefined): Promise<string> {
    const [script, styles] = await this.files();
    const opening: Opening = {
      id: crypto.randomUUID(),
      script: addressOf(webview, this.extensionUri, 'pages.js'),
    };
    const data = `data-id="${opening.id}" data-script="${opening.script}"`;
    return pageHtml(
      'Break Arcade',
      `<style nonce="${nonce}">${styles}</style>`,
      `<div id="app">${picture ? markupOf(picture) : ''}</div><script nonce="${nonce}" ${data}>${script}</script>`,
    );
  }

  private async read(file: string): Promise<string> {
    return new TextDecoder().decode(await readOwnFile(vscode.Uri.joinPath(this.extensionUri, 'dist', file)));
  }
}
