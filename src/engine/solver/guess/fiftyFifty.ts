import { cellAt, columnOf, rowOf } from '../../core/grid';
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

type Offsets = readonly (readonly [number, number])[];

/** Cells that become a 50/50 when they hold `first` or `second`, and all the `walls` are mines or off the board. */
interface Shape {
  readonly first: Offsets;
  readonly second: Offsets;
  readonly walls: Offsets;
}

// prettier-ignore
const SHAPES: readonly Shape[] = [
  { first: [[0, 0]], second: [[1, 0]], walls: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { first: [[0, 0]], second: [[0, 1]], walls: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { first: [[0, 0], [1, 1]], second: [[1, 0], [0, 1]], walls: [[-1, -1], [2, -1], [-1, 2], [2, 2]] },
];
/** A smaller loss is negligible. */
const LEAST_THREAT = 0.002;

/** A 50/50 that may yet form. */
export interface Threat {
  /** Its own cells and its unknown walls. Opening any of them removes the threat. */
  readonly cells: readonly number[];
  /** The chance that it forms and is lost. */
  readonly loss: number;
}

/** The likely threats, among pairs and squares of cells. */
export function findThreats(
  knowledge: Knowledge,
  chances: Float64Array,
  logLayouts: number,
  work: Workspace,
): Threat[] {
  const { states } = knowledge;
  const threats: Threat[] = [];
  for (const corner of knowledge.cellsWith(UNKNOWN)) {
    const x = columnOf(knowledge, corner);
    const y = rowOf(knowledge, corner);
    for (const shape of SHAPES) {
      let loss = roughLoss(knowledge, chances, shape, x, y);
      if (loss === 0) continue;
      const place = (offsets: Offsets): number[] =>
        offsets
          .map(([across, down]) => cellAt(knowledge, x + across, y + down))
          .filter((cell) => cell !== undefined);
      const [first, second] = [place(shape.first), place(shape.second)];
      const walls = place(shape.walls).filter((cell) => states[cell] === UNKNOWN);
      const cells = [...first, ...second, ...walls];
      if (cells.some((cell) => knowledge.links[cell] !== 0)) {
        const count = countIf(knowledge, [...first, ...walls], second, work);
        loss = count ? Math.exp(count.logLayouts - logLayouts) : 0;
      }
      if (loss >= LEAST_THREAT) threats.push({ cells, loss });
    }
  }
  return threats;
}

/** A threat's loss if the cells were independent, which spares most counts. It is 0 where that is negligible. */
function roughLoss(knowledge: Knowledge, chances: Float64Array, shape: Shape, x: number, y: number): number {
  let loss = 1;
  for (const wall of shape.walls) {
    const cell = cellAt(knowledge, x + wall[0], y + wall[1]);
    if (cell !== undefined) loss *= chances[cell];
    // An open cell's chance is NaN.
    if (!(loss >= 4 * LEAST_THREAT)) return 0;
  }
  for (const side of [shape.first, shape.second]) {
    for (const offset of side) {
      const cell = cellAt(knowledge, x + offset[0], y + offset[1]);
      if (cell === undefined || knowledge.states[cell] !== UNKNOWN) return 0;
      loss *= side === shape.first ? chances[cell] : 1 - chances[cell];
    }
  }
  return loss >= LEAST_THREAT ? loss : 0;
}
