import type { Guess, Proof, Verdict } from './analysis';
import type { Metrics } from './summary';
import type { Pace, Timeline } from './timeline';
import type { TimeMoment, TimeSplit } from './timeSpent';

/** Why a game was lost, judged by what could be known before the last move. `cell` is the mine that was hit. */
export type Loss =
  | { readonly kind: 'time' }
  | { readonly kind: 'first-click'; readonly cell: number; readonly risk: number }
  | { readonly kind: 'missed-start'; readonly cell: number; readonly start: number }
  | { readonly kind: 'wrong-flag'; readonly cell: number; readonly flags: readonly number[] }
  /** The proof is of the mine for a blunder, and of a safe cell for a needless guess. */
  | ({ readonly kind: Verdict; readonly cell: number; readonly proof?: Proof } & Omit<Guess, 'verdict'>)
  | { readonly kind: 'too-tangled'; readonly cell: number };

/** A move that the solver has something to say about: a guess, or a flag on a cell without a mine. */
export type LogicMoment = {
  /** The index of the move, and so the number of moves made before it. */
  readonly move: number;
  readonly cell: number;
} & (
  | ({ readonly kind: 'guess'; /** For a blunder, the proof of the mine. */ readonly proof?: Proof } & Guess)
  | { readonly kind: 'wrong-flag' }
);

/** A place in a replay that the review can stop at and explain. */
export type Moment = LogicMoment | TimeMoment;

export interface Review {
  /** In the order of the moves. */
  readonly moments: readonly LogicMoment[];
  /** Of the moves that opened a cell, the share that were not blunders, needless guesses or poor ones. */
  readonly accuracy: number;
  /** How many guesses were made, blunders aside, and the chance of surviving them all. Absent without a guess. */
  readonly guesses?: { readonly count: number; readonly survival: number };
  /** False where some position was too tangled to judge. */
  readonly complete: boolean;
}

/** The recorded pointer, as parallel lists: milliseconds on the game's clock, and places in cells. */
export interface MousePath {
  readonly at: readonly number[];
  readonly x: readonly number[];
  readonly y: readonly number[];
}

/** All that the review screen can show before the solver has judged the game. */
export interface Replay {
  readonly timeline: Timeline;
  readonly metrics: Metrics;
  readonly zini: number;
  readonly time: { readonly moments: readonly TimeMoment[]; readonly split: TimeSplit };
  readonly pace: Pace;
  /** The pace of the player's fastest win on a board of this size, unless that is this game. */
  readonly bestPace?: Pace;
  /** The cell marked as the place to begin. A board file is a replay with no moves. */
  readonly start?: number;
  readonly player?: string;
  readonly endedAt?: number;
  /** The format of the file that it came from. A game from the history has none. */
  readonly format?: string;
  readonly path?: MousePath;
  /** The screen opens after this many moves. Without it, the screen opens at the end of the game. */
  readonly opensAt?: number;
}
