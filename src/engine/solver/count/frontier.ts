import { EMPTY, grown } from '../buffers';
import type { Knowledge } from '../deduce/knowledge';
import { firstBit, seenFrom, sizeOf } from '../deduce/mask';

const NONE = -1;

/**
 * The unknown cells beside some clues, in an order that is cheap to count.
 *
 * Cells that touch the same clues are interchangeable and form a *box*. Boxes joined by clues form a
 * *region*. A clue holds a *slot* from its first box to its last, and the order keeps the slots few.
 * Each `first…` list has one more entry at its end, so that item `i` spans `first[i]` to `first[i + 1]`.
 */
export class Frontier {
  regions = 0;
  boxes = 0;
  /** By region. */
  firstBox = EMPTY;
  slotsUsed = EMPTY;
  /** By box. */
  firstCell = EMPTY;
  firstTie = EMPTY;
  cells = EMPTY;
  /** By tie, which joins a box to a clue: the clue's slot, its missing mines, and its cells in later boxes. */
  tieSlot = EMPTY;
  tieMissing = EMPTY;
  tieRoom = EMPTY;

  /** By cell: the mask of its clues until it is in a box, and then 0. */
  private waiting = EMPTY;
  /** By clue. */
  private room = EMPTY;
  private slotOf = EMPTY;
  private clueInSlot = EMPTY;
  private slots = 0;

  get cellCount(): number {
    return this.firstCell[this.boxes];
  }

  sizeOfBox(box: number): number {
    return this.firstCell[box + 1] - this.firstCell[box];
  }

  /** Clues that are not listed are ignored. */
  arrange(knowledge: Knowledge, clues: readonly number[]): void {
    this.reserve(knowledge.cells, clues.length);
    const { links, offsets } = knowledge;
    const { waiting, room, slotOf } = this;
    for (const clue of clues) {
      room[clue] = sizeOf(links[clue]);
      slotOf[clue] = NONE;
      for (let bits = links[clue]; bits !== 0; bits &= bits - 1) {
        const bit = firstBit(bits);
        waiting[clue + offsets[bit]] |= seenFrom(bit);
      }
    }
    this.regions = this.boxes = 0;
    for (const first of clues) {
      if (room[first] === 0) continue;
      this.slots = 0;
      for (let clue = first; clue !== NONE; clue = this.nearestToDone()) this.boxCellsOf(knowledge, clue);
      this.slotsUsed[this.regions++] = this.slots;
      this.firstBox[this.regions] = this.boxes;
    }
  }

  private nearestToDone(): number {
    const { clueInSlot, room } = this;
    let best = NONE;
    for (let slot = 0; slot < this.slots; slot++) {
      const clue = clueInSlot[slot];
      if (clue !== NONE && (best === NONE || room[clue] < room[best])) best = clue;
    }
    return best;
  }

  private boxCellsOf(knowledge: Knowledge, clue: number): void {
    const { offsets } = knowledge;
    const { waiting, cells } = this;
    for (let bits = knowledge.links[clue]; bits !== 0; bits &= bits - 1) {
      const bit = firstBit(bits);
      const cell = clue + offsets[bit];
      const clues = waiting[cell];
      if (clues === 0) continue;
      let end = this.cellCount;
      for (let others = bits; others !== 0; others &= others - 1) {
        const otherBit = firstBit(others);
        const other = clue + offsets[otherBit];
        // Shifted by their own places, both masks are centred on `clue`.
        if (waiting[other] << otherBit !== clues << bit) continue;
        waiting[other] = 0;
        cells[end++] = other;
      }
      this.firstCell[this.boxes + 1] = end;
      this.tieBox(knowledge, cell, clues);
    }
  }

  private tieBox({ offsets, missing }: Knowledge, cell: number, clues: number): void {
    const { room, slotOf, tieSlot, tieRoom } = this;
    const size = this.sizeOfBox(this.boxes);
    const first = this.firstTie[this.boxes];
    let end = first;
    for (let bits = clues; bits !== 0; bits &= bits - 1, end++) {
      const clue = cell + offsets[firstBit(bits)];
      if (slotOf[clue] === NONE) slotOf[clue] = this.takeSlot(clue);
      tieSlot[end] = slotOf[clue];
      tieRoom[end] = room[clue] -= size;
      this.tieMissing[end] = missing[clue];
    }
    for (let tie = first; tie < end; tie++) if (tieRoom[tie] === 0) this.clueInSlot[tieSlot[tie]] = NONE;
    this.firstTie[++this.boxes] = end;
  }

  private takeSlot(clue: number): number {
    let slot = 0;
    while (slot < this.slots && this.clueInSlot[slot] !== NONE) slot++;
    if (slot === this.slots) this.slots++;
    this.clueInSlot[slot] = clue;
    return slot;
  }

  private reserve(cells: number, clues: number): void {
    if (cells >= this.waiting.length) {
      const byCell = (): Int32Array => new Int32Array(cells + 1);
      this.firstBox = byCell();
      this.slotsUsed = byCell();
      this.firstCell = byCell();
      this.firstTie = byCell();
      this.cells = byCell();
      this.waiting = byCell();
      this.room = byCell();
      this.slotOf = byCell();
      this.clueInSlot = byCell();
    }
    this.tieSlot = grown(this.tieSlot, 8 * clues);
    this.tieMissing = grown(this.tieMissing, 8 * clues);
    this.tieRoom = grown(this.tieRoom, 8 * clues);
  }
}

/** The live clues joined to the seeds through unknown cells, nearest first, up to about `most`. */
export function cluesJoinedTo(knowledge: Knowledge, seeds: readonly number[], most = Infinity): number[] {
  const joined = new Set(seeds);
  const crossed = new Set<number>();
  for (const clue of joined) {
    if (joined.size >= most) break;
    for (const cell of knowledge.linkedTo(clue)) {
      if (crossed.has(cell)) continue;
      crossed.add(cell);
      for (const other of knowledge.linkedTo(cell)) joined.add(other);
    }
  }
  return [...joined];
}
