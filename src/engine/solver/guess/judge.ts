import type { Guess, Odds } from '../../protocol/analysis';
import type { BoardSize } from '../../core/boardSize';
import { tooTangled, type Effort } from '../budget';
import { concludeFromClues, countLayouts, type Count } from '../count/counter';
import { cluesJoinedTo } from '../count/frontier';
import { SAFE, UNKNOWN } from '../deduce/knowledge';
import { checkCell, type Position } from '../position';
import { FOR_ODDS, chancesOf, oddsWithin, settleCertain } from '../probability';
import { withWorkspace, type Workspace } from '../workspace';
import { bestGuesses } from './bestGuess';
import { Endgame } from './endgame';
import { ROUNDING, countIf, fiftyFiftyAt } from './fiftyFifty';
import { Lookahead } from './lookahead';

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
    judgeCell(cell, oddsWithin(position, work, FOR_ODDS), work),
  );
  if (judgement === 'too-tangled') throw tooTangled();
  return judgement === 'safe' ? undefined : judgement;
}

/** Judges one cell, and names a safer one if the guess was poor. The workspace holds the position that gave the odds. */
export function judgeCell(cell: number, odds: Odds, work: Workspace): Judgement {
  const guess = judgeOpening([cell], odds, work);
  if (typeof guess === 'string' || guess.verdict !== 'poor') return guess;
  const hinted = work.budget.attempt(1, () => bestGuesses(work.deducer.knowledge, work)[0]);
  if (hinted === undefined) return 'too-tangled';
  const best = odds.chances[hinted] < guess.risk - ROUNDING ? hinted : safestCell(odds.chances, work);
  return { ...guess, best: { cell: best, risk: odds.chances[best] } };
}

/** Judges opening some cells at once, as a chord does. It seldom has to find the hint's guess, which is slow. */
function judgeOpening(cells: readonly number[], { complete, chances }: Odds, work: Workspace): Judgement {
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

  if (risk <= chances[safestCell(chances, work)] + TOLERANCE + ROUNDING) return { verdict: 'forced', risk };
  const isHinted = (cell: number): boolean =>
    hasRisk(chances[cell]) &&
    new Lookahead(knowledge, countAll(work), chances, work).mayBeBest(cell) &&
    bestGuesses(knowledge, work)[0] === cell;
  return { verdict: (isPerfect(cells, work) ?? cells.some(isHinted)) ? 'forced' : 'poor', risk };
}

function safestCell(chances: Float64Array, { deducer }: Workspace): number {
  return deducer.knowledge.cellsWith(UNKNOWN).reduce((a, b) => (chances[b] < chances[a] - ROUNDING ? b : a));
}

function countAll(work: Workspace): Count {
  return countLayouts(work.deducer.knowledge, work.deducer.knowledge.liveClues(), work);
}

/** Whether no move wins more often than opening these cells. Undefined where the position is too large to search. */
function isPerfect(cells: readonly number[], work: Workspace): boolean | undefined {
  const { deducer, budget } = work;
  return Endgame.ask(deducer.knowledge, countAll(work), budget, (endgame) => endgame.isPerfect(cells));
}

/** The chance of a mine in any of the cells, which are not independent. */
function jointRisk(cells: readonly number[], work: Workspace): number {
  const clear = countIf(work.deducer.knowledge, [], cells, work);
  return clear ? -Math.expm1(clear.logLayouts - countAll(work).logLayouts) : 1;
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
      return countAll(work);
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
