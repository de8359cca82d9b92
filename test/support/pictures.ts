// Boards as text, so that a test reads like the game.
import assert from 'node:assert/strict';
import { Game } from '../../src/engine/rules/game';
import { sizeOf, type Layout } from '../../src/engine/rules/layout';
import type { Recording } from '../../src/engine/rules/recording';
import { DEFAULT_RULES, type Rules } from '../../src/engine/core/rules';

/** By face: # covered, F flag, ? question mark, * mine, X exploded, W wrong flag. */
const SYMBOLS = '012345678#F?*XW';

export const rowsOf = (picture: string) =>
  picture
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(' ', ''));

/** `*` is a mine and `.` is safe. */
export function layoutOf(picture: string): Layout {
  const rows = rowsOf(picture);
  const minesAt = [...rows.join('')].flatMap((symbol, cell) => (symbol === '*' ? [cell] : []));
  return { width: rows[0].length, height: rows.length, minesAt };
}

const step = (kind: 'open' | 'mark' | 'chord') => (x: number, y: number) => ({ kind, x, y });
export const open = step('open');
export const mark = step('mark');
export const chord = step('chord');
type Step = ReturnType<typeof open>;

/** One move a second, from 0. */
export function recordingOf(picture: string, steps: Step[], rules: Partial<Rules> = {}): Recording {
  const layout = layoutOf(picture);
  const moves = steps.map(({ kind, x, y }, index) => ({
    kind,
    cell: y * layout.width + x,
    at: index * 1000,
  }));
  return { layout, rules: { ...DEFAULT_RULES, ...rules }, moves, duration: moves.at(-1)?.at ?? 0 };
}

export function playWith(changes: Partial<Rules>, picture: string, ...steps: Step[]) {
  const { layout, rules, moves } = recordingOf(picture, steps, changes);
  const game = new Game(sizeOf(layout), rules, layout);
  for (const move of moves) game.play(move);
  return game;
}

export const play = (picture: string, ...steps: Step[]) => playWith({}, picture, ...steps);

export function draw({ faces, size }: Pick<Game, 'faces' | 'size'>) {
  const symbols = Array.from(faces, (face) => SYMBOLS[face]).join('');
  return Array.from({ length: size.height }, (_, y) => symbols.slice(y * size.width, (y + 1) * size.width));
}

export function assertBoard(game: Pick<Game, 'faces' | 'size'>, picture: string) {
  assert.deepEqual(draw(game), rowsOf(picture));
}
