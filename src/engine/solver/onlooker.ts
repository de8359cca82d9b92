import type { BoardSize } from '../shared/boardSize';
import type { Budget } from './budget';
import { census } from './census';
import { cluesJoinedTo, concludeFromClues } from './conclusions';
import { Deducer } from './deducer';
import { MINED, SAFE, UNKNOWN } from './knowledge';
import { readChances } from './probability';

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
export class Onlooker {
  private readonly deducer = new Deducer();
  private readonly chances: Float64Array;

  constructor(
    size: BoardSize,
    private readonly budget: Budget,
  ) {
    this.deducer.cover(size);
    this.chances = new Float64Array(this.deducer.knowledge.cells);
  }

  see(cell: number, number: number): void {
    this.deducer.settle(cell, SAFE);
    this.deducer.open(cell, number);
  }

  /** Judges opening these cells at once. It may take them as safe, since otherwise the game is over. */
  judge(cells: readonly number[]): Judgement {
    const { deducer } = this;
    const { states } = deducer.knowledge;
    const allSafe = (): boolean => cells.every((cell) => states[cell] === SAFE);
    deducer.applySingles();
    for (const cell of cells) if (states[cell] === UNKNOWN) this.lookAround(cell);
    if (allSafe()) return { kind: 'safe' };

    const counted = this.countLayouts();
    if (allSafe()) return { kind: 'safe' };
    if (cells.some((cell) => states[cell] === MINED)) return { kind: 'needless-guess', risk: 1 };
    if (!counted) return { kind: 'too-tangled' };
    const hadSafeCell = states.includes(SAFE);
    const risk = this.riskOf(cells.filter((cell) => states[cell] !== SAFE));
    if (risk === undefined) return { kind: 'too-tangled' };
    return { kind: hadSafeCell || risk === 1 ? 'needless-guess' : 'forced-guess', risk };
  }

  /** The cells are not independent, so each after the first is weighed with those before it taken as safe. */
  private riskOf(cells: readonly number[]): number | undefined {
    let risk = 0;
    for (const [index, cell] of cells.entries()) {
      if (index > 0 && !this.countLayouts()) return undefined;
      if (this.chances[cell] === 1) return 1;
      risk += (1 - risk) * this.chances[cell];
      this.deducer.settle(cell, SAFE);
    }
    return risk;
  }

  private lookAround(cell: number): void {
    const { deducer, budget } = this;
    const { knowledge } = deducer;
    const clues = cluesJoinedTo(knowledge, knowledge.linkedTo(cell), NEARBY_CLUES);
    if (clues.length === 0 || budget.left === 0) return;
    budget.attempt(SHARE_PER_QUESTION, () => deducer.accept(concludeFromClues(knowledge, clues, budget)));
    deducer.applySingles();
  }

  /** Works out every chance, and settles what is certain. False if that is too much work. */
  private countLayouts(): boolean {
    const { deducer, budget, chances } = this;
    const { knowledge } = deducer;
    deducer.applySinglesAndPairs();
    const counted = budget.attempt(SHARE_PER_QUESTION, () => {
      budget.spend(knowledge.cells);
      return census.take(knowledge, knowledge.liveClues(), budget);
    });
    if (!counted) return false;
    readChances(knowledge, true, chances);
    for (let cell = 0; cell < chances.length; cell++) {
      if (knowledge.states[cell] !== UNKNOWN) continue;
      if (chances[cell] === 0) deducer.settle(cell, SAFE);
      else if (chances[cell] === 1) deducer.settle(cell, MINED);
    }
    return true;
  }
}
