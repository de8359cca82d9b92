import type { Proof } from './analysis';

/** Why a game was lost, judged by what could be known before the last move. `cell` is the mine that was hit. */
export type Loss =
  | { readonly kind: 'time' }
  | { readonly kind: 'first-click'; readonly cell: number; readonly risk: number }
  | { readonly kind: 'missed-start'; readonly cell: number; readonly start: number }
  | { readonly kind: 'wrong-flag'; readonly cell: number; readonly flags: readonly number[] }
  | { readonly kind: 'known-mine'; readonly cell: number; readonly proof: Proof }
  | { readonly kind: 'safe-available'; readonly cell: number; readonly risk?: number; readonly proof: Proof }
  | {
      readonly kind: 'forced';
      readonly cell: number;
      readonly risk: number;
      readonly best: { readonly cell: number; readonly risk: number };
    }
  | { readonly kind: 'too-tangled'; readonly cell: number };

export type MomentKind = 'needless-guess' | 'forced-guess' | 'wrong-flag' | 'wasted-click' | 'hesitation';

export interface Moment {
  readonly kind: MomentKind;
  /** The index of the move, and so the number of moves made before it. */
  readonly move: number;
  readonly cell: number;
  /** For a guess, the chance that it would hit a mine. */
  readonly risk?: number;
  /** For a hesitation, its length in milliseconds. */
  readonly pause?: number;
}

export interface Review {
  /** In the order of the moves. */
  readonly moments: readonly Moment[];
  /** The share of the moves that were no needless guess, wrong flag or wasted click. */
  readonly accuracy: number;
  /** The chance of surviving all the guesses that were made. */
  readonly luck: number;
  /** False where some position was too tangled to judge. */
  readonly complete: boolean;
}

/** The recorded pointer, as parallel lists: milliseconds on the game's clock, and places in cells. */
export interface MousePath {
  readonly at: readonly number[];
  readonly x: readonly number[];
  readonly y: readonly number[];
}
