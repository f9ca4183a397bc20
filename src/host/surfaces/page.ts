import * as vscode from 'vscode';

/** Loads a bundle of dist/ into a webview, under a policy that allows nothing else. */
export function loadPage(
  webview: vscode.Webview,
  extensionUri: vscode.Uri,
  bundle: string,
  title: string,
): void {
  const dist = vscode.Uri.joinPath(extensionUri, 'dist');
  const address = (extension: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(dist, `${bundle}.${extension}`)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource}; img-src data:`;

  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="UTF-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="stylesheet" href="${address('css')}">
</head>
<body><div id="app"></div><script nonce="${nonce}" src="${address('js')}"></script></body>
</html>`;
}
