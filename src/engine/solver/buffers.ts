/** The array itself if it is long enough, or else a longer copy. */
export function grown(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

export const EMPTY: Int32Array = new Int32Array();

/** A list of cells that keeps its memory when emptied. */
export class CellStack {
  length = 0;
  cells = EMPTY;

  push(cell: number): void {
    if (this.length === this.cells.length) this.cells = grown(this.cells, this.length + 1);
    this.cells[this.length++] = cell;
  }

  pop(): number {
    return this.cells[--this.length];
  }
}
