import { FLAG } from '../../shared/face';
import { countLayouts, type Count } from '../count/counter';
import { Knowledge, MINED, SAFE, UNKNOWN } from '../deduce/knowledge';
import type { Position } from '../position';
import type { Workspace } from '../workspace';
import { bestEndgameGuess } from './endgame';

/** What a guess gains, as a share of its score, by being sure to lead to a safe cell. */
const PROGRESS_BONUS = 0.05;
/** The weight of the second safest cell, beside the safest, in judging the next guess. */
const RUNNER_UP = 0.2;
const MOST_CANDIDATES = 60;
const MOST_OUTSIDE = 16;
const ROUNDING = 1e-9;

/** The cell to open where none is safe. With no budget left, that is simply the safest. */
export function bestGuess(position: Position, chances: Float64Array, work: Workspace): number {
  const { budget } = work;
  const knowledge = new Knowledge().load(position);
  for (let cell = 0; cell < chances.length; cell++) if (chances[cell] === 1) knowledge.settle(cell, MINED);
  const candidates = candidatesOf(knowledge, position, chances);
  let best = candidates[0];
  budget.attempt(1, () => {
    const clues = knowledge.liveClues();
    const { logLayouts } = countLayouts(knowledge, clues, work);
    const perfect = budget.attempt(0.1, () => bestEndgameGuess(knowledge, position, logLayouts, budget));
    if (perfect !== undefined) {
      best = perfect;
      return;
    }
    let bestScore = 0;
    for (const cell of candidates) {
      const safety = 1 - chances[cell];
      if (safety * (1 + PROGRESS_BONUS) <= bestScore) break;
      const score = scoreOf({ knowledge, clues, logLayouts, work }, cell, safety, bestScore);
      if (score > bestScore + ROUNDING) [best, bestScore] = [cell, score];
    }
  });
  return best;
}

/** Safest first. Of the many alike cells away from the numbers, only the most telling few. */
function candidatesOf(knowledge: Knowledge, { faces }: Position, chances: Float64Array): number[] {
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
      flagged: Number(faces[cell] === FLAG),
    };
  });
  ranked.sort((a, b) => a.risk - b.risk || a.flagged - b.flagged || a.outside - b.outside);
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
  knowledge.close(cell, ownClues);
  // A cell that can show only one number tells nothing.
  return outcomes === 1 && unexplored <= ROUNDING ? score(0) / 2 : score(0);
}

function nextSafety({ unknownLeft }: Knowledge, { chances, outsideChance }: Count): number {
  const outside = new Array<number>(Math.min(unknownLeft - chances.length, 2)).fill(outsideChance);
  const [lowest = 1, second = 1] = [...chances, ...outside].sort((a, b) => a - b);
  return lowest === 0 || lowest === 1 ? 1 : 1 - (1 - RUNNER_UP) * lowest - RUNNER_UP * second;
}
