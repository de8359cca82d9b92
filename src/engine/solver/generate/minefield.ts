import type { BoardSize, Layout } from '../../core/boardSize';
import { cellCount, neighbours } from '../../core/grid';
import type { Random } from '../../core/random';

/** A layout that can be drawn again and changed, and that keeps the opening at `start` clear. */
export class Minefield {
  readonly isMine: Uint8Array;
  /** For each cell, the mines in the 3×3 block around it, which for a safe cell is its number. */
  readonly numbers: Uint8Array;
  /** The cells that may hold a mine, in no order. */
  readonly free: number[] = [];
  readonly opening: readonly number[];

  constructor(
    readonly size: BoardSize,
    readonly start: number,
    readonly random: Random,
  ) {
    const cells = cellCount(size);
    this.isMine = new Uint8Array(cells);
    this.numbers = new Uint8Array(cells);
    this.opening = [start, ...neighbours(size, start)];
    for (let cell = 0; cell < cells; cell++) if (!this.opening.includes(cell)) this.free.push(cell);
  }

  /** Draws all the mines afresh, uniformly. */
  draw(): void {
    const { free, random } = this;
    this.isMine.fill(0);
    this.numbers.fill(0);
    for (let placed = 0; placed < this.size.mines; placed++) {
      const pick = placed + random(free.length - placed);
      const cell = free[pick];
      free[pick] = free[placed];
      free[placed] = cell;
      this.flip(cell);
    }
  }

  /** Lays a mine on a safe cell, or takes one away. */
  flip(cell: number): void {
    const { width, height } = this.size;
    const change = this.isMine[cell] ? -1 : 1;
    this.isMine[cell] += change;
    const x = cell % width;
    const y = (cell - x) / width;
    const right = Math.min(x + 1, width - 1);
    const bottom = Math.min(y + 1, height - 1);
    for (let row = Math.max(y - 1, 0); row <= bottom; row++)
      for (let column = Math.max(x - 1, 0); column <= right; column++)
        this.numbers[row * width + column] += change;
  }

  pick(cells: readonly number[]): number {
    return cells[this.random(cells.length)];
  }

  toLayout(): Layout {
    const minesAt: number[] = [];
    for (let cell = 0; cell < this.isMine.length; cell++) if (this.isMine[cell]) minesAt.push(cell);
    return { width: this.size.width, height: this.size.height, minesAt };
  }
}
