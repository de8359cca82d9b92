import * as vscode from 'vscode';
import type { PageSetup, ToPanel } from '../../engine/protocol/messages';
import { MESSAGE, type ToHost } from '../../engine/protocol/toHost';
import { attempt } from '../workbench/dialogs';
import { validate, type PanelLink } from './link';
import { WEBVIEW_OPTIONS } from './webviews';

/** Reads a text file of the extension's own, by its name in `dist`. */
export type ReadBundle = (name: string) => Promise<string>;

/** Loads the page into a webview, and joins it to `link` until the result is disposed. */
export function loadPage(
  webview: vscode.Webview,
  read: ReadBundle,
  link: PanelLink,
  receive: (message: ToHost) => unknown,
  opening?: () => ToPanel | undefined,
): vscode.Disposable {
  let isOpen = true;
  if (!webview.options.enableScripts) webview.options = WEBVIEW_OPTIONS;
  const listener = webview.onDidReceiveMessage((data: unknown) =>
    attempt(() => {
      const message = validate(MESSAGE, data);
      if (message.type === 'ready') link.connect((sent) => void webview.postMessage(sent));
      return receive(message);
    }),
  );
  void attempt(async () => {
    const [script, styles] = await Promise.all(['webview.js', 'webview.css'].map(read));
    if (isOpen) webview.html = pageHtml(script, styles, opening?.());
  });
  return new vscode.Disposable(() => {
    isOpen = false;
    listener.dispose();
    link.connect(undefined);
  });
}

/** Everything is written into the page, so its security policy can forbid every request. */
function pageHtml(script: string, styles: string, opening: ToPanel | undefined): string {
  const nonce = crypto.randomUUID();
  const setup: PageSetup = {
    opening,
    strings: vscode.l10n.bundle ?? {},
    inBrowser: vscode.env.uiKind === vscode.UIKind.Web,
  };
  return `<!DOCTYPE html>
<html lang="${vscode.l10n.bundle ? 'zh-CN' : 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${vscode.l10n.t('Minesweeper')}</title>
<style nonce="${nonce}">${styles}</style>
</head>
<body>
<script id="setup" type="application/json">${JSON.stringify(setup).replaceAll('<', '\\u003c')}</script>
<script nonce="${nonce}">${script}</script>
</body>
</html>`;
}
