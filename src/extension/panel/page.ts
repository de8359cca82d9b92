import * as vscode from 'vscode';
import type { PageBundle, PageSetup, ToHost, ToLoader, ToPanel } from '../../engine/protocol/messages';
import { attempt } from '../workbench/dialogs';
import { MESSAGE, validate, type PanelLink } from './link';
import { WEBVIEW_OPTIONS } from './webviews';

/** Reads a text file of the extension's own, by its name in `dist`. */
export type ReadBundle = (name: string) => Promise<string>;

interface PageParts {
  readonly loader: string;
  readonly bundle: PageBundle;
  readonly scriptHash: string;
}

let parts: PageParts | undefined;

/** Loads the page into a webview, and joins it to `link` until the result is disposed. */
export function loadPage(
  webview: vscode.Webview,
  read: ReadBundle,
  link: PanelLink,
  receive: (message: ToHost) => unknown,
  opening: () => readonly ToPanel[] = () => [],
): vscode.Disposable {
  let isOpen = true;
  const send = (message: ToPanel | ToLoader): void => void webview.postMessage(message);
  if (!webview.options.enableScripts) webview.options = WEBVIEW_OPTIONS;
  const listener = webview.onDidReceiveMessage((data: unknown) =>
    attempt(async () => {
      const message = validate(MESSAGE, data);
      if (message.type === 'needsBundle') send({ type: 'bundle', bundle: (await partsOf(read)).bundle });
      if (message.type === 'ready') link.connect(send);
      return receive(message);
    }),
  );
  void attempt(async () => {
    // Because of this wait, `opening` is asked only once the caller has put the webview in its place.
    const html = pageHtml(await partsOf(read), opening());
    if (isOpen) webview.html = html;
  });
  return new vscode.Disposable(() => {
    isOpen = false;
    listener.dispose();
    link.connect(undefined);
  });
}

async function partsOf(read: ReadBundle): Promise<PageParts> {
  if (parts) return parts;
  const [loader, script, styles] = await Promise.all(['loader.js', 'webview.js', 'webview.css'].map(read));
  const strings = vscode.l10n.bundle ?? {};
  const hashes = await Promise.all([script, styles, JSON.stringify(strings)].map(sha256));
  const bundle = { version: hashes.join(), script, styles, strings };
  return (parts = { loader, bundle, scriptHash: hashes[0] });
}

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/**
 * The page may fetch nothing, and may run only its loader and our script. VS Code gives each webview
 * an address of its own; with one `base` for all, the browser can reuse what it compiled for the last.
 */
function pageHtml({ loader, bundle, scriptHash }: PageParts, opening: readonly ToPanel[]): string {
  const nonce = crypto.randomUUID();
  const setup: PageSetup = {
    opening,
    version: bundle.version,
    inBrowser: vscode.env.uiKind === vscode.UIKind.Web,
  };
  return `<!DOCTYPE html>
<html lang="${vscode.l10n.bundle ? 'zh-CN' : 'en'}">
<head>
<meta charset="utf-8">
<base href="about:blank">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'nonce-${nonce}' 'sha256-${scriptHash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${vscode.l10n.t('Minesweeper')}</title>
</head>
<body>
<script id="setup" type="application/json">${JSON.stringify(setup).replaceAll('<', '\\u003c')}</script>
<script nonce="${nonce}">${loader}</script>
</body>
</html>`;
}
