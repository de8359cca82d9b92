import type { BoardSize } from '../shared/boardSize';
import { COVERED } from '../shared/face';
import {
  ALL_AROUND,
  BOTTOM_ROW,
  LEFT_COLUMN,
  RIGHT_COLUMN,
  ROW_BITS,
  TOP_ROW,
  firstBit,
  seenFrom,
} from './mask';
import type { Position } from './position';

export const UNKNOWN = 0;
export const SAFE = 1;
export const MINED = 2;
export const OPEN = 3;
export type Verdict = typeof SAFE | typeof MINED;

/** What is known of each cell, and what each number still asks for. A clue is an open cell. */
export class Knowledge {
  width = 0;
  height = 0;
  cells = 0;
  minesLeft = 0;
  unknownLeft = 0;
  states = new Uint8Array();
  /** For a clue, the mask of its unknown neighbours. For a covered cell, the mask of its clues. */
  links = new Uint16Array();
  /** For a clue, how many of its mines are not yet placed. */
  missing = new Int8Array();
  /** For each cell, the mask of the neighbours that are on the board. */
  around = new Uint16Array();
  /** What to add to a cell to reach the neighbour at a bit. */
  readonly offsets = new Int32Array(3 * ROW_BITS);

  /** Starts again from what the player sees. Marks are not evidence, so they read as covered. */
  load(position: Position): this {
    this.cover(position);
    const { width, cells, states, links, missing, around } = this;
    const { faces } = position;
    let open = 0;
    for (let rowStart = 0; rowStart < cells; rowStart += width) {
      // At an edge any row will do, since `around` masks it out.
      const up = rowStart > 0 ? -width : 0;
      const down = rowStart + width < cells ? width : 0;
      const last = rowStart + width - 1;
      let covered = coveredColumn(faces, rowStart, up, down);
      for (let cell = rowStart; cell <= last; cell++) {
        covered = (covered & ~LEFT_COLUMN) >> 1;
        if (cell < last) covered |= coveredColumn(faces, cell + 1, up, down);
        const face = faces[cell];
        if (face < COVERED) {
          open++;
          states[cell] = OPEN;
          missing[cell] = face;
          links[cell] = around[cell] & covered;
        } else {
          links[cell] = around[cell] & ~covered;
        }
      }
    }
    this.unknownLeft -= open;
    return this;
  }

  /** Starts again with every cell covered. */
  cover({ width, height, mines }: BoardSize): void {
    if (width !== this.width || height !== this.height) this.resize(width, height);
    this.states.fill(UNKNOWN);
    this.links.fill(0);
    this.minesLeft = mines;
    this.unknownLeft = this.cells;
  }

  settle(cell: number, verdict: Verdict): void {
    this.states[cell] = verdict;
    this.toggle(cell, verdict === MINED ? -1 : 0);
    this.unknownLeft--;
  }

  /** Undoes `settle`, provided that nothing was opened since. */
  forget(cell: number): void {
    this.toggle(cell, this.states[cell] === MINED ? 1 : 0);
    this.states[cell] = UNKNOWN;
    this.unknownLeft++;
  }

  /** Makes a clue of a settled cell. */
  open(cell: number, number: number): void {
    const { states, links, offsets } = this;
    let unknown = 0;
    let missing = number;
    for (let bits = this.around[cell]; bits !== 0; bits &= bits - 1) {
      const bit = firstBit(bits);
      const other = cell + offsets[bit];
      if (states[other] === MINED) missing--;
      else if (states[other] === UNKNOWN) {
        unknown |= 1 << bit;
        links[other] |= seenFrom(bit);
      }
    }
    states[cell] = OPEN;
    links[cell] = unknown;
    this.missing[cell] = missing;
  }

  /** Undoes the `settle` and `open` of a safe cell, given the links that it had. */
  close(cell: number, clues: number): void {
    for (let bits = this.links[cell]; bits !== 0; bits &= bits - 1)
      this.links[cell + this.offsets[firstBit(bits)]] &= ~seenFrom(firstBit(bits));
    this.links[cell] = clues;
    this.forget(cell);
  }

  /** Whether the cell is a clue with an unknown neighbour. */
  isLive(cell: number): boolean {
    return this.states[cell] === OPEN && this.links[cell] !== 0;
  }

  liveClues(): number[] {
    const clues: number[] = [];
    for (let cell = 0; cell < this.cells; cell++) if (this.isLive(cell)) clues.push(cell);
    return clues;
  }

  cellsWith(state: number): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.cells; cell++) if (this.states[cell] === state) cells.push(cell);
    return cells;
  }

  /** The cells of a mask, by default a clue's unknown cells or a covered cell's clues. */
  linkedTo(centre: number, mask = this.links[centre]): number[] {
    const cells: number[] = [];
    for (let bits = mask; bits !== 0; bits &= bits - 1) cells.push(centre + this.offsets[firstBit(bits)]);
    return cells;
  }

  /** The neighbours that are not open, whether settled or not. */
  coveredAround(cell: number): number[] {
    return this.linkedTo(cell, this.around[cell]).filter((other) => this.states[other] !== OPEN);
  }

  private toggle(cell: number, mines: number): void {
    const { links, missing, offsets } = this;
    for (let bits = links[cell]; bits !== 0; bits &= bits - 1) {
      const bit = firstBit(bits);
      const clue = cell + offsets[bit];
      links[clue] ^= seenFrom(bit);
      missing[clue] += mines;
    }
    this.minesLeft += mines;
  }

  private resize(width: number, height: number): void {
    const cells = width * height;
    this.width = width;
    this.height = height;
    this.cells = cells;
    this.states = new Uint8Array(cells);
    this.links = new Uint16Array(cells);
    this.missing = new Int8Array(cells);
    this.around = new Uint16Array(cells).fill(ALL_AROUND);
    for (let x = 0; x < width; x++) {
      this.around[x] &= ~TOP_ROW;
      this.around[cells - 1 - x] &= ~BOTTOM_ROW;
    }
    for (let rowStart = 0; rowStart < cells; rowStart += width) {
      this.around[rowStart] &= ~LEFT_COLUMN;
      this.around[rowStart + width - 1] &= ~RIGHT_COLUMN;
    }
    for (let bit = 0; bit < this.offsets.length; bit++)
      this.offsets[bit] = (Math.floor(bit / ROW_BITS) - 1) * width + (bit % ROW_BITS) - 1;
  }
}

/** The covered cells among three in a column, as the right column of a mask. */
function coveredColumn(faces: Uint8Array, cell: number, up: number, down: number): number {
  const top = Number(faces[cell + up] >= COVERED);
  const middle = Number(faces[cell] >= COVERED);
  const bottom = Number(faces[cell + down] >= COVERED);
  return (top | (middle << ROW_BITS) | (bottom << (2 * ROW_BITS))) << 2;
}
