import type { BoardSize } from '../../shared/boardSize';
import { concludeFromClues, countLayouts } from '../count/counter';
import { cluesJoinedTo } from '../count/frontier';
import { MINED, SAFE, UNKNOWN } from '../deduce/knowledge';
import { chancesOf } from '../probability';
import type { Workspace } from '../workspace';

/** How many clues around a cell are tried before the whole board is counted. */
const NEARBY_CLUES = 12;
/** Of the budget that is left, so that one tangle leaves something for the later moves. */
const SHARE_PER_QUESTION = 0.25;

export type Judgement =
  | { readonly kind: 'safe' | 'too-tangled' }
  | { readonly kind: 'forced-guess' | 'needless-guess'; readonly risk: number };

/**
 * Follows a game and knows all that its numbers prove. It sees neither the layout nor the marks.
 * What was proven stays proven, so most moves cost only a look at their neighbours.
 */
export class MoveJudge {
  constructor(
    size: BoardSize,
    start: number | undefined,
    private readonly work: Workspace,
  ) {
    this.work.deducer.cover(size);
    if (start !== undefined) this.work.deducer.settle(start, SAFE);
  }

  see(cell: number, number: number): void {
    this.work.deducer.settle(cell, SAFE);
    this.work.deducer.open(cell, number);
  }

  /** Judges opening these cells at once. It may take them as safe, since otherwise the game is over. */
  judge(cells: readonly number[]): Judgement {
    const { deducer } = this.work;
    const { states } = deducer.knowledge;
    const allSafe = (): boolean => cells.every((cell) => states[cell] === SAFE);
    deducer.applySingles();
    for (const cell of cells) if (states[cell] === UNKNOWN) this.deduceNear(cell);
    if (allSafe()) return { kind: 'safe' };

    const chances = this.countAll();
    if (allSafe()) return { kind: 'safe' };
    if (cells.some((cell) => states[cell] === MINED)) return { kind: 'needless-guess', risk: 1 };
    if (!chances) return { kind: 'too-tangled' };
    const hadSafeCell = states.includes(SAFE);
    const risk = this.riskOf(cells.filter((cell) => states[cell] !== SAFE));
    if (risk === undefined) return { kind: 'too-tangled' };
    return { kind: hadSafeCell || risk === 1 ? 'needless-guess' : 'forced-guess', risk };
  }

  /** The cells are not independent, so each after the first is weighed with those before it taken as safe. */
  private riskOf(cells: readonly number[]): number | undefined {
    let risk = 0;
    for (const cell of cells) {
      const chances = this.countAll();
      if (!chances) return undefined;
      if (chances[cell] === 1) return 1;
      risk += (1 - risk) * chances[cell];
      this.work.deducer.settle(cell, SAFE);
    }
    return risk;
  }

  private deduceNear(cell: number): void {
    const { deducer, budget } = this.work;
    const { knowledge } = deducer;
    const clues = cluesJoinedTo(knowledge, knowledge.linkedTo(cell), NEARBY_CLUES);
    if (clues.length === 0 || budget.left === 0) return;
    budget.attempt(SHARE_PER_QUESTION, () => deducer.accept(concludeFromClues(knowledge, clues, this.work)));
    deducer.applySingles();
  }

  /** Works out every chance, and settles what is certain. Undefined if that is too much work. */
  private countAll(): Float64Array | undefined {
    const { deducer, budget } = this.work;
    const { knowledge } = deducer;
    deducer.applySinglesAndPairs();
    const count = budget.attempt(SHARE_PER_QUESTION, () => {
      budget.spend(knowledge.cells);
      return countLayouts(knowledge, knowledge.liveClues(), this.work);
    });
    if (!count) return undefined;
    const chances = chancesOf(knowledge, count);
    for (let cell = 0; cell < chances.length; cell++) {
      if (knowledge.states[cell] !== UNKNOWN) continue;
      if (chances[cell] === 0) deducer.settle(cell, SAFE);
      else if (chances[cell] === 1) deducer.settle(cell, MINED);
    }
    return chances;
  }
}
