import type { Guess, Odds } from '../../protocol/analysis';
import type { BoardSize } from '../../core/boardSize';
import { tooTangled, type Effort } from '../budget';
import { concludeFromClues, countLayouts } from '../count/counter';
import { cluesJoinedTo } from '../count/frontier';
import { SAFE, UNKNOWN } from '../deduce/knowledge';
import { checkCell, type Position } from '../position';
import { FOR_ODDS, chancesOf, oddsWithin, settleCertain } from '../probability';
import { withWorkspace, type Workspace } from '../workspace';
import { bestGuesses } from './bestGuess';
import { Endgame } from './endgame';
import { ROUNDING, countIf, fiftyFiftyAt } from './fiftyFifty';

/** A guess may be this much riskier than the safest cell, since risk is not all that makes it good. */
const TOLERANCE = 0.1;
/** How many clues around a cell are tried before the whole board is counted. */
const NEARBY_CLUES = 12;
/** One question gets this share of the remaining budget, so that a tangle leaves some for later moves. */
const SHARE_PER_QUESTION = 0.25;

export type Judgement = Guess | 'safe' | 'too-tangled';

/** The verdict on opening a cell. Undefined where it is open or provably safe. */
export function judgeGuess(position: Position, cell: number, effort?: Effort): Guess | undefined {
  checkCell(position, cell);
  const judgement = withWorkspace(effort, (work) =>
    judgeOpening([cell], oddsWithin(position, work, FOR_ODDS), work),
  );
  if (judgement === 'too-tangled') throw tooTangled();
  return judgement === 'safe' ? undefined : judgement;
}

/** Judges opening some cells at once, as a chord does. The workspace holds the position that gave the odds. */
export function judgeOpening(
  cells: readonly number[],
  { complete, chances }: Odds,
  work: Workspace,
): Judgement {
  if (cells.some((cell) => chances[cell] === 1)) return { verdict: 'blunder', risk: 1 };
  settleCertain(work.deducer, chances);
  const unproven = cells.filter((cell) => work.deducer.knowledge.states[cell] === UNKNOWN);
  if (unproven.length === 0) return 'safe';
  if (!complete) return 'too-tangled';
  return work.budget.attempt(1, () => judgeUnproven(unproven, chances, work)) ?? 'too-tangled';
}

function judgeUnproven(cells: readonly number[], chances: Float64Array, work: Workspace): Guess {
  const { knowledge } = work.deducer;
  const risk = cells.length === 1 ? chances[cells[0]] : jointRisk(cells, work);
  const hasRisk = (other: number): boolean => Math.abs(risk - other) < ROUNDING;
  if (risk === 1) return { verdict: 'blunder', risk };
  if (hasRisk(0.5) && cells.some((cell) => hasRisk(chances[cell]) && fiftyFiftyAt(knowledge, cell, work)))
    return { verdict: 'unavoidable', risk };
  if (chances.includes(0))
    return { verdict: 'needless', risk, ...(isPerfect(cells, work) && { harmless: true }) };

  const safest = knowledge.cellsWith(UNKNOWN).reduce((a, b) => (chances[b] < chances[a] - ROUNDING ? b : a));
  if (risk <= chances[safest] + TOLERANCE + ROUNDING) return { verdict: 'forced', risk };
  if (isPerfect(cells, work)) return { verdict: 'forced', risk };
  const [hinted] = bestGuesses(knowledge, work);
  if (cells.includes(hinted) && hasRisk(chances[hinted])) return { verdict: 'forced', risk };
  const best = chances[hinted] < risk - ROUNDING ? hinted : safest;
  return { verdict: 'poor', risk, best: { cell: best, risk: chances[best] } };
}

/** Whether a search of the endgame shows that no move wins more often than opening these cells. */
function isPerfect(cells: readonly number[], work: Workspace): boolean {
  const { knowledge } = work.deducer;
  const count = countLayouts(knowledge, knowledge.liveClues(), work);
  return Endgame.ask(knowledge, count, work.budget, (endgame) => endgame.isPerfect(cells)) ?? false;
}

/** The chance of a mine in any of the cells, which are not independent. */
function jointRisk(cells: readonly number[], work: Workspace): number {
  const { knowledge } = work.deducer;
  const { logLayouts } = countLayouts(knowledge, knowledge.liveClues(), work);
  const clear = countIf(knowledge, [], cells, work);
  return clear ? -Math.expm1(clear.logLayouts - logLayouts) : 1;
}

/**
 * Judges the moves of a game in turn. It sees neither the layout nor the marks.
 * What was proven stays proven, so most moves cost only a look at their neighbours.
 */
export class MoveJudge {
  constructor(
    size: BoardSize,
    start: number | undefined,
    private readonly work: Workspace,
  ) {
    work.deducer.cover(size);
    if (start !== undefined) work.deducer.settle(start, SAFE);
  }

  see(cell: number, number: number): void {
    this.work.deducer.settle(cell, SAFE);
    this.work.deducer.open(cell, number);
  }

  judge(cells: readonly number[]): Judgement {
    const { work } = this;
    const { deducer, budget } = work;
    const { knowledge } = deducer;
    deducer.applySingles();
    for (const cell of cells) if (knowledge.states[cell] === UNKNOWN) this.deduceNear(cell);
    if (cells.every((cell) => knowledge.states[cell] === SAFE)) return 'safe';

    deducer.applySinglesAndPairs();
    const count = budget.attempt(SHARE_PER_QUESTION, () => {
      budget.spend(knowledge.cells);
      return countLayouts(knowledge, knowledge.liveClues(), work);
    });
    const odds = { complete: count !== undefined, chances: chancesOf(knowledge, count) };
    return budget.attempt(SHARE_PER_QUESTION, () => judgeOpening(cells, odds, work)) ?? 'too-tangled';
  }

  private deduceNear(cell: number): void {
    const { deducer, budget } = this.work;
    const { knowledge } = deducer;
    const clues = cluesJoinedTo(knowledge, knowledge.linkedTo(cell), NEARBY_CLUES);
    if (clues.length === 0 || budget.left === 0) return;
    budget.attempt(SHARE_PER_QUESTION, () => deducer.accept(concludeFromClues(knowledge, clues, this.work)));
    deducer.applySingles();
  }
}
