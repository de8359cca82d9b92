import { seededRandom } from '../core/random';
import { checkSize, type BoardSize, type Layout } from '../core/boardSize';
import { GameError } from '../core/error';
import { cellCount, isCell, neighbours } from '../core/grid';

export type { Layout };

/** A board from a code, a file or an earlier game. */
export interface KnownBoard {
  readonly layout: Layout;
  /** The cell that the board marks as the place to begin. */
  readonly start?: number;
}

export const FIRST_CLICKS = ['opening', 'safe', 'random'] as const;
export type FirstClick = (typeof FIRST_CLICKS)[number];

/** Stands in `numbersOf` for a cell that is a mine. */
export const HAS_MINE = 9;

export function sizeOf({ width, height, minesAt }: Layout): BoardSize {
  return { width, height, mines: minesAt.length };
}

/** Throws `bad-size` or `bad-layout` unless the layout can be played. */
export function checkLayout(layout: Layout): void {
  checkSize(sizeOf(layout));
  const seen = new Uint8Array(cellCount(layout));
  for (const cell of layout.minesAt) {
    if (!isCell(layout, cell)) throw new GameError('bad-layout', 'A mine lies outside the board.');
    if (seen[cell]++) throw new GameError('bad-layout', 'Two mines lie on the same cell.');
  }
}

/** Draws the mines uniformly among the cells that the first-click rule leaves free. */
export function drawLayout(size: BoardSize, start: number, firstClick: FirstClick, seed: number): Layout {
  const clear = new Set(keptClear(size, start, firstClick));
  const free = Array.from({ length: cellCount(size) }, (_, cell) => cell).filter((cell) => !clear.has(cell));
  const random = seededRandom(seed);
  for (let placed = 0; placed < size.mines; placed++) {
    const pick = placed + random(free.length - placed);
    [free[placed], free[pick]] = [free[pick], free[placed]];
  }
  return { width: size.width, height: size.height, minesAt: free.slice(0, size.mines).sort((a, b) => a - b) };
}

/** For each cell, the mines around it, or `HAS_MINE`. */
export function numbersOf(layout: Layout): Uint8Array {
  const numbers = new Uint8Array(cellCount(layout));
  for (const mine of layout.minesAt) for (const cell of neighbours(layout, mine)) numbers[cell]++;
  for (const mine of layout.minesAt) numbers[mine] = HAS_MINE;
  return numbers;
}

function keptClear(size: BoardSize, start: number, firstClick: FirstClick): number[] {
  if (firstClick === 'random') return [];
  const opening = [start, ...neighbours(size, start)];
  return firstClick === 'opening' && size.mines <= cellCount(size) - opening.length ? opening : [start];
}
