/** A race: two results on one board, and who is ahead. docs/racing.md describes it. */

/** A rival's pace is kept as this many readings, evenly spaced over their time. */
export const PACE_READINGS = 24;

/** How one player did on a board. */
export interface RaceResult {
  /** Milliseconds on the game's clock. */
  readonly duration: number;
  /** The share of the 3BV that was solved at each reading, from 0 to 1. Only a win ends in 1. */
  readonly pace: readonly number[];
  readonly paused: boolean;
  /** A hint, the odds or an undo was used. */
  readonly helped: boolean;
  /** It was not the player's first try at the board. */
  readonly repeated: boolean;
}

export interface Rival extends RaceResult {
  /** Empty where the rival gave none. */
  readonly name: string;
  /** In a reply, the duration of the game that it answers. */
  readonly against?: number;
  /** It came from a replay, so there is nobody to reply to. */
  readonly isReplay?: boolean;
}

export interface Race {
  readonly rival: Rival;
  /** The share of the 3BV that the player has solved in the game in play. */
  readonly solved: number;
  /** The player's result: this game's once it is over, or an earlier game's until this one begins. */
  readonly own?: RaceResult;
}

export function finalShare({ pace }: RaceResult): number {
  return pace[pace.length - 1];
}

/** The share that had been solved when the clock read `ms`, on a straight line between two readings. */
export function shareAt(result: RaceResult, ms: number): number {
  if (ms >= result.duration) return finalShare(result);
  const place = (ms / result.duration) * result.pace.length;
  const index = Math.floor(place);
  const before = index === 0 ? 0 : result.pace[index - 1];
  return before + (result.pace[index] - before) * (place - index);
}

/** A share as a whole percent. It is rounded down, so that only a win has 100. */
export function percentOf(share: number): number {
  return Math.floor(share * 100 + 1e-9);
}

/**
 * Who won: positive for the player, negative for the rival and 0 for a tie. If both cleared the board,
 * `margin` is in milliseconds. Otherwise `lead` is in percent of the 3BV.
 * It compares the figures that are shown, so that they add up on screen.
 */
export function compareResults(own: RaceResult, rival: RaceResult): { lead: number; margin?: number } {
  const [ownPercent, rivalPercent] = [own, rival].map((result) => percentOf(finalShare(result)));
  if (ownPercent < 100 || rivalPercent < 100) return { lead: ownPercent - rivalPercent };
  const shown = ({ duration }: RaceResult): number => Math.round(Number((duration / 1000).toFixed(2)) * 1000);
  const lead = shown(rival) - shown(own);
  return { lead, margin: Math.abs(lead) };
}
