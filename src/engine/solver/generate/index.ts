import { checkSize, difficultyOf, type BoardSize, type Layout } from '../../shared/boardSize';
import { GameError } from '../../shared/error';
import { cellCount, isCell } from '../../shared/grid';
import { seededRandom } from '../../shared/random';
import type { Effort } from '../budget';
import { withWorkspace, type Workspace } from '../workspace';
import { Minefield } from './minefield';
import { Playthrough } from './playthrough';
import { repairOnce } from './repair';

/** A custom board is drawn afresh until this many cells have been tried, and then repaired. */
const CELLS_BEFORE_REPAIR = 30_000;

/** A board that opens at `start` and can be finished from there without a guess. */
export function generateNoGuess(size: BoardSize, start: number, seed: number, effort?: Effort): Layout {
  checkSize(size);
  if (!isCell(size, start)) throw new GameError('bad-cell', 'Cell {0} is not on the board.', start);
  if (!Number.isSafeInteger(seed))
    throw new GameError('bad-seed', 'A seed is a whole number, not {0}.', seed);
  const field = new Minefield(size, start, seededRandom(seed));
  if (size.mines > field.free.length) {
    throw new GameError(
      'no-guess-not-found',
      'A no-guess board starts with an opening, which leaves room for at most {0} mines here.',
      field.free.length,
    );
  }
  const layout = withWorkspace(effort, (work) => work.budget.attempt(1, () => search(field, work)));
  if (layout) return layout;
  throw new GameError(
    'no-guess-not-found',
    'No {0}×{1} board with {2} mines was found that needs no guess.',
    size.width,
    size.height,
    size.mines,
  );
}

function search(field: Minefield, work: Workspace): Layout {
  const { budget } = work;
  const play = new Playthrough(field, work);
  // Rejection sampling: the first draw that logic can finish is uniform among all such boards.
  const isCustom = difficultyOf(field.size) === 'custom';
  const draws = isCustom ? CELLS_BEFORE_REPAIR / cellCount(field.size) : Infinity;
  for (let drawn = 0; drawn < draws; drawn++) {
    field.draw();
    play.begin();
    if (isCustom) budget.attempt(0.1, () => play.followAllLogic());
    else play.followAllLogic();
    if (play.isWon) return field.toLayout();
  }
  while (!repairOnce(field, play, budget));
  return field.toLayout();
}
