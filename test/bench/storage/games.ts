import { PRESET_NAMES } from '../../../src/engine/core/boardSize';
import { packGame } from '../../../src/extension/storage/games';
import { win } from '../../extension/storage/support';

/** The folders of games that the benchmark finds ready, by how many each holds. */
export const HISTORIES = [0, 1000, 10_000, 50_000];

/** Hard wins, the longest games that are commonly played, after enough of each kind to fill all six top tens. */
export function manyGames(count: number) {
  const boards = Array.from({ length: 100 }, (_, n) => packGame(win('board', 90_000 + n, {}, 'hard')));
  return Array.from({ length: count }, (_, n) => ({
    ...(n < 60
      ? packGame(win('board', 90_000 + n, { noGuess: n < 30 }, PRESET_NAMES[n % 3]))
      : boards[n % 100]),
    id: `game-${n}`,
    endedAt: Date.UTC(2025, 0, 1) + n * 60_000,
  }));
}
