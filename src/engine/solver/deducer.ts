import type { BoardSize } from '../shared/boardSize';
import { GameError } from '../shared/error';
import { columnOf, rowOf } from '../shared/grid';
import type { Conclusions } from './conclusions';
import { Knowledge, MINED, SAFE, UNKNOWN, isDecisive, type Verdict } from './knowledge';
import { firstBit, sizeOf } from './mask';
import { findPairs, type OnPair } from './pairs';
import type { Position } from './position';
import { CellStack, NO_ROOM, withRoom } from './scratch';
import { Sweep } from './sweep';

/** Applies the cheap rules, one number and then two, looking again only at clues that have changed. */
export class Deducer {
  readonly knowledge = new Knowledge();
  /** The cells found safe, for a caller that can open them. */
  readonly safe = new CellStack();
  private readonly sweep = new Sweep();
  private readonly decisive = new CellStack();
  /** By clue: how it was when its pairs were last tried, and when it was last taken. */
  private pairedAs = NO_ROOM;
  private takenAs = NO_ROOM;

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

  settle(cell: number, verdict: Verdict): void {
    const { knowledge } = this;
    if (knowledge.states[cell] !== UNKNOWN) return;
    for (let bits = knowledge.settle(cell, verdict); bits !== 0; bits &= bits - 1)
      this.decisive.push(cell + knowledge.offsets[firstBit(bits)]);
    if (verdict === SAFE) this.safe.push(cell);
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
    const { cells, length } = this.knowledge.clues;
    const changed: number[] = [];
    for (let place = 0; place < length; place++)
      if (this.hasChanged(cells[place], this.takenAs)) changed.push(cells[place]);
    return changed;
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

  private settleAround(clue: number, mask: number, verdict: Verdict): void {
    for (let bits = mask; bits !== 0; bits &= bits - 1)
      this.settle(clue + this.knowledge.offsets[firstBit(bits)], verdict);
  }

  private clearLists(): void {
    const { cells } = this.knowledge;
    this.safe.length = this.decisive.length = 0;
    this.pairedAs = withRoom(this.pairedAs, cells).fill(0, 0, cells);
    this.takenAs = withRoom(this.takenAs, cells).fill(0, 0, cells);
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
