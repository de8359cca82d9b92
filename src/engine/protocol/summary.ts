/** What is known of a finished game without its moves, and the figures that follow from it. */
import type { BoardSize } from '../core/boardSize';
import type { Level } from './learning';
import { plainText } from '../core/text';

/** Where a board came from. Only a `random` one was unknown to its player. */
export const ORIGINS = ['random', 'shared', 'daily', 'retry', 'undo'] as const;
export type Origin = (typeof ORIGINS)[number];

export const RESULTS = ['won', 'lost', 'abandoned'] as const;
export type Result = (typeof RESULTS)[number];

/** What is true of a game beside its board and its moves. */
export interface GameFacts {
  /** Unique, and safe in a file name: lower-case letters, digits and hyphens. */
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly origin: Origin;
  /** For a daily board, its local date as YYYY-MM-DD. */
  readonly day?: string;
  readonly noGuess: boolean;
  /** The level that was chosen for a no-guess board. */
  readonly level?: Level;
  /** Played with a hint, the odds, an undo or on a board seen before. */
  readonly assisted: boolean;
  readonly paused: boolean;
  /** It came to be played in two windows, so one may have shown what the other hid. */
  readonly forked?: boolean;
}

export interface Metrics {
  readonly threeBV: number;
  readonly solvedThreeBV: number;
  /** The three kinds together, wasted ones too. */
  readonly clicks: number;
  readonly leftClicks: number;
  readonly rightClicks: number;
  /** Each is one click, however many buttons made it. */
  readonly chords: number;
  /** By the player, those that were taken back too. */
  readonly flagsPlaced: number;
}

/** A finished game without its moves. */
export interface GameSummary extends GameFacts, BoardSize, Metrics {
  readonly result: Result;
  /** Milliseconds on the game's clock. */
  readonly duration: number;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
}

export const MAX_NAME_LENGTH = 32;

/** More accents than any script puts on one letter, which would be drawn over the lines around it. */
const EXTRA_ACCENTS = /(\p{M}{8})\p{M}+/gu;
/** The longest emoji has ten code points, but joiners can make one character of any length. */
const MAX_CODE_POINTS = 16;

/** Makes a name plain, trims it and cuts it to length, counting an emoji or an accented letter as one character. */
export function tidyName(name: string): string {
  const characters: string[] = [];
  for (const { segment } of new Intl.Segmenter().segment(plainText(name).trim().replace(EXTRA_ACCENTS, '$1')))
    if (characters.push([...segment].slice(0, MAX_CODE_POINTS).join('')) === MAX_NAME_LENGTH) break;
  return characters.join('');
}

/** Oldest first. */
export function compareByEnd<Game extends { id: string; endedAt: number }>(a: Game, b: Game): number {
  return a.endedAt - b.endedAt || compareText(a.id, b.id);
}

/** Unlike `localeCompare`, it is the same on every machine. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function threeBVPerSecond(game: Metrics & { readonly duration: number }): number | undefined {
  return game.duration > 0 ? (game.solvedThreeBV * 1000) / game.duration : undefined;
}

export function efficiency(game: Metrics): number | undefined {
  return game.clicks > 0 ? game.solvedThreeBV / game.clicks : undefined;
}

/**
 * The milliseconds that a game which was not won would have taken at its pace. There is none before
 * half of the board is solved, when the first few clicks would decide it.
 */
export function estimatedTime(
  game: Pick<GameSummary, 'result' | 'duration' | 'threeBV' | 'solvedThreeBV'>,
): number | undefined {
  const { result, duration, threeBV, solvedThreeBV } = game;
  const isLate = result !== 'won' && duration > 0 && 2 * solvedThreeBV >= threeBV;
  return isLate ? (duration * threeBV) / solvedThreeBV : undefined;
}
