// One window with the game and the empty webview installed, and the same stopwatch in both.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { packageExtension } from '../../../scripts/run';
import { writeGameFile } from '../../../src/engine/formats/minesweeperFile';
import { luckyGame } from '../../engine/review/players';
import { installCommandListener } from '../../vscode/support/commands';
import { runCommand, startVSCode, webviewWith, type VSCode } from '../../vscode/support/workbench';
import { packageSource } from '../extensions';

export const FLOOR = { title: 'Open an Empty Webview', selector: '#floor' };
export const HUGE = { width: 200, height: 200, mines: 6000 };
export const HUGE_REPLAY = 'huge.minesweeper';
export const HUGE_BOARD = `${HUGE.width}x${HUGE.height} ${HUGE.mines}`;

/** `SCALE=4` takes four times the usual number of samples, and `SCALE=0.1` is a quick check that all works. */
export const rounds = (usual: number) => Math.ceil(usual * Number(process.env.SCALE ?? 1));

export interface Bench {
  vscode: VSCode;
  page: Page;
}

export async function inBenchWindow(run: (bench: Bench) => Promise<void>) {
  const vscode = await startVSCode({
    extensions: [process.env.VSIX ?? packageExtension(), await packageSource('floor')],
    files: { [HUGE_REPLAY]: writeGameFile(luckyGame(HUGE, 1)) },
    settings: { 'minesweeper.noGuess': false },
  });
  try {
    vscode.context.setDefaultTimeout(60_000);
    await vscode.context.addInitScript(stopwatch);
    installCommandListener(vscode.profile, vscode.context);
    const page = await vscode.openWindow();
    // The very first webview of a profile also installs VS Code's service worker.
    await openFloor(page);
    await closeTabs(page);
    await run({ vscode, page });
  } finally {
    await vscode.stop();
  }
}

export async function openFloor(page: Page) {
  await runCommand(page, FLOOR.title);
  return webviewWith(page, FLOOR.selector);
}

export async function closeTabs(page: Page) {
  await runCommand(page, 'View: Close All Editors');
  await sleep(300);
}

/** Runs in every frame. It notes the end of the first paint after a board appears, and after a clicked cell changes. */
function stopwatch() {
  const now = () => performance.timeOrigin + performance.now();
  // A task posted from an animation frame runs as soon as that frame has been painted.
  const afterPaint = (note) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = note;
      port2.postMessage(0);
    });
  const watch = (window.watch = { afterPaint });
  const observer = new MutationObserver((changes) => {
    if (!watch.seen && document.querySelector('[role=gridcell], #floor')) {
      watch.seen = true;
      afterPaint(() => (watch.shownAt = now()));
      addEventListener('mouseup', ({ timeStamp }) => (watch.releasedAt = timeStamp), true);
    }
    const { releasedAt, onPainted } = watch;
    if (releasedAt === undefined || !changes.some(({ attributeName }) => attributeName === 'data-face'))
      return;
    watch.releasedAt = undefined;
    const changed = performance.now() - releasedAt;
    afterPaint(() => onPainted?.({ changed, painted: performance.now() - releasedAt }));
  });
  // VS Code writes a webview's page into a fresh document.
  const { write } = Document.prototype;
  Document.prototype.write = function (html) {
    observer.observe(this, { subtree: true, childList: true, attributeFilter: ['data-face'] });
    write.call(this, html);
  };
  addEventListener('mousedown', () => (watch.commandAt = now()), true);
}
