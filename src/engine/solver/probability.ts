import type { Odds } from '../protocol/analysis';
import { tooTangled, type Effort } from './budget';
import { concludeFromClues, countLayouts, impossibleTotal, type Count } from './count/counter';
import { cluesJoinedTo } from './count/frontier';
import type { Deducer } from './deduce/deducer';
import { MINED, SAFE, type Knowledge } from './deduce/knowledge';
import { checkPosition, type Position } from './position';
import { withWorkspace, type Workspace } from './workspace';

/** Where counting the whole board is too much work, clues are judged in windows of this many. */
const WINDOW = 20;
/** The odds get this share of the budget when a proof or a guess must follow them. */
export const FOR_ODDS = 0.8;

/** The chance of a mine in each cell: exactly 0 or 1 where certain, NaN for an open cell. */
export function mineProbabilities(position: Position, effort?: Effort): Float64Array {
  const { complete, chances } = odds(position, effort);
  if (!complete) throw tooTangled();
  return chances;
}

/** Like `mineProbabilities`, but a position that is too tangled gets what is certain. */
export function odds(position: Position, effort?: Effort): Odds {
  return withWorkspace(effort, (work) => oddsWithin(position, work, 1));
}

/** The odds, for about a share of the budget. The workspace's deducer is left holding the position. */
export function oddsWithin(position: Position, work: Workspace, share: number): Odds {
  checkPosition(position);
  const { deducer, budget } = work;
  const { knowledge } = deducer;
  deducer.load(position);
  if (position.start !== undefined) deducer.settle(position.start, SAFE);
  deducer.applySingles();
  const countAll = (): Count => countLayouts(knowledge, knowledge.liveClues(), work);
  const count =
    budget.attempt(share / 2, countAll) ??
    (settleLocally(work) ? budget.attempt(share, countAll) : undefined);
  return { complete: count !== undefined, chances: chancesOf(knowledge, count) };
}

/** The chance of a mine in each cell. With no count, only the settled cells have one. */
export function chancesOf({ states }: Knowledge, count: Count | undefined): Float64Array {
  const chances = new Float64Array(states.length);
  const byState = [count?.outsideChance ?? NaN, 0, 1, NaN]; // UNKNOWN, SAFE, MINED, OPEN
  for (let cell = 0; cell < states.length; cell++) chances[cell] = byState[states[cell]];
  for (let place = 0; count && place < count.cells.length; place++)
    chances[count.cells[place]] = count.chances[place];
  return chances;
}

export function settleCertain(deducer: Deducer, chances: Float64Array): void {
  for (let cell = 0; cell < chances.length; cell++)
    if (chances[cell] === 0 || chances[cell] === 1) deducer.settle(cell, chances[cell] === 0 ? SAFE : MINED);
}

/** Settles what nearby clues can, which may cut a large region into parts. False if that is nothing. */
function settleLocally(work: Workspace): boolean {
  const { deducer, budget } = work;
  const { knowledge } = deducer;
  const { unknownLeft } = knowledge;
  deducer.applySinglesAndPairs();
  budget.attempt(0.6, () => {
    for (let clues = deducer.takeChangedClues(); clues.length > 0; clues = deducer.takeChangedClues()) {
      for (const clue of clues) {
        if (!knowledge.isLive(clue)) continue;
        const window = cluesJoinedTo(knowledge, [clue], WINDOW);
        deducer.accept(concludeFromClues(knowledge, window, work));
        deducer.applySinglesAndPairs();
      }
    }
  });
  if (knowledge.minesLeft < 0 || knowledge.minesLeft > knowledge.unknownLeft) throw impossibleTotal();
  return knowledge.unknownLeft < unknownLeft;
}
