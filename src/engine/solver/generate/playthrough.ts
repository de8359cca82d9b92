import type { Level } from '../../protocol/learning';
import { concludeFromClues, concludeFromTotal } from '../count/counter';
import { cluesJoinedTo } from '../count/frontier';
import { Deducer } from '../deduce/deducer';
import { OPEN, SAFE } from '../deduce/knowledge';
import type { Workspace } from '../workspace';
import type { Minefield } from './minefield';

const STEPS_PER_RUN = 1500;
const STEPS_PER_CELL = 20;

/** Plays a minefield by logic alone. The solver is told a number only once it has proved the cell safe. */
export class Playthrough {
  readonly deducer = new Deducer();

  constructor(
    private readonly field: Minefield,
    private readonly work: Workspace,
    /** The hardest logic that `followNumbers` may use. */
    private readonly level: Level = 'deep',
  ) {}

  get isWon(): boolean {
    const { unknownLeft, minesLeft } = this.deducer.knowledge;
    return minesLeft === 0 || minesLeft === unknownLeft;
  }

  begin(): void {
    this.deducer.cover(this.field.size);
    this.work.budget.spend(STEPS_PER_RUN + STEPS_PER_CELL * this.deducer.knowledge.cells);
    this.deducer.settle(this.field.start, SAFE);
  }

  /** Opens every cell that the numbers prove safe, trying the cheap rules first. */
  followNumbers(): void {
    if (this.level === 'simple') return this.followSingles();
    if (this.level === 'patterns') return this.followPairs();
    const { deducer, work } = this;
    const { knowledge } = deducer;
    for (;;) {
      this.followSingles();
      if (this.isWon) return;
      work.budget.spend(knowledge.clues.length);
      if (deducer.applyPairs()) continue;
      const clues = cluesJoinedTo(knowledge, deducer.takeChangedClues());
      if (!deducer.accept(concludeFromClues(knowledge, clues, work))) return;
    }
  }

  /** Opens every cell that is safe in all the layouts that fit the numbers and the mine total. */
  followAllLogic(): void {
    const { deducer, work } = this;
    const { knowledge } = deducer;
    do this.followNumbers();
    while (!this.isWon && deducer.accept(concludeFromTotal(knowledge, knowledge.liveClues(), work)));
  }

  /**
   * A board has a level when that logic finishes it and simpler logic does not.
   * The order of moves can't change that, since a deduction never hurts.
   */
  hasLevel(): boolean {
    this.begin();
    if (this.level !== 'simple') {
      if (this.level === 'patterns') this.followSingles();
      else this.followPairs();
      if (this.isWon) return false;
    }
    if (this.level !== 'deep') {
      this.followNumbers();
      return this.isWon;
    }
    // A group must open a cell here, before the mine total has had a chance to do its work.
    const countOpen = (): number => this.deducer.knowledge.cellsWith(OPEN).length;
    const opened = countOpen();
    this.followNumbers();
    if (countOpen() === opened) return false;
    this.followAllLogic();
    return this.isWon;
  }

  private followPairs(): void {
    do this.followSingles();
    while (!this.isWon && this.deducer.applyPairs());
  }

  private followSingles(): void {
    const { deducer } = this;
    const { safe } = deducer;
    do {
      while (safe.length > 0) {
        const cell = safe.pop();
        deducer.open(cell, this.field.numbers[cell]);
      }
      deducer.applySingles();
    } while (safe.length > 0);
  }
}
