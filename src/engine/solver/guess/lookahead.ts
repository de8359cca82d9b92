import type { Count } from '../count/counter';
import { SAFE, UNKNOWN, type Knowledge } from '../deduce/knowledge';
import { firstBit, sizeOf } from '../deduce/mask';
import type { Workspace } from '../workspace';
import { ROUNDING, type Threat } from './fiftyFifty';

/**
 * How much each thing changes the chance of winning once a guess is survived, as a share of that chance.
 * They were fitted by regression, on Hard games that were played on from rival guesses.
 */
const WEIGHTS = {
  /** Surviving a likely mine tells more than surviving an unlikely one. */
  risk: 0.44,
  /** For the risk of a later 50/50 that the guess removes. */
  threat: 0.42,
  /** For each unknown neighbour: a number tells less about many cells than about few. */
  neighbour: -0.0014,
  /** For being stuck again, and for the risks of the safest two cells then. */
  stuck: -0.012,
  safest: -0.455,
  runnerUp: -0.26,
  /** For finding no mine. It is halved by one mine, and so on. */
  noMine: -0.01,
  /** For a cell that can show only one number. */
  dead: -0.3,
};
/** The chance that a safe cell leads to no other, given that it does not clear all its neighbours. */
const STAYS_STUCK = 0.7;
/** Cells that are this much riskier than the safest are not tried. */
const MOST_EXTRA_RISK = 0.2;
const MOST_CANDIDATES = 60;
const MOST_OUTSIDE = 10;
/** Numbers that are this unlikely, taken together, are not tried. */
const NEGLIGIBLE = 0.004;

/** A position with no safe cell, and what was counted in it. */
export interface Stuck {
  readonly knowledge: Knowledge;
  readonly clues: readonly number[];
  readonly chances: Float64Array;
  readonly logLayouts: number;
  readonly threats: readonly Threat[];
}

interface Candidate {
  readonly cell: number;
  /** Its score before looking ahead, which can only lower it. */
  readonly bound: number;
}

/** Scores each promising cell over the numbers that it may show, with branch and bound. */
export function bestByLookahead(stuck: Stuck, work: Workspace): number {
  const candidates = candidatesOf(stuck);
  const after = new Float64Array(stuck.knowledge.cells);
  let best = candidates[0].cell;
  let bestScore = 0;
  for (const { cell, bound } of candidates) {
    if (bound <= bestScore) break;
    const score = bound * outlookOf(stuck, cell, bestScore / bound, after, work);
    if (score > bestScore + ROUNDING) [best, bestScore] = [cell, score];
  }
  return best;
}

/** Lists the cells to try, best first. Cells that touch no number are much alike, so only a few are kept. */
function candidatesOf({ knowledge, chances, threats }: Stuck): Candidate[] {
  const { links } = knowledge;
  const threatAt = new Map<number, number>();
  for (const { cells, loss } of threats)
    for (const cell of cells) threatAt.set(cell, (threatAt.get(cell) ?? 0) + loss);
  const unknown = knowledge.cellsWith(UNKNOWN);
  const mostRisk = unknown.reduce((lowest, cell) => Math.min(lowest, chances[cell]), 1) + MOST_EXTRA_RISK;

  const inside: Candidate[] = [];
  const outside: (Candidate & { readonly unexplored: number })[] = [];
  const remoteKinds = new Set<number>();
  for (const cell of unknown) {
    const risk = chances[cell];
    const threat = Math.min(threatAt.get(cell) ?? 0, risk, 1 - risk);
    if (risk - threat > mostRisk) continue;
    let neighbours = 0;
    let unexplored = 0;
    for (let bits = knowledge.around[cell]; bits !== 0; bits &= bits - 1) {
      const other = cell + knowledge.offsets[firstBit(bits)];
      if (knowledge.states[other] !== UNKNOWN) continue;
      neighbours++;
      if (links[other] === 0) unexplored++;
    }
    if (links[cell] === 0 && unexplored === neighbours) {
      // Far from every number, cells with the same neighbours and threat are alike.
      if (remoteKinds.has(neighbours + threat)) continue;
      remoteKinds.add(neighbours + threat);
    }
    const bonus =
      WEIGHTS.risk * risk + (WEIGHTS.threat * threat) / (1 - risk) + WEIGHTS.neighbour * neighbours;
    const bound = (1 - risk) * Math.exp(bonus);
    if (links[cell] === 0) outside.push({ cell, bound, unexplored });
    else inside.push({ cell, bound });
  }
  outside.sort((a, b) => a.unexplored - b.unexplored);
  return [...inside, ...outside.slice(0, MOST_OUTSIDE)]
    .sort((a, b) => b.bound - a.bound)
    .slice(0, MOST_CANDIDATES);
}

