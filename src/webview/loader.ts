/**
 * The only script in the page itself. It starts the panel from the copy that the browser has kept, since
 * carrying 170 kB from the host at every opening takes about as long as drawing the board.
 */
import type { PageBundle, PageSetup, ToLoader } from '../engine/protocol/messages';
import type { Handover } from './input/vscodeApi';

declare function acquireVsCodeApi(): Handover['api'];

const KEY = 'minesweeper.bundle';

const api = acquireVsCodeApi();
const setup = JSON.parse(document.getElementById('setup')?.textContent ?? '') as PageSetup;

if (!startKeptCopy()) {
  addEventListener('message', startSentCopy);
  api.postMessage({ type: 'needsBundle' });
}

function startKeptCopy(): boolean {
  try {
    const bundle = JSON.parse(localStorage.getItem(KEY) ?? '{}') as PageBundle;
    return bundle.version === setup.version && start(bundle);
  } catch {
    return false;
  }
}

function startSentCopy({ data }: MessageEvent<ToLoader | undefined>): void {
  if (data?.type !== 'bundle' || !start(data.bundle)) return;
  removeEventListener('message', startSentCopy);
  try {
    localStorage.setItem(KEY, JSON.stringify(data.bundle));
  } catch {
    // The storage is full or forbidden, so the next page will ask again.
  }
}

/** False if the script did not run: the page's security policy refuses any but the one that the host has. */
function start({ script, styles, strings }: PageBundle): boolean {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet];
  globalThis.handover = { api, setup, strings };
  document.body.append(Object.assign(document.createElement('script'), { textContent: script }));
  return document.querySelector('.app') !== null;
}
