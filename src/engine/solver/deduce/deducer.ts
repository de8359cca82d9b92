import type { BoardSize } from '../../core/boardSize';
import { GameError } from '../../core/error';
import { columnOf, rowOf } from '../../core/grid';
import { CellStack, EMPTY, grown } from '../buffers';
import type { Position } from '../position';
import { Knowledge, MINED, SAFE, UNKNOWN, isDecisive, type Content } from './knowledge';
import { CENTRE_BIT, ROW_BITS, firstBit, shifted, sizeOf } from './mask';
import { Sweep } from './sweep';

export interface Conclusions {
  readonly safe: number[];
  readonly mines: number[];
}

/** Constraint propagation: applies the rules for one number and for two, to the clues that have changed. */
export class Deducer {
  readonly knowledge = new Knowledge();
  /** The cells found safe, for a caller that can open them. */
  readonly safe = new CellStack();
  private readonly sweep = new Sweep();
  private readonly decisive = new CellStack();
  /** By clue: how it was when its pairs were last tried, and when it was last taken. */
  private pairedAs = EMPTY;
  private takenAs = EMPTY;

  load(position: Position): void {
    const { clues } = this.knowledge;
    this.sweep.load(this.knowledge, position);
    this.clearLists();
    for (let place = 0; place < clues.length; place++) this.notice(clues.cells[place]);
  }

  cover(size: BoardSize): void {
    this.knowledge.cover(size);
    this.clearLists();
  }

  open(cell: number, number: number): void {
    this.knowledge.open(cell, number);
    this.notice(cell);
  }

  settle(cell: number, content: Content): void {
    const { knowledge } = this;
    if (knowledge.states[cell] !== UNKNOWN) return;
    for (let bits = knowledge.settle(cell, content); bits !== 0; bits &= bits - 1)
      this.decisive.push(cell + knowledge.offsets[firstBit(bits)]);
    if (content === SAFE) this.safe.push(cell);
  }

  /** False if there was nothing to settle. */
  accept({ safe, mines }: Conclusions): boolean {
    for (const cell of safe) this.settle(cell, SAFE);
    for (const cell of mines) this.settle(cell, MINED);
    return safe.length + mines.length > 0;
  }

  /** To be called for a clue that is new, or whose number has changed. */
  notice(clue: number): void {
    const { missing, links } = this.knowledge;
    if (isDecisive(missing[clue], links[clue])) this.decisive.push(clue);
  }

  applySingles(): void {
    const { decisive } = this;
    const { links, missing } = this.knowledge;
    while (decisive.length > 0) {
      const clue = decisive.pop();
      if (missing[clue] === 0) this.settleAround(clue, links[clue], SAFE);
      else if (missing[clue] === sizeOf(links[clue])) this.settleAround(clue, links[clue], MINED);
      else throw this.unmet(clue);
    }
  }

  /** Tries the pairs of every clue that has changed. False if none settles a cell. */
  applyPairs(): boolean {
    const { knowledge, pairedAs } = this;
    const { unknownLeft, clues } = knowledge;
    knowledge.dropFinishedClues();
    for (let place = 0; place < clues.length; place++)
      if (this.hasChanged(clues.cells[place], pairedAs))
        findPairs(knowledge, clues.cells[place], this.settlePair);
    return knowledge.unknownLeft < unknownLeft;
  }

  applySinglesAndPairs(): void {
    do this.applySingles();
    while (this.applyPairs());
  }

  /** The live clues that have changed since the last call. */
  takeChangedClues(): number[] {
    this.knowledge.dropFinishedClues();
    return this.knowledge.liveClues().filter((clue) => this.hasChanged(clue, this.takenAs));
  }

  /** Compares a clue with how it was last seen, and notes how it is now. */
  private hasChanged(clue: number, seen: Int32Array): boolean {
    const now = (this.knowledge.missing[clue] << 16) | this.knowledge.links[clue];
    if (seen[clue] === now) return false;
    seen[clue] = now;
    return true;
  }

  private readonly settlePair: OnPair = (light, safe, heavy, mines) => {
    this.settleAround(light, safe, SAFE);
    this.settleAround(heavy, mines, MINED);
  };

  private settleAround(clue: number, mask: number, content: Content): void {
    for (let bits = mask; bits !== 0; bits &= bits - 1)
      this.settle(clue + this.knowledge.offsets[firstBit(bits)], content);
  }

  private clearLists(): void {
    const { cells } = this.knowledge;
    this.safe.length = this.decisive.length = 0;
    this.pairedAs = grown(this.pairedAs, cells).fill(0, 0, cells);
    this.takenAs = grown(this.takenAs, cells).fill(0, 0, cells);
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

/**
 * Two clues that share cells, where `heavy` misses so many more mines than `light` that all its own
 * cells are mines, and all of `light`'s own cells are safe. The masks are those own cells.
 * This one rule covers both the 1-1 and the 1-2 pattern.
 */
type OnPair = (light: number, safe: number, heavy: number, mines: number) => void;

/** Reports each pair with `clue` in it that settles a cell. The callback may settle cells. */
export function findPairs(knowledge: Knowledge, clue: number, onPair: OnPair): void {
  const { links, missing, offsets, width } = knowledge;
  // The clues that share a cell with this one, as a 5×5 mask.
  let partners = 0;
  for (let bits = links[clue]; bits !== 0; bits &= bits - 1) {
    const bit = firstBit(bits);
    partners |= links[clue + offsets[bit]] << bit;
  }
  for (partners &= ~(1 << (2 * CENTRE_BIT)); partners !== 0; partners &= partners - 1) {
    const bit = firstBit(partners);
    const row = (bit / ROW_BITS) | 0;
    const other = clue + (row - 2) * width + bit - row * ROW_BITS - 2;
    const apart = bit - 2 * CENTRE_BIT;
    const own = links[clue] & ~shifted(links[other], apart);
    const theirs = links[other] & ~shifted(links[clue], -apart);
    if (own === 0 && theirs === 0) continue;
    const excess = missing[other] - missing[clue];
    if (excess === sizeOf(theirs)) onPair(clue, own, other, theirs);
    else if (-excess === sizeOf(own)) onPair(other, theirs, clue, own);
  }
}
