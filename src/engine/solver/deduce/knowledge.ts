import type { BoardSize } from '../../core/boardSize';
import { isOpen } from '../../core/face';
import { CellStack } from '../buffers';
import type { Position } from '../position';
import { ALL_AROUND, LEFT_COLUMN, ROW_BITS, TOP_ROW, firstBit, seenFrom, sizeOf } from './mask';

export const UNKNOWN = 0;
export const SAFE = 1;
export const MINED = 2;
export const OPEN = 3;
export type Content = typeof SAFE | typeof MINED;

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
  /** Holds every clue that has unknown neighbours or missing mines. It may hold finished ones too. */
  readonly clues = new CellStack();

  /** Starts again from what the player sees. Marks are not evidence, so they read as covered. */
  load(position: Position): this {
    const { faces } = position;
    const open = [...faces.keys()].filter((cell) => isOpen(faces[cell]));
    this.cover(position);
    // All are settled before any is opened, so that no clue takes another for an unknown cell.
    for (const cell of open) this.settle(cell, SAFE);
    for (const cell of open) this.open(cell, faces[cell]);
    return this;
  }

  /** Starts again with every cell covered. */
  cover({ width, height, mines }: BoardSize): void {
    if (width !== this.width || height !== this.height) this.resize(width, height);
    this.minesLeft = mines;
    this.unknownLeft = this.cells;
    this.clues.length = 0;
    this.states.fill(UNKNOWN);
    this.links.fill(0);
  }

  /** Returns the mask of the cell's clues that are now decisive. */
  settle(cell: number, content: Content): number {
    this.states[cell] = content;
    this.unknownLeft--;
    return this.toggle(cell, content === MINED ? -1 : 0);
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
    this.clues.push(cell);
  }

  /** Undoes the last `open` and the `settle` before it, given the links that the cell had. */
  close(cell: number, clues: number): void {
    this.clues.pop();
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
    const { cells, length } = this.clues;
    const live: number[] = [];
    for (let place = 0; place < length; place++) if (this.links[cells[place]] !== 0) live.push(cells[place]);
    return live;
  }

  /** Shortens `clues`, for a caller that will not `forget`. */
  dropFinishedClues(): void {
    const { cells, length } = this.clues;
    let kept = 0;
    for (let place = 0; place < length; place++)
      if (this.links[cells[place]] !== 0) cells[kept++] = cells[place];
    this.clues.length = kept;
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

  private toggle(cell: number, mines: number): number {
    const { links, missing, offsets } = this;
    let decisive = 0;
    for (let bits = links[cell]; bits !== 0; bits &= bits - 1) {
      const bit = firstBit(bits);
      const clue = cell + offsets[bit];
      if (isDecisive((missing[clue] += mines), (links[clue] ^= seenFrom(bit)))) decisive |= 1 << bit;
    }
    this.minesLeft += mines;
    return decisive;
  }

  private resize(width: number, height: number): void {
    const cells = width * height;
    this.width = width;
    this.height = height;
    this.cells = cells;
    this.states = new Uint8Array(cells);
    this.links = new Uint16Array(cells);
    this.missing = new Int8Array(cells);
    this.clues.cells = new Int32Array(cells);
    this.around = new Uint16Array(cells).fill(ALL_AROUND);
    for (let x = 0; x < width; x++) {
      this.around[x] &= ~TOP_ROW;
      this.around[cells - 1 - x] &= ~(TOP_ROW << (2 * ROW_BITS));
    }
    for (let rowStart = 0; rowStart < cells; rowStart += width) {
      this.around[rowStart] &= ~LEFT_COLUMN;
      this.around[rowStart + width - 1] &= ~(LEFT_COLUMN << 2);
    }
    for (let bit = 0; bit < this.offsets.length; bit++)
      this.offsets[bit] = (Math.floor(bit / ROW_BITS) - 1) * width + (bit % ROW_BITS) - 1;
  }
}

/** Whether a clue has all its mines, needs all its cells or cannot be met. A finished clue is none of these. */
export function isDecisive(missing: number, unknown: number): boolean {
  return unknown === 0 ? missing !== 0 : missing <= 0 || missing >= sizeOf(unknown);
}
