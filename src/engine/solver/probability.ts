import type { Odds } from '../shared/analysis';
import { Budget, tooTangled, type Effort } from './budget';
import { census } from './census';
import { cluesJoinedTo, concludeFromClues, impossibleTotal } from './conclusions';
import { Deducer } from './deducer';
import { MINED, OPEN, SAFE, UNKNOWN, type Knowledge } from './knowledge';
import { checkPosition, type Position } from './position';

/** How many clues are judged together where all of them at once are too many. */
const WINDOW = 20;

const deducer = new Deducer();
const chanceByState = new Float64Array(4);
chanceByState[SAFE] = 0;
chanceByState[MINED] = 1;
chanceByState[OPEN] = NaN;

/** The chance of a mine in each cell: exactly 0 or 1 where certain, NaN for an open cell. */
export function mineProbabilities(position: Position, effort?: Effort): Float64Array {
  const { complete, chances } = odds(position, effort);
  if (!complete) throw tooTangled();
  return chances;
}

/** Like `mineProbabilities`, but a position that is too tangled gets what is certain. */
export function odds(position: Position, effort?: Effort): Odds {
  return oddsWithin(position, new Budget(effort), 1);
}

/** The odds, for about a share of a budget. */
export function oddsWithin(position: Position, budget: Budget, share: number): Odds {
  checkPosition(position);
  const { knowledge } = deducer;
  deducer.load(position);
  deducer.applySingles();
  const count = (): boolean => {
    if (!census.take(knowledge, knowledge.liveClues(), budget)) throw impossibleTotal();
    return true;
  };
  const complete =
    budget.attempt(share / 2, count) ?? (untangle(budget) && budget.attempt(share, count)) ?? false;
  return { complete, chances: readChances(knowledge, complete, new Float64Array(knowledge.cells)) };
}

/** Reads the last census, if it was `complete`, into `chances`. */
export function readChances(knowledge: Knowledge, complete: boolean, chances: Float64Array): Float64Array {
  const { states } = knowledge;
  chanceByState[UNKNOWN] = complete ? census.outsideChance : NaN;
  for (let cell = 0; cell < chances.length; cell++) chances[cell] = chanceByState[states[cell]];
  if (!complete) return chances;
  const { boxes, firstCell, cells } = census.diagram.frontier;
  for (let box = 0; box < boxes; box++)
    for (let place = firstCell[box]; place < firstCell[box + 1]; place++)
      chances[cells[place]] = census.boxChances[box];
  return chances;
}

/** Settles what nearby clues can, which may cut a tangle into parts. False if that is nothing. */
function untangle(budget: Budget): boolean {
  const { knowledge } = deducer;
  const { unknownLeft } = knowledge;
  deducer.applySinglesAndPairs();
  budget.attempt(0.6, () => {
    for (let clues = deducer.takeChangedClues(); clues.length > 0; clues = deducer.takeChangedClues()) {
      for (const clue of clues) {
        if (!knowledge.isLive(clue)) continue;
        const window = cluesJoinedTo(knowledge, [clue], WINDOW);
        deducer.accept(concludeFromClues(knowledge, window, budget));
        deducer.applySinglesAndPairs();
      }
    }
  });
  if (knowledge.minesLeft < 0 || knowledge.minesLeft > knowledge.unknownLeft) throw impossibleTotal();
  return knowledge.unknownLeft < unknownLeft;
}
