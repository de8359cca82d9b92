import { checkSize, difficultyOf, type BoardSize, type Layout } from '../../core/boardSize';
import { GameError } from '../../core/error';
import { cellCount, isCell } from '../../core/grid';
import { LEVELS, type Level } from '../../protocol/learning';
import { seededRandom } from '../../core/random';
import type { Effort } from '../budget';
import { withWorkspace, type Workspace } from '../workspace';
import { Minefield } from './minefield';
import { Playthrough } from './playthrough';
import { repairOnce } from './repair';

/** A custom board is drawn afresh until this many cells have been tried, and then repaired. */
const CELLS_BEFORE_REPAIR = 30_000;

export interface NoGuessOptions extends Effort {
  readonly level?: Level | 'any';
}

/** A board that opens at `start` and can be finished from there without a guess. */
export function generateNoGuess(
  size: BoardSize,
  start: number,
  seed: number,
  options: NoGuessOptions = {},
): Layout {
  const { level = 'any' } = options;
  checkSize(size);
  if (!isCell(size, start)) throw new GameError('bad-cell', 'Cell {0} is not on the board.', start);
  if (level !== 'any' && !LEVELS.includes(level))
    throw new GameError('bad-level', 'A level is simple, patterns or deep, not {0}.', level);
  const field = new Minefield(size, start, seededRandom(seed));
  if (size.mines > field.free.length) {
    throw new GameError(
      'no-guess-not-found',
      'A no-guess board starts with an opening, which leaves room for at most {0} mines here.',
      field.free.length,
    );
  }
  const layout = withWorkspace(options, (work) =>
    work.budget.attempt(1, () => (level === 'any' ? search(field, work) : searchLevel(field, level, work))),
  );
  if (layout) return layout;
  if (level !== 'any') {
    throw new GameError(
      'level-not-found',
      'No {0}×{1} board with {2} mines was found at this level. Choose another level or size.',
      size.width,
      size.height,
      size.mines,
    );
  }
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
  for (let draws = drawsBeforeRepair(field.size); draws > 0; draws--) {
    field.draw();
    play.begin();
    if (isCustom) budget.attempt(0.1, () => play.followAllLogic());
    else play.followAllLogic();
    if (play.isWon) return field.toLayout();
  }
  while (!repairOnce(field, play, budget));
  return field.toLayout();
}

function searchLevel(field: Minefield, level: Level, work: Workspace): Layout {
  const { budget } = work;
  const play = new Playthrough(field, work, level);
  for (let draws = drawsBeforeRepair(field.size); ; draws--) {
    field.draw();
    // A repair stops at the level's logic, but may leave a board that needs less.
    if (draws <= 0) while (!repairOnce(field, play, budget));
    if (budget.attempt(0.1, () => play.hasLevel())) return field.toLayout();
    // An attempt only ever spends a share, so this is what ends a hopeless search.
    budget.spend(cellCount(field.size));
  }
}

function drawsBeforeRepair(size: BoardSize): number {
  return difficultyOf(size) === 'custom' ? CELLS_BEFORE_REPAIR / cellCount(size) : Infinity;
}
