/** A board as one word that survives a chat message. docs/file-formats.md describes it. */
import type { KnownBoard, Layout } from '../rules/layout';
import { MAX_SIDE, MIN_SIDE } from '../core/boardSize';
import { cellCount } from '../core/grid';
import { CodeReader, damagedCode, spell, withCheck } from './base32';
import { GameError, unlessRefused } from '../core/error';
import { decodeText } from './text';

export const MAX_CODE_CELLS = 2500;

const VERSION = 1;
const PREFIX = `MS${VERSION}`;
/** The lengths of the width, the height, the mines, and the starting cell + 1 (0 for none). */
const HEADER_DIGITS = [2, 2, 3, 3];
const MAX_TEXT_LENGTH = 10_000;
const MAX_CANDIDATES = 50;
/** Version 1 goes on with a width below 224. Any later version is taken to be as long as its shortest code. */
const LOOKS_LIKE_CODE = /^MS(1([0-6OIL]|$)|[2-9].{17})/;

interface FoundCode {
  readonly board: KnownBoard;
  /** The letters and digits of the text from the start of the code on. The code is the first `length`. */
  readonly letters: string;
  readonly length: number;
  /** Whether the word that holds the end of the code goes on after it. */
  readonly runsOn: boolean;
}

export function writeBoardCode(layout: Layout, start?: number): string {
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
    .map((value, index) => spell(value, HEADER_DIGITS[index]))
    .join('');
  const rank = spell(rankOf(cells, new Set(layout.minesAt)), rankDigits(countChoices(cells, mines)));
  return withCheck(PREFIX + header + rank);
}

/** Finds the codes in pasted text or a link, or throws. A code's header gives its length, so words may follow it. */
export function findBoardCodes(text: string): FoundCode[] {
  if (text.length > MAX_TEXT_LENGTH)
    throw new GameError('bad-code', 'The text is too long to be a board code. Paste the code alone.');
  const words = wordsOf(text);
  const letters = words.join('');
  let end = 0;
  const wordEnds = words.map((word) => (end += word.length));
  const readAt = (index: number): FoundCode => {
    const { board, length } = readCode(letters.slice(index));
    return { board, letters: letters.slice(index), length, runsOn: !wordEnds.includes(index + length) };
  };
  // A chat may break a code anywhere, so punctuation is ignored. But then "items 1" holds a prefix too.
  const starts = [...letters.matchAll(/MS1/g)].slice(0, MAX_CANDIDATES);
  const found = starts.flatMap(({ index }) => unlessRefused(() => readAt(index)) ?? []);
  if (found.length > 0) return found;
  // Only a word that looks like a code is blamed for being a bad one. Reading it throws the reason.
  const suspect = words.findIndex((word) => LOOKS_LIKE_CODE.test(word));
  if (suspect >= 0) readAt(wordEnds[suspect] - words[suspect].length);
  throw new GameError('bad-code', 'This is not a board code. A code begins with {0}.', PREFIX);
}

/** The runs of letters and digits, in upper case, once the escapes of a link or of HTML are undone. */
function wordsOf(text: string): string[] {
  const unescaped = text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.split('%').slice(1), (hex) => parseInt(hex, 16));
    return decodeText(bytes, 'utf-8');
  });
  return unescaped
    .replace(/&(gt|quot|nbsp|#\d+);/gi, ' ')
    .normalize('NFKC')
    .toUpperCase()
    .split(/[^0-9A-Z]+/);
}

function readCode(letters: string): Pick<FoundCode, 'board' | 'length'> {
  if (!letters.startsWith(PREFIX)) {
    throw new GameError(
      'unsupported-version',
      'The board code is of version {0}. Update the extension to play it.',
      letters[PREFIX.length - 1],
    );
  }
  const reader = new CodeReader(letters, PREFIX.length);
  const [width, height, mines, startPlusOne] = HEADER_DIGITS.map((length) => reader.number(length));
  const cells = width * height;
  const hasSides = Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE;
  if (!hasSides || cells > MAX_CODE_CELLS || mines >= cells || startPlusOne > cells) throw damagedCode();
  const choices = countChoices(cells, mines);
  const rank = reader.bigint(rankDigits(choices));
  reader.check();
  if (rank >= choices) throw damagedCode();
  const layout = { width, height, minesAt: choiceOf(cells, mines, rank) };
  const board = startPlusOne === 0 ? { layout } : { layout, start: startPlusOne - 1 };
  return { board, length: reader.offset };
}

function rankDigits(choices: bigint): number {
  return (choices - 1n).toString(32).length;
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
