// From the click in the palette to the first painted board.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { Player } from '../../vscode/support/player';
import { openPalette, pick, quickInput, until, webviewWith } from '../../vscode/support/workbench';
import { median, ms, report } from '../report';
import { untilAtRest } from './rest';
import { FLOOR, closeTabs, rounds, type Bench } from './window';

const GAME = { title: 'New Minesweeper Game', selector: '[role=gridcell]' };

export async function benchOpening({ vscode, page }: Bench) {
  // This is not a reload, after which the browser would still have the code that it compiled before.
  const inNewWindow = async (subject) => {
    const window = await vscode.openWindow();
    await sleep(1500);
    return timeToOpen(window, subject).finally(() => window.close());
  };

  // A new game takes the last size, which another subject may have left at 200×200.
  // This also installs the service worker that VS Code has for each kind of webview.
  await Player.dealRandom(page, 'Easy');
  await closeTabs(page);
  await compare('once active', rounds(13), (subject) => timeToOpen(page, subject));
  await compare('first time in a window', rounds(5), inNewWindow);
}

async function compare(when: string, count: number, time) {
  const [game, floor] = [[], []];
  for (let round = 0; round < count; round++) {
    game.push(await time(GAME));
    floor.push(await time(FLOOR));
  }
  report({
    name: `Command to board, ${when}`,
    value: median(game) / median(floor),
    unit: '×',
    detail: `${ms(median(game))}, ${ms(median(floor))}; medians of ${count}`,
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
