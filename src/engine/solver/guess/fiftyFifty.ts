import type { Count } from '../count/counter';
import { MINED, SAFE, UNKNOWN, type Knowledge } from '../deduce/knowledge';
import { chancesOf } from '../probability';
import type { Workspace } from '../workspace';

/** Chances that differ by less are equal, but for rounding. */
export const ROUNDING = 1e-9;

/**
 * The cells of the unavoidable 50/50 that a cell is in, if any. They hold one placement of mines or its
 * opposite, and no number, open or still to come, nor the mine total, can tell which.
 */
export function fiftyFiftyAt(knowledge: Knowledge, cell: number, work: Workspace): number[] | undefined {
  const ifSafe = countIf(knowledge, [], [cell], work);
  const ifMine = countIf(knowledge, [cell], [], work);
  if (!ifSafe || !ifMine) return undefined;
  // For each cell that is tied to this one: the mines that it gains when this one is a mine.
  const gains = new Map([[cell, 1]]);
  const [before, after] = [chancesOf(knowledge, ifSafe), chancesOf(knowledge, ifMine)];
  for (const other of knowledge.cellsWith(UNKNOWN))
    if (other !== cell && before[other] + after[other] === 1 && before[other] * after[other] === 0)
      gains.set(other, after[other] - before[other]);

  const gainOf = (cells: readonly number[]): number =>
    cells.reduce((sum, other) => sum + (gains.get(other) ?? 0), 0);
  const around = (centre: number): number[] => knowledge.linkedTo(centre, knowledge.around[centre]);
  const cells = [...gains.keys()];
  const canTell = (other: number): boolean =>
    !gains.has(other) && knowledge.states[other] !== MINED && gainOf(around(other)) !== 0;
  return gainOf(cells) === 0 && !cells.some((tied) => around(tied).some(canTell)) ? cells : undefined;
}

/** Counts the layouts in which some unknown cells are mines and some are safe. */
export function countIf(
  knowledge: Knowledge,
  mines: readonly number[],
  safe: readonly number[],
  work: Workspace,
): Count | undefined {
  const clues = knowledge.liveClues().sort((a, b) => a - b);
  for (const cell of mines) knowledge.settle(cell, MINED);
  for (const cell of safe) knowledge.settle(cell, SAFE);
  try {
    // The count passes over a clue that has no unknown cell left.
    if (clues.some((clue) => knowledge.links[clue] === 0 && knowledge.missing[clue] !== 0)) return undefined;
    return work.counter.count(knowledge, clues, work.budget);
  } finally {
    for (const cell of [...mines, ...safe]) knowledge.forget(cell);
  }
}
