import type { BoardSize } from '../shared/boardSize';
import { GameError } from '../shared/error';
import { columnOf, rowOf } from '../shared/grid';
import type { Conclusions } from './conclusions';
import { Knowledge, MINED, OPEN, SAFE, UNKNOWN, type Verdict } from './knowledge';
import { firstBit, sizeOf } from './mask';
import { findPairs, type OnPair } from './pairs';
import type { Position } from './position';

/** Bits of `listed`. */
const FOR_PAIRS = 1;
const FOR_GROUPS = 2;

/** Applies the cheap rules, one number and then two, looking again only at clues that have changed. */
export class Deducer {
  readonly knowledge = new Knowledge();
  /** The cells found safe, for a caller that can open them. */
  safe: number[] = [];
  /** Clues that have all their mines, or need all their cells. */
  private decisive: number[] = [];
  private forPairs: number[] = [];
  private forGroups: number[] = [];
  private listed = new Uint8Array();

  load(position: Position): void {
    const { cells, states, links, missing } = this.knowledge.load(position);
    this.clearLists();
    for (let cell = 0; cell < cells; cell++)
      if (states[cell] === OPEN && (links[cell] | missing[cell]) !== 0) this.notice(cell);
  }

  cover(size: BoardSize): void {
    this.knowledge.cover(size);
    this.clearLists();
  }

  open(cell: number, number: number): void {
    this.knowledge.open(cell, number);
    if (this.knowledge.links[cell] !== 0) this.notice(cell);
  }

  settle(cell: number, verdict: Verdict): void {
    const { knowledge } = this;
    if (knowledge.states[cell] !== UNKNOWN) return;
    knowledge.settle(cell, verdict);
    if (verdict === SAFE) this.safe.push(cell);
    for (let bits = knowledge.links[cell]; bits !== 0; bits &= bits - 1)
      this.notice(cell + knowledge.offsets[firstBit(bits)]);
  }

  /** False if there was nothing to settle. */
  accept({ safe, mines }: Conclusions): boolean {
    for (const cell of safe) this.settle(cell, SAFE);
    for (const cell of mines) this.settle(cell, MINED);
    return safe.length + mines.length > 0;
  }

  /** To be called for a clue whose number or unknown cells have changed. */
  notice(clue: number): void {
    const missing = this.knowledge.missing[clue];
    const unknown = sizeOf(this.knowledge.links[clue]);
    if (missing < 0 || missing > unknown) throw this.unmet(clue);
    if (unknown === 0) return;
    if (missing === 0 || missing === unknown) {
      this.decisive.push(clue);
    } else if (!(this.listed[clue] & FOR_PAIRS)) {
      this.listed[clue] |= FOR_PAIRS;
      this.forPairs.push(clue);
    }
  }

  applySingles(): void {
    const { links, missing } = this.knowledge;
    for (let clue = this.decisive.pop(); clue !== undefined; clue = this.decisive.pop())
      this.settleAround(clue, links[clue], missing[clue] === 0 ? SAFE : MINED);
  }

  /** Stops at the first clue that settles something, as singles are cheaper. False if none does. */
  applyPair(): boolean {
    const { knowledge, listed } = this;
    const { unknownLeft } = knowledge;
    for (let clue = this.forPairs.pop(); clue !== undefined; clue = this.forPairs.pop()) {
      listed[clue] &= ~FOR_PAIRS;
      if (knowledge.links[clue] === 0) continue;
      if (!(listed[clue] & FOR_GROUPS)) this.forGroups.push(clue);
      listed[clue] |= FOR_GROUPS;
      findPairs(knowledge, clue, this.settlePair);
      if (knowledge.unknownLeft < unknownLeft) return true;
    }
    return false;
  }

  applySinglesAndPairs(): void {
    do this.applySingles();
    while (this.applyPair());
  }

  /** The live clues that have changed since the last call, and that pairs have been tried on. */
  takeChangedClues(): number[] {
    const changed = this.forGroups;
    this.forGroups = [];
    for (const clue of changed) this.listed[clue] &= ~FOR_GROUPS;
    return changed.filter((clue) => this.knowledge.isLive(clue));
  }

  private readonly settlePair: OnPair = (light, safe, heavy, mines) => {
    this.settleAround(light, safe, SAFE);
    this.settleAround(heavy, mines, MINED);
  };

  private settleAround(clue: number, mask: number, verdict: Verdict): void {
    for (let bits = mask; bits !== 0; bits &= bits - 1)
      this.settle(clue + this.knowledge.offsets[firstBit(bits)], verdict);
  }

  private clearLists(): void {
    this.safe = [];
    this.decisive = [];
    this.forPairs = [];
    this.forGroups = [];
    if (this.listed.length === this.knowledge.cells) this.listed.fill(0);
    else this.listed = new Uint8Array(this.knowledge.cells);
  }

  private unmet(clue: number): GameError {
    return new GameError(
      'impossible-position',
      'This position is impossible: the number in row {0}, column {1} cannot be met.',
      rowOf(this.knowledge, clue) + 1,
      columnOf(this.knowledge, clue) + 1,
    );
  }
}
