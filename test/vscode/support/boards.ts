import type { Layout } from '../../../src/engine';

/**
 *  0  1  2  3  4  5      The 1 at cell 7 touches only the mine at 0. A wall of mines keeps
 *  6  7  8  9 10 11      the right-hand side covered, so a chord there does not end the game.
 * 12 13 14 15 16 17
 */
export const WALLED = `
  * . . . * .
  . . . . * .
  . . . . * .`;

export const WALLED_CHORDED = ['F102##', '1103##', '0002##'];

/** After cell 0, the two cells on the right are a coin toss, which cell 3 loses. */
export const COIN_TOSS = '. . . *\n. . . .';

export function pictureOf({ width, height, minesAt }: Layout) {
  const symbol = (x: number, y: number) => (minesAt.includes(y * width + x) ? '*' : '.');
  const row = (_: unknown, y: number) => Array.from({ length: width }, (_, x) => symbol(x, y)).join('');
  return Array.from({ length: height }, row).join('\n');
}

/** Each of the numbers 1 to 8 is in its own 3×3 block, with the number's cell in the middle. */
export function everyDigit() {
  const ring = [0, 1, 2, 3, 5, 6, 7, 8];
  const symbol = (x: number, y: number) =>
    ring.slice(0, Math.floor(x / 3) + 1).includes(y * 3 + (x % 3)) ? '*' : '.';
  const rows = [0, 1, 2].map((y) => Array.from({ length: 24 }, (_, x) => symbol(x, y)).join(''));
  return { picture: rows.join('\n'), digitCells: ring.map((_, block) => 24 + block * 3 + 1) };
}
