/** What the solver says, as data. The webview puts it into words. */

/** One sentence of a proof. It may lean on the earlier steps, and on the proof's `flags`. */
export interface Step {
  /**
   * - `single`: one number has all its mines (`safe`), or needs all its covered cells (`mines`).
   * - `pair`: the first number limits the mines in the cells that it shares with the second.
   * - `group`: a minimal group of numbers allows nothing else.
   * - `count`: the total number of mines decides, together with any `clues`.
   */
  readonly rule: 'single' | 'pair' | 'group' | 'count';
  /** The players' name for it, such as `1-1`, `1-2` or `1-2-1`, counting only the mines still missing. */
  readonly pattern?: string;
  /** The open cells whose numbers it uses. */
  readonly clues: readonly number[];
  /** For each clue, how many of its mines were still unplaced before this step. */
  readonly missing: readonly number[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

export interface Proof {
  readonly cell: number;
  /** The last step settles `cell`. Steps that only prove the player's own flags are left out. */
  readonly steps: readonly Step[];
  /** The player's flags that the steps build on. Each is provably right. */
  readonly flags: readonly number[];
  /** Every open cell that the proof needs, those behind `flags` too. */
  readonly clues: readonly number[];
  readonly usesMineCount: boolean;
}

/** A guess has no steps, flags or clues, and nor has the marked start of a known board, which is `safe`. */
export interface Hint extends Proof {
  readonly kind: 'safe' | 'guess';
  /** The chance of a mine at `cell`. */
  readonly risk: number;
  /** Flags on cells that are provably safe. */
  readonly wrongFlags: readonly number[];
}

export interface Odds {
  /** False where the budget ran out: then only certain cells have a value. */
  readonly complete: boolean;
  /** The chance of a mine: exactly 0 or 1 where certain, NaN where open or unknown. */
  readonly chances: Float64Array;
}

/**
 * What to say of opening a cell that was not provably safe. The first that fits applies.
 * - `blunder`: the cell was provably a mine.
 * - `unavoidable`: a 50/50 that nothing could ever settle, so it is right even while other cells are safe.
 * - `needless`: another cell was provably safe.
 * - `forced`: it was the hint's own guess, is shown to win as often, or was within 10 points of the lowest risk.
 * - `poor`: any other.
 */
export type Verdict = 'blunder' | 'unavoidable' | 'needless' | 'forced' | 'poor';

export function isMistake(verdict: Verdict, harmless = false): boolean {
  return !harmless && verdict !== 'unavoidable' && verdict !== 'forced';
}

export interface RiskyCell {
  readonly cell: number;
  readonly risk: number;
}

export interface Guess {
  readonly verdict: Verdict;
  /** The chance that it would hit a mine. */
  readonly risk: number;
  /** Set on a needless guess that is shown to win as often as the safe cell. It is no mistake. */
  readonly harmless?: boolean;
  /** For a poor guess, a safer one: the hint's, or the safest cell where the hint's is no safer. A review has none. */
  readonly best?: RiskyCell;
}
