// Wins no-guess games on Easy quickly, with clicks made inside the page.
import assert from 'node:assert/strict';
import { mineProbabilities, parsePosition } from '../../../src/engine';
import type { Player } from './player';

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
