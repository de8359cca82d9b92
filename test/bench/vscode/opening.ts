// From the click in the palette to the first painted board.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { reloadWindow } from '../../vscode/support/surroundings';
import { openPalette, pick, quickInput, until, webviewWith } from '../../vscode/support/workbench';
import { median, ms, report } from '../report';
import { untilAtRest } from './rest';
import { FLOOR, closeTabs, type Bench } from './window';

const GAME = { title: 'New Minesweeper Game', selector: '[role=gridcell]' };

export async function benchOpening({ page }: Bench) {
  // VS Code installs a service worker for each kind of webview, once in a profile's life.
  await timeToOpen(page, GAME);
  await compare(page, 'first time in a window', 15, 1.25, () => reloadWindow(page).then(() => sleep(1500)));
  // The last reload left the game's code unloaded.
  await timeToOpen(page, GAME);
  await compare(page, 'once active', 31, 1.15, async () => undefined);
}

async function compare(
  page: Page,
  when: string,
  rounds: number,
  atMost: number,
  prepare: () => Promise<unknown>,
) {
  const [game, floor] = [[], []];
  for (let round = 0; round < rounds; round++) {
    await prepare();
    game.push(await timeToOpen(page, GAME));
    await prepare();
    floor.push(await timeToOpen(page, FLOOR));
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