/** Scores the position after the cell proves safe, where 1 is best. It stops once the score falls to `floor`. */
function outlookOf(stuck: Stuck, cell: number, floor: number, after: Float64Array, work: Workspace): number {
  const { knowledge, chances, logLayouts } = stuck;
  const clues = [...stuck.clues, cell].sort((a, b) => a - b);
  const ownClues = knowledge.links[cell];
  knowledge.settle(cell, SAFE);
  knowledge.open(cell, 0);
  try {
    // The likeliest numbers come first, so that a poor cell is given up soon.
    const expected = knowledge.linkedTo(cell).reduce((sum, other) => sum + chances[other], 0);
    const numbers = Array.from({ length: sizeOf(knowledge.links[cell]) + 1 }, (_, mines) => mines);
    numbers.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
    let outlook = 1;
    let untried = 1;
    for (const mines of numbers) {
      knowledge.missing[cell] = mines;
      const count = work.counter.count(knowledge, clues, work.budget);
      if (!count) continue;
      const chance = Math.exp(count.logLayouts - logLayouts) / (1 - chances[cell]);
      outlook += chance * prospectOf(knowledge, count, after);
      if (chance > 1 - ROUNDING) return outlook * (1 + WEIGHTS.dead);
      untried -= chance;
      if (outlook <= floor || untried < NEGLIGIBLE) break;
    }
    return outlook;
  } finally {
    knowledge.close(cell, ownClues);
  }
}

/** What the next guess is likely to cost in a position, as a negative share. `byCell` is working memory. */
function prospectOf(
  knowledge: Knowledge,
  { cells, chances, outsideChance }: Count,
  byCell: Float64Array,
): number {
  const { states, links, offsets } = knowledge;
  const outside = knowledge.unknownLeft - cells.length;
  if (outside > 0 && outsideChance === 0) return 0;
  for (let place = 0; place < cells.length; place++) byCell[cells[place]] = chances[place];
  let safest = outside > 0 ? outsideChance : 1;
  let runnerUp = outside > 1 ? outsideChance : 1;
  let stuck = 1;
  let mines = 0;
  for (const cell of cells) {
    const risk = byCell[cell];
    if (risk === 1) mines++;
    if (risk >= runnerUp) continue;
    let allClear = 1;
    for (let bits = knowledge.around[cell]; bits !== 0; bits &= bits - 1) {
      const other = cell + offsets[firstBit(bits)];
      const chance = links[other] === 0 ? outsideChance : byCell[other];
      if (states[other] === UNKNOWN && chance < 1) allClear *= 1 - chance;
    }
    // With no doubtful neighbour, the cell has nothing to tell.
    if (allClear === 1) continue;
    if (risk === 0) stuck *= (1 - allClear) * STAYS_STUCK;
    else {
      runnerUp = Math.max(safest, risk);
      safest = Math.min(safest, risk);
    }
  }
  if (runnerUp === 1) runnerUp = safest;
  const nextGuess = safest === 1 ? 0 : WEIGHTS.safest * safest + WEIGHTS.runnerUp * runnerUp;
  return stuck * (WEIGHTS.stuck + nextGuess) + WEIGHTS.noMine / (1 + mines);
}
