/** The array itself if it is long enough, or else a longer copy. Allocating costs more than most solving. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

export const NO_ROOM: Int32Array = new Int32Array();

/** A list of cells that keeps its memory when emptied. */
export class CellStack {
  length = 0;
  cells = NO_ROOM;

  push(cell: number): void {
    if (this.length === this.cells.length) this.cells = withRoom(this.cells, this.length + 1);
    this.cells[this.length++] = cell;
  }

  pop(): number {
    return this.cells[--this.length];
  }
}
