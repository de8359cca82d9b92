// Wins no-guess games on Easy quickly, with clicks made inside the page.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { mineProbabilities, parsePosition } from '../../../src/engine';
import { Player } from './player';
import { notification } from './surroundings';
import { runCommand } from './workbench';

const MINES = 10;

/** Clicks each cell once, and waits until the host has answered for them all. A lost click fails. */
export function openAll({ frame }: Player, cells: number[]) {
  return frame.evaluate(async (cells) => {
    const covered = () =>
      cells.flatMap((cell) => document.querySelector(`[data-cell="${cell}"][data-face=covered]`) ?? []);
    for (const element of covered()) {
      const { x, y } = element.getBoundingClientRect();
      for (const type of ['mousedown', 'mouseup'])
        element.dispatchEvent(new MouseEvent(type, { bubbles: true, clientX: x + 5, clientY: y + 5 }));
    }
    for (const deadline = Date.now() + 20_000; covered().length > 0;) {
      const { status } = document.querySelector('[data-testid=face]').dataset;
      if (status === 'paused' || Date.now() > deadline)
        throw new Error(
          `Cells ${covered().map(({ dataset }) => dataset.cell)} did not open; the game is ${status}.`,
        );
      await new Promise((next) => setTimeout(next, 10));
    }
  }, cells);
}

/** Starts a game and plays all but its end. Gives the cells that will win it, if the first click has not. */
export async function playToTheBrink(player: Player) {
  if ((await player.status()) === 'won') await player.byId('face').dispatchEvent('click');
  await player.waitForStatus('ready');
  for (let safe = [40]; ;) {
    await openAll(player, safe);
    const rows = await player.rows();
    const covered = rows.join('').split('#').length - 1;
    if (covered === 0) return [];
    const odds = [...mineProbabilities(parsePosition(rows, MINES))];
    safe = odds.flatMap((chance, cell) => (chance === 0 ? [cell] : []));
    assert.notEqual(safe.length, 0, rows.join('\n'));
    if (safe.length === covered - MINES) return safe;
  }
}

export async function winQuickly(player: Player) {
  await openAll(player, await playToTheBrink(player));
  await player.waitForStatus('won');
}

/** In a new profile, this uses the worker for the board, and storage for the record. */
export async function assertWinIsRecorded(page: Page) {
  const player = await Player.newGame(page);
  assert.equal(await player.playWell(MINES), 'won');
  await player.frame.locator('[data-testid=player-name]:focus').waitFor();
  await page.keyboard.type('Ada\n');
  await runCommand(page, 'Minesweeper: Show Leaderboard');
  await player.byId('record').filter({ hasText: 'Ada' }).waitFor();
  assert.equal(await notification(page, /Minesweeper|went wrong|saved/).count(), 0);
  return player;
}
