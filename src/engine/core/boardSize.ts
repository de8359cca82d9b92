import { GameError } from './error';
import { cellCount, type Grid } from './grid';

export interface BoardSize extends Grid {
  readonly mines: number;
}

export interface Layout extends Grid {
  readonly minesAt: readonly number[];
}

export const PRESET_NAMES = ['easy', 'medium', 'hard'] as const;
export type Preset = (typeof PRESET_NAMES)[number];
export type Difficulty = Preset | 'custom';

export const PRESETS: Readonly<Record<Preset, BoardSize>> = {
  easy: { width: 9, height: 9, mines: 10 },
  medium: { width: 16, height: 16, mines: 40 },
  hard: { width: 30, height: 16, mines: 99 },
};

export const MIN_SIDE = 2;
export const MAX_SIDE = 200;

export function difficultyOf(size: BoardSize): Difficulty {
  return PRESET_NAMES.find((name) => isSameSize(PRESETS[name], size)) ?? 'custom';
}

export function isSameSize(a: BoardSize, b: BoardSize): boolean {
  return a.width === b.width && a.height === b.height && a.mines === b.mines;
}

/** Throws `bad-size`, with the allowed range, unless the size can be played. */
export function checkSize(size: BoardSize): void {
  const { width, height, mines } = size;
  if (!isWithin(width, MIN_SIDE, MAX_SIDE)) {
    throw new GameError(
      'bad-size',
      'The width must be a whole number from {0} to {1}, not {2}.',
      MIN_SIDE,
      MAX_SIDE,
      width,
    );
  }
  if (!isWithin(height, MIN_SIDE, MAX_SIDE)) {
    throw new GameError(
      'bad-size',
      'The height must be a whole number from {0} to {1}, not {2}.',
      MIN_SIDE,
      MAX_SIDE,
      height,
    );
  }
  const most = cellCount(size) - 1;
  if (!isWithin(mines, 0, most)) {
    throw new GameError(
      'bad-size',
      'A {0}×{1} board takes from 0 to {2} mines, not {3}.',
      width,
      height,
      most,
      mines,
    );
  }
}

/** Reads a size as people type it: `30x16 99`, `30×16/99`, `30, 16, 99`, `99x99 2,000`, full-width digits too. */
export function parseSize(text: string): BoardSize {
  const numbers = text
    .normalize('NFKC')
    .replace(/\s*(mines?|[个颗]?地?雷)\s*$/i, '')
    // Only the mines can run to thousands, so a separator is one only where two sides come before it.
    .replace(/^(\D*\d+\D+\d+\D+\d{1,2})[,.'’ ](\d{3})\s*$/, '$1$2')
    .split(/[\s,、;:/x×✕*]+/i)
    .filter((part) => part !== '');
  if (numbers.length !== 3 || !numbers.every((part) => /^-?\d+(\.\d+)?$/.test(part))) {
    throw new GameError(
      'bad-size',
      'Type the width, the height and the mines, such as 30x16 99. Each side is from {0} to {1}.',
      MIN_SIDE,
      MAX_SIDE,
    );
  }
  const [width, height, mines] = numbers.map(Number);
  const size = { width, height, mines };
  checkSize(size);
  return size;
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
