/** A cell is the number y × width + x. */
export interface Grid {
  readonly width: number;
  readonly height: number;
}

export function cellCount(grid: Grid): number {
  return grid.width * grid.height;
}

export function isCell(grid: Grid, cell: number): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < cellCount(grid);
}

export function columnOf(grid: Grid, cell: number): number {
  return cell % grid.width;
}

export function rowOf(grid: Grid, cell: number): number {
  return Math.floor(cell / grid.width);
}

/** The cell at a column and row, or undefined off the board. */
export function cellAt(grid: Grid, column: number, row: number): number | undefined {
  const inside = column >= 0 && column < grid.width && row >= 0 && row < grid.height;
  return inside ? row * grid.width + column : undefined;
}

/** The cells around `cell`, in reading order. */
export function neighbours(grid: Grid, cell: number): number[] {
  const { width, height } = grid;
  const x = columnOf(grid, cell);
  const y = rowOf(grid, cell);
  const around: number[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (row !== y || column !== x) around.push(row * width + column);
    }
  }
  return around;
}

/** The number of king's moves between two cells. */
export function distance(grid: Grid, from: number, to: number): number {
  return Math.max(
    Math.abs(columnOf(grid, from) - columnOf(grid, to)),
    Math.abs(rowOf(grid, from) - rowOf(grid, to)),
  );
}
