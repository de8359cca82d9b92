/** A board as one word that survives a chat message. docs/file-formats.md describes it. */
import crc32 from 'crc-32';
import { checkLayout, type Layout } from '../rules/layout';
import { MAX_SIDE, MIN_SIDE } from '../core/boardSize';
import { GameError } from '../core/error';
import { cellCount, isCell } from '../core/grid';
import { decodeText } from './text';

export const MAX_CODE_CELLS = 2500;

const VERSION = 1;
const PREFIX = `MS${VERSION}`;
/** Crockford's base 32, which leaves out the letters that look like digits. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** Of the width, the height, the mines, and the starting cell + 1 (0 for none). */
const HEADER_DIGITS = [2, 2, 3, 3];
const CHECK_DIGITS = 7;
const MAX_TEXT_LENGTH = 10_000;
const MAX_CANDIDATES = 10;
/** Version 1 goes on with a width below 224. Any later version is taken to be as long as its shortest code. */
const LOOKS_LIKE_CODE = /^MS(1([0-6OIL]|$)|[2-9].{17})/;

export interface SharedBoard {
  readonly layout: Layout;
  readonly start?: number;
}

export function writeBoardCode(layout: Layout, start?: number): string {
  checkLayout(layout);
  if (start !== undefined && !isCell(layout, start))
    throw new GameError('bad-move', 'Cell {0} is not on the board.', start);
  const cells = cellCount(layout);
  if (cells > MAX_CODE_CELLS) {
    throw new GameError(
      'board-too-large',
      'A code holds a board of up to {0} cells, and this one has {1}. Share it as a file.',
      MAX_CODE_CELLS,
      cells,
    );
  }
  const mines = layout.minesAt.length;
  const header = [layout.width, layout.height, mines, (start ?? -1) + 1]
    .map((value, index) => spell(BigInt(value), HEADER_DIGITS[index]))
    .join('');
  const rank = spell(rankOf(cells, new Set(layout.minesAt)), rankDigits(countChoices(cells, mines)));
  const content = PREFIX + header + rank;
  return content + checkOf(content);
}

/** Finds the code in pasted text or a link. Its header gives its length, so words may follow it. */
export function readBoardCode(text: string): SharedBoard {
  if (text.length > MAX_TEXT_LENGTH)
    throw new GameError('bad-code', 'The text is too long to be a board code. Paste the code alone.');
  const words = wordsOf(text);
  const letters = words.join('');
  // A chat may break a code anywhere, so punctuation is ignored. But then "items 2" holds a prefix too.
  for (const { index } of [...letters.matchAll(/MS1/g)].slice(0, MAX_CANDIDATES)) {
    try {
      return readCode(letters.slice(index));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
    }
  }
  // Only a word that looks like a code is blamed for being a bad one.
  const suspect = words.findIndex((word) => LOOKS_LIKE_CODE.test(word));
  if (suspect >= 0) return readCode(words.slice(suspect).join(''));
  throw new GameError('bad-code', 'This is not a board code. A code begins with {0}.', PREFIX);
}

/** The runs of letters and digits, in upper case. */
function wordsOf(text: string): string[] {
  const unescaped = text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.split('%').slice(1), (hex) => parseInt(hex, 16));
    return decodeText(bytes, 'utf-8');
  });
  return unescaped
    .normalize('NFKC')
    .toUpperCase()
    .split(/[^0-9A-Z]+/);
}

function readCode(letters: string): SharedBoard {
  if (!letters.startsWith(PREFIX)) {
    throw new GameError(
      'unsupported-version',
      'The board code is of version {0}. Update the extension to play it.',
      letters[PREFIX.length - 1],
    );
  }
  const code = letters.replace(/O/g, '0').replace(/[IL]/g, '1');
  let offset = PREFIX.length;
  const take = (count: number): string => {
    if (offset + count > code.length)
      throw new GameError('cut-code', 'The board code is too short. Part of it is missing or mistyped.');
    offset += count;
    return code.slice(offset - count, offset);
  };

  const [width, height, mines, startPlusOne] = HEADER_DIGITS.map((count) => Number(valueOf(take(count))));
  const cells = width * height;
  const hasSides = Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE;
  if (!hasSides || cells > MAX_CODE_CELLS || mines >= cells || startPlusOne > cells) throw damaged();
  const choices = countChoices(cells, mines);
  const rank = valueOf(take(rankDigits(choices)));
  const check = checkOf(code.slice(0, offset));
  if (take(CHECK_DIGITS) !== check || rank >= choices) throw damaged();
  const layout = { width, height, minesAt: choiceOf(cells, mines, rank) };
  return startPlusOne === 0 ? { layout } : { layout, start: startPlusOne - 1 };
}

function damaged(): GameError {
  return new GameError('damaged-code', 'The board code fails its check. A character is wrong or missing.');
}

function checkOf(content: string): string {
  return spell(BigInt(crc32.str(content) >>> 0), CHECK_DIGITS);
}

function rankDigits(choices: bigint): number {
  return (choices - 1n).toString(32).length;
}

function spell(value: bigint, length: number): string {
  return Array.from(value.toString(32).padStart(length, '0'), (digit) => DIGITS[parseInt(digit, 32)]).join(
    '',
  );
}

function valueOf(digits: string): bigint {
  let value = 0n;
  for (const digit of digits) {
    if (!DIGITS.includes(digit)) throw damaged();
    value = value * 32n + BigInt(DIGITS.indexOf(digit));
  }
  return value;
}

// The shortest spelling of a layout is its rank among all the ways to choose that many cells
// (the combinatorial number system).

function countChoices(cells: number, chosen: number): bigint {
  let count = 1n;
  for (let step = 1; step <= chosen; step++) count = (count * BigInt(cells - chosen + step)) / BigInt(step);
  return count;
}

/** The number of a choice, from 0 up to, but not including, `countChoices`. */
function rankOf(cells: number, choice: ReadonlySet<number>): bigint {
  let rank = 0n;
  walk(cells, choice.size, (cell, waysWithout) => {
    if (choice.has(cell)) rank += waysWithout;
    return choice.has(cell);
  });
  return rank;
}

/** The choice with that number, in rising order. */
function choiceOf(cells: number, chosen: number, rank: bigint): number[] {
  const choice: number[] = [];
  let rest = rank;
  walk(cells, chosen, (cell, waysWithout) => {
    if (rest < waysWithout) return false;
    rest -= waysWithout;
    choice.push(cell);
    return true;
  });
  return choice;
}

/** Decides each cell in turn, knowing in how many ways the choice can be finished without it. */
function walk(cells: number, chosen: number, isChosen: (cell: number, waysWithout: bigint) => boolean): void {
  let ways = countChoices(cells, chosen);
  for (let cell = 0, left = chosen; left > 0; cell++) {
    const waysWithout = (ways * BigInt(cells - cell - left)) / BigInt(cells - cell);
    if (isChosen(cell, waysWithout)) {
      ways -= waysWithout;
      left--;
    } else {
      ways = waysWithout;
    }
  }
}
