// A game in progress that is easy to tell from any other.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { Player } from './player';
import type { Shared } from './shared';
import { finishedGames, movesOf, savedGames } from './surroundings';
import { until } from './workbench';

const BOARD = `
  . . . * . . . . .
  . . . * . . . . .
  * * * * . . . . .
  . . . . . . . . .
  . . . . . * . . .
  . . . . . . . . .
  . . . . . . . * .
  . . * . . . . . .
  . . . . . . . . *`;

/** A safe cell that stays covered in `startGame`. */
export const COVERED_CELL = 40;

/** Opens the corner and plants a flag. */
export async function startGame(page: Page, flag = 3) {
  const player = await Player.deal(page, BOARD);
  await player.open(0);
  await player.click(flag, 'right');
  await player.waitForFace(flag, 'flag');
  return { player, rows: await player.rows(), moves: `o0 m${flag}` };
}

/** As `startGame`, but waits until the game is on the disk, and gives its id too. */
export async function startSavedGame({ vscode, page }: Shared) {
  const earlier = new Set([...savedGames(vscode), ...finishedGames(vscode)].map(({ id }) => id));
  const game = await startGame(page);
  const { id } = await until(
    () => savedGames(vscode).find((saved) => !earlier.has(saved.id) && movesOf(saved) === game.moves),
    'the game to be saved',
  );
  return { ...game, id };
}

export async function assertHidden(player: Player) {
  await player.waitForStatus('paused');
  assert.match((await player.rows()).join(''), /^#+$/);
}

/** Resumes with a click on a covered cell, which must not open. */
export async function assertResumesTo(player: Player, rows: string[]) {
  await assertHidden(player);
  await player.click(COVERED_CELL);
  await player.waitForStatus('playing');
  assert.deepEqual(await player.rows(), rows);
}
