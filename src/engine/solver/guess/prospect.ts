import type { Count } from '../count/counter';
import { UNKNOWN, type Knowledge } from '../deduce/knowledge';
import { firstBit } from '../deduce/mask';

/** What each thing takes from the chance of winning, as a share of it. `docs/solver.md` has the fit. */
const COSTS = {
  /** For being stuck again, and for the risks of the safest two cells then. */
  stuck: 0.018,
  safest: 0.56,
  runnerUp: 0.42,
  /** For finding no mine. It is halved by one mine, and so on. */
  noMine: 0.022,
};
/** The chance that a safe cell leads to no other, given that it does not clear all its neighbours. */
const STAYS_STUCK = 0.7;

export interface Prospect {
  /** What the position is worth, where 1 is best. */
  readonly value: number;
  /** The chance that its safe cells lead to no others, which is 1 if it has none. */
  readonly stuck: number;
  /** The safe cell that is likeliest to clear its neighbours. */
  readonly safeCell?: number;
}

/** Estimates a position from its odds alone. */
export function prospectOf(
  { states, around, offsets, unknownLeft }: Knowledge,
  { cells, outsideChance }: Count,
  riskOf: (cell: number) => number,
): Prospect {
  const outside = unknownLeft - cells.length;
  if (outside > 0 && outsideChance === 0) return { value: 1, stuck: 0 };
  let safest = outside > 0 ? outsideChance : 1;
  let runnerUp = outside > 1 ? outsideChance : 1;
  let safeCell: number | undefined;
  let mostClear = -1;
  let stuck = 1;
  let mines = 0;
  for (const cell of cells) {
    const risk = riskOf(cell);
    if (risk === 1) mines++;
    if (risk >= runnerUp) continue;
    let allClear = 1;
    for (let bits = around[cell]; bits !== 0; bits &= bits - 1) {
      const other = cell + offsets[firstBit(bits)];
      if (states[other] === UNKNOWN && riskOf(other) < 1) allClear *= 1 - riskOf(other);
    }
    // With no doubtful neighbour, the cell has nothing to tell.
    if (allClear === 1) continue;
    if (risk === 0) {
      stuck *= (1 - allClear) * STAYS_STUCK;
      if (allClear > mostClear) [safeCell, mostClear] = [cell, allClear];
    } else {
      runnerUp = Math.max(safest, risk);
      safest = Math.min(safest, risk);
    }
  }
  if (runnerUp === 1) runnerUp = safest;
  const nextGuess = safest === 1 ? 0 : COSTS.safest * safest + COSTS.runnerUp * runnerUp;
  return { value: 1 - stuck * (COSTS.stuck + nextGuess) - COSTS.noMine / (1 + mines), stuck, safeCell };
}
