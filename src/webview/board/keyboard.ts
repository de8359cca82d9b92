/** What the keys that the board handles itself mean. The others are VS Code key bindings. */
import { COVERED, QUESTION, isOpen } from '../../engine/core/face';
import { cellCount, columnOf, rowOf } from '../../engine/core/grid';
import type { Click } from '../../engine/core/move';
import { isOnFrontier } from './odds';
import type { BoardView } from './view';

type Board = Pick<BoardView, 'grid' | 'cursor' | 'faceAt'>;

const PAGE = 16;

const STEPS: Record<string, readonly [number, number] | undefined> = {
  arrowleft: [-1, 0],
  h: [-1, 0],
  arrowright: [1, 0],
  l: [1, 0],
  arrowup: [0, -1],
  k: [0, -1],
  arrowdown: [0, 1],
  j: [0, 1],
  home: [-Infinity, 0],
  end: [Infinity, 0],
  pageup: [0, -PAGE],
  pagedown: [0, PAGE],
};

/** Where a key takes the cursor, or undefined if it is no key for moving. */
export function cursorAfter(board: Board, key: string): number | undefined {
  if (key === ']' || key === '[') return nextOnFrontier(board, key === ']' ? 1 : -1);
  const step = STEPS[key.toLowerCase()];
  if (!step) return undefined;
  const { grid, cursor } = board;
  const within = (line: number, count: number): number => Math.min(Math.max(line, 0), count - 1);
  const row = within(rowOf(grid, cursor) + step[1], grid.height);
  return row * grid.width + within(columnOf(grid, cursor) + step[0], grid.width);
}

/** Moves the cursor, and gives any click to `play`. False if the key is not the board's. */
export function pressKey(view: BoardView, key: string, play: (click: Click) => unknown): boolean {
  const [cursor, click] = [cursorAfter(view, key), actionFor(view, key)];
  if (cursor === undefined && !click) return false;
  view.moveCursor(cursor ?? view.cursor, 'keys');
  if (click) play(click);
  return true;
}

export function actionFor(board: Board, key: string): Click | undefined {
  const cell = board.cursor;
  if (key === 'Enter') return { kind: 'open', cell };
  if (key !== ' ' && key.toLowerCase() !== 'f') return undefined;
  return { kind: isOpen(board.faceAt(cell)) ? 'chord' : 'mark', cell };
}

/** The next covered cell beside a number, wrapping round. Flags are passed over, as the player has settled them. */
function nextOnFrontier(board: Board, direction: 1 | -1): number {
  const count = cellCount(board.grid);
  for (let offset = 1; offset <= count; offset++) {
    const cell = (board.cursor + direction * offset + count) % count;
    const face = board.faceAt(cell);
    const isUndecided = face === COVERED || face === QUESTION;
    if (isUndecided && isOnFrontier(board.grid, board.faceAt, cell)) return cell;
  }
  return board.cursor;
}
