import * as vscode from 'vscode';
import type { PageSetup, ToHost, ToPanel } from '../../engine/shared/protocol';
import { attempt } from '../dialogs';
import { MESSAGE, validate, type PanelLink } from './link';
import { WEBVIEW_OPTIONS } from './webviews';

/** Reads a text file of the extension's own, by its name in `dist`. */
export type ReadBundle = (name: string) => Promise<string>;

/** Loads the page into a webview, and joins it to `link` until the result is disposed. */
export function loadPage(
  webview: vscode.Webview,
  read: ReadBundle,
  link: PanelLink,
  receive: (message: ToHost) => unknown,
  opening: () => readonly ToPanel[] = () => [],
): vscode.Disposable {
  let isOpen = true;
  if (!webview.options.enableScripts) webview.options = WEBVIEW_OPTIONS;
  const listener = webview.onDidReceiveMessage((data: unknown) =>
    attempt(() => {
      const message = validate(MESSAGE, data);
      if (message.type === 'ready') link.connect((reply) => void webview.postMessage(reply));
      return receive(message);
    }),
  );
  void attempt(async () => {
    const html = await pageHtml(read, opening);
    if (isOpen) webview.html = html;
  });
  return new vscode.Disposable(() => {
    isOpen = false;
    listener.dispose();
    link.connect(undefined);
  });
}

let scriptAndStyles: string[] | undefined;

/** The script and styles are inline: that saves two fetches at start-up, and the page may then load nothing at all. */
async function pageHtml(read: ReadBundle, opening: () => readonly ToPanel[]): Promise<string> {
  // It waits even when it has them, so that `opening` is asked once the caller has put the webview in its place.
  scriptAndStyles = await (scriptAndStyles ?? Promise.all([read('webview.js'), read('webview.css')]));
  const [script, styles] = scriptAndStyles;
  const nonce = crypto.randomUUID();
  const setup: PageSetup = {
    opening: opening(),
    strings: vscode.l10n.bundle ?? {},
    inBrowser: vscode.env.uiKind === vscode.UIKind.Web,
  };
  return `<!DOCTYPE html>
<html lang="${vscode.l10n.bundle ? 'zh-CN' : 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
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
