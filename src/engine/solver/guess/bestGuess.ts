import { countLayouts, type Count } from '../count/counter';
import { SAFE, UNKNOWN, type Knowledge } from '../deduce/knowledge';
import { chancesOf } from '../probability';
import type { Workspace } from '../workspace';
import { solveEndgame } from './endgame';
import { ROUNDING, fiftyFiftyAt } from './fiftyFifty';

const ENDGAME_LAYOUTS = 1000;
const ENDGAME_CELLS = 64;
const ENDGAME_STEPS = 10_000_000;
/** What a guess gains, as a share of its score, by being sure to lead to a safe cell. */
const PROGRESS_BONUS = 0.05;
/** The weight of the second safest cell, beside the safest, in judging the next guess. */
const RUNNER_UP = 0.2;
const MOST_CANDIDATES = 60;
const MOST_OUTSIDE = 16;

/**
 * The cell to open where every certain cell is settled and none is safe, or all the cells of a 50/50.
 * The answer depends on the numbers alone: it throws where the budget would change it.
 */
export function bestGuesses(knowledge: Knowledge, work: Workspace): number[] {
  const { budget } = work;
  const clues = knowledge.liveClues().sort((a, b) => a - b);
  const count = countLayouts(knowledge, clues, work);
  const { logLayouts } = count;
  const chances = chancesOf(knowledge, count);
  for (const cell of count.cells) {
    const tied = Math.abs(chances[cell] - 0.5) < ROUNDING && fiftyFiftyAt(knowledge, cell, work);
    if (tied) return tied;
  }
  const layouts = Math.round(Math.exp(logLayouts));
  if (layouts <= ENDGAME_LAYOUTS && knowledge.unknownLeft <= ENDGAME_CELLS) {
    const cells = [...new Set([...count.cells, ...knowledge.cellsWith(UNKNOWN)])];
    const perfect = budget.attemptWithin(ENDGAME_STEPS, () =>
      solveEndgame(knowledge, cells, layouts, budget),
    );
    if (perfect) return [perfect.cell];
  }
  const candidates = candidatesOf(knowledge, chances);
  let best = candidates[0];
  let bestScore = 0;
  for (const cell of candidates) {
    const safety = 1 - chances[cell];
    if (safety * (1 + PROGRESS_BONUS) <= bestScore) break;
    const score = scoreOf({ knowledge, clues, logLayouts, work }, cell, safety, bestScore);
    if (score > bestScore + ROUNDING) [best, bestScore] = [cell, score];
  }
  return [best];
}

/** Safest first. Of the many alike cells away from the numbers, only the most telling few. */
function candidatesOf(knowledge: Knowledge, chances: Float64Array): number[] {
  const { states, links } = knowledge;
  const ranked = knowledge.cellsWith(UNKNOWN).map((cell) => {
    const unknown = knowledge.coveredAround(cell).filter((other) => states[other] === UNKNOWN);
    const outside = unknown.filter((other) => links[other] === 0).length;
    const risk = Math.round(chances[cell] / ROUNDING);
    return {
      cell,
      risk,
      outside,
      isRemote: outside === unknown.length,
    };
  });
  ranked.sort((a, b) => a.risk - b.risk || a.outside - b.outside);
  const remoteKinds = new Set<number>();
  let outsiders = 0;
  const telling = ranked.filter(({ cell, outside, isRemote }) => {
    if (links[cell] !== 0) return true;
    if (isRemote && remoteKinds.has(outside)) return false;
    if (isRemote) remoteKinds.add(outside);
    return outsiders++ < MOST_OUTSIDE;
  });
  return telling.slice(0, MOST_CANDIDATES).map(({ cell }) => cell);
}

interface Lookahead {
  readonly knowledge: Knowledge;
  readonly clues: readonly number[];
  readonly logLayouts: number;
  readonly work: Workspace;
}

/** The chance of surviving this guess and the next move, over each number that the cell may show. */
function scoreOf(lookahead: Lookahead, cell: number, safety: number, toBeat: number): number {
  const { knowledge, logLayouts, work } = lookahead;
  const clues = [...lookahead.clues, cell].sort((a, b) => a - b);
  let unexplored = safety;
  let survival = 0;
  let progress = 0;
  let outcomes = 0;
  const score = (hope: number): number => (survival + hope) * (1 + PROGRESS_BONUS * (progress + hope));

  const { links } = knowledge;
  const ownClues = links[cell];
  knowledge.settle(cell, SAFE);
  knowledge.open(cell, 0);
  const unknown = knowledge.linkedTo(cell).length;
  try {
    for (let mines = 0; mines <= unknown && unexplored > ROUNDING && score(unexplored) > toBeat; mines++) {
      knowledge.missing[cell] = mines;
      const count = work.counter.count(knowledge, clues, work.budget);
      if (!count) continue;
      const chance = Math.exp(count.logLayouts - logLayouts);
      const next = nextSafety(knowledge, count);
      outcomes++;
      unexplored -= chance;
      survival += chance * next;
      if (next === 1) progress += chance;
    }
  } finally {
    knowledge.close(cell, ownClues);
  }
  // A cell that can show only one number tells nothing.
  return outcomes === 1 && unexplored <= ROUNDING ? score(0) / 2 : score(0);
}

function nextSafety({ unknownLeft }: Knowledge, { chances, outsideChance }: Count): number {
  const outside = new Array<number>(Math.min(unknownLeft - chances.length, 2)).fill(outsideChance);
  const [lowest = 1, second = 1] = [...chances, ...outside].sort((a, b) => a - b);
  return lowest === 0 || lowest === 1 ? 1 : 1 - (1 - RUNNER_UP) * lowest - RUNNER_UP * second;
}
