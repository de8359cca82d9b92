import type { BoardSize } from './boardSize';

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
  /** Played with a hint, the odds, an undo or on a board seen before. */
  readonly assisted: boolean;
  readonly paused: boolean;
}

export interface Metrics {
  readonly threeBV: number;
  readonly solvedThreeBV: number;
  readonly clicks: number;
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

/** Trims a name and cuts it to length, counting an emoji or an accented letter as one character. */
export function tidyName(name: string): string {
  const characters = [...new Intl.Segmenter().segment(name.trim())].map(({ segment }) => segment);
  return characters.slice(0, MAX_NAME_LENGTH).join('');
}

export function threeBVPerSecond(game: Metrics & { readonly duration: number }): number | undefined {
  return game.duration > 0 ? (game.solvedThreeBV * 1000) / game.duration : undefined;
}

export function efficiency(game: Metrics): number | undefined {
  return game.clicks > 0 ? game.solvedThreeBV / game.clicks : undefined;
}
