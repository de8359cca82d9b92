/**
 * `mark` steps through the mark cycle. `flag` does the same but skips the question mark:
 * other programs' replays need it, since they can switch question marks in mid-game.
 */
export const MOVE_KINDS = ['open', 'mark', 'chord', 'flag'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** What the player does to a cell, by mouse or by key. */
export interface Click {
  readonly kind: MoveKind;
  readonly cell: number;
}

export interface Move extends Click {
  /** Milliseconds on the game's clock. */
  readonly at: number;
}
