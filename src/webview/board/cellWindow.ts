import { columnOf, rowOf, type Grid } from '../../engine/shared/grid';

/** The rows and cells that are in the DOM: those in sight, in reading order, and the cursor's wherever it is. */
export class CellWindow {
  readonly cells = new Map<number, HTMLElement>();
  private readonly rows = new Map<number, HTMLElement>();

  constructor(
    private readonly element: HTMLElement,
    private readonly grid: Grid,
    private readonly onCreate: (cell: number, element: HTMLElement) => void,
  ) {
    element.replaceChildren();
  }

  show(rows: readonly number[], columns: readonly number[], cursor: number): void {
    const { grid } = this;
    const cursorRow = rowOf(grid, cursor);
    const wanted = new Map(rows.map((row) => [row, columns]));
    wanted.set(cursorRow, including(wanted.get(cursorRow) ?? [], columnOf(grid, cursor)));

    const kept = new Set(
      [...wanted].flatMap(([row, inRow]) => inRow.map((column) => row * grid.width + column)),
    );
    prune(this.cells, kept);
    prune(this.rows, wanted);
    fill(this.element, this.rows, including(rows, cursorRow), (row) => createLine('row', row));
    for (const [row, element] of this.rows) {
      const cells = (wanted.get(row) ?? []).map((column) => row * grid.width + column);
      fill(element, this.cells, cells, (cell) => this.createCell(cell));
    }
  }

  private createCell(cell: number): HTMLElement {
    const element = createLine('gridcell', columnOf(this.grid, cell));
    element.dataset.cell = String(cell);
    this.onCreate(cell, element);
    return element;
  }
}

function createLine(role: 'row' | 'gridcell', index: number): HTMLElement {
  const element = document.createElement('div');
  const isRow = role === 'row';
  element.className = isRow ? 'row' : 'cell';
  element.setAttribute('role', role);
  element.setAttribute(isRow ? 'aria-rowindex' : 'aria-colindex', String(index + 1));
  element.style[isRow ? 'top' : 'left'] = `calc(var(--cell) * ${index})`;
  return element;
}

function including(lines: readonly number[], line: number): readonly number[] {
  return lines.includes(line) ? lines : [...lines, line].sort((a, b) => a - b);
}

function prune(elements: Map<number, HTMLElement>, kept: { has(key: number): boolean }): void {
  for (const [key, element] of elements) {
    if (kept.has(key)) continue;
    element.remove();
    elements.delete(key);
  }
}

/** Adds the missing children in order. None is moved, since that would drop its focus. */
function fill(
  parent: HTMLElement,
  elements: Map<number, HTMLElement>,
  keys: readonly number[],
  create: (key: number) => HTMLElement,
): void {
  let next: HTMLElement | null = null;
  for (const key of keys.toReversed()) {
    const element: HTMLElement = elements.get(key) ?? parent.insertBefore(create(key), next);
    elements.set(key, element);
    next = element;
  }
}
