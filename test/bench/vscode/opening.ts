// From the click in the palette to the first painted board.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { forgetBundle } from '../../vscode/support/surroundings';
import { openPalette, pick, quickInput, until, webviewWith } from '../../vscode/support/workbench';
import { median, ms, report } from '../report';
import { untilAtRest } from './rest';
import { FLOOR, closeTabs, type Bench } from './window';

const GAME = { title: 'New Minesweeper Game', selector: '[role=gridcell]' };

export async function benchOpening({ vscode, page }: Bench) {
  // Not a reload, after which the browser would still have what it compiled before.
  const inNewWindow = async (subject, prepare?) => {
    const window = await vscode.openWindow();
    await prepare?.(window);
    await sleep(1500);
    return timeToOpen(window, subject).finally(() => window.close());
  };
  const browser = await vscode.context.newCDPSession(page);
  const afterCollection = (subject) =>
    browser.send('HeapProfiler.collectGarbage').then(() => timeToOpen(page, subject));

  // VS Code installs a service worker for each kind of webview, once in a profile's life.
  await timeToOpen(page, GAME);
  await compare('once active', 61, 1.15, (subject) => timeToOpen(page, subject));
  await compare('once active, with nothing compiled kept', 15, undefined, afterCollection);
  await compare('first time in a window', 31, 1.25, inNewWindow);
  await compare('first time after an update', 7, undefined, (subject) => inNewWindow(subject, forgetBundle));
}

async function compare(when: string, rounds: number, atMost: number | undefined, time) {
  const [game, floor] = [[], []];
  for (let round = 0; round < rounds; round++) {
    game.push(await time(GAME));
    floor.push(await time(FLOOR));
  }
  const detail = `${ms(median(game))}, ${ms(median(floor))}`;
  report({
    name: `Command to board, ${when}`,
    value: median(game) / median(floor),
    unit: '×',
    atMost,
    detail,
  });
}

async function timeToOpen(page: Page, { title, selector }) {
  await openPalette(page);
  await quickInput(page).fill(`>${title}`);
  await untilAtRest();
  await pick(page, title);
  // Looking for the frame would take the processor from it.
  await sleep(600);
  const frame = await webviewWith(page, selector);
  const shownAt = await until(() => frame.evaluate(() => window.watch.shownAt), 'a frame');
  const commandAt = await page.evaluate(() => window.watch.commandAt);
  await closeTabs(page);
  return shownAt - commandAt;
}
