import { columnOf, rowOf } from '../../engine/core/grid';
import { cellLabel } from './cellWords';
import { drawCell, emptyCell, isSameLook, type CellLook } from './cell';
import { drawnLook, spokenLook, type Scene } from './looks';

interface Drawn {
  readonly element: HTMLElement;
  readonly look?: CellLook;
  readonly spoken?: CellLook;
}

/** The rows and cells that are in the DOM, in reading order. None is ever moved, since that would drop its focus. */
export class CellWindow {
  private readonly cells = new Map<number, Drawn>();
  private readonly rows = new Map<number, HTMLElement>();

  constructor(
    private readonly element: HTMLElement,
    private readonly scene: Scene,
    /** The canvas then shows all but the lit cells. */
    private readonly isOverCanvas: boolean,
  ) {}

  has(cell: number): boolean {
    return this.cells.has(cell);
  }

  /** Makes a cell's element or brings it up to date, touching only what has changed. */
  draw(cell: number): HTMLElement {
    const { scene } = this;
    const drawn = this.cells.get(cell) ?? this.add(cell);
    const { element } = drawn;
    const isCursor = cell === scene.cursor;
    const look = drawnLook(scene, cell);
    const spoken = isCursor ? spokenLook(scene, cell) : look;
    const fill = this.isOverCanvas && !look.light && !look.shade ? emptyCell : drawCell;
    if (!isSameLook(look, drawn.look)) fill(element, look);
    if (!isSameLook(spoken, drawn.spoken)) element.ariaLabel = cellLabel(scene.grid, cell, spoken);
    if (isCursor !== (element.tabIndex === 0)) element.tabIndex = isCursor ? 0 : -1;
    element.toggleAttribute('data-pressed', scene.pressed.has(cell));
    this.cells.set(cell, { element, look, spoken });
    return element;
  }

  keepOnly(isKept: (cell: number) => boolean): void {
    for (const [cell, { element }] of this.cells) {
      if (isKept(cell)) continue;
      element.remove();
      this.cells.delete(cell);
    }
    for (const [index, row] of this.rows) {
      if (row.hasChildNodes()) continue;
      row.remove();
      this.rows.delete(index);
    }
  }

  private add(cell: number): Drawn {
    const { grid } = this.scene;
    const index = rowOf(grid, cell);
    const row = this.rows.get(index) ?? insertLine(this.element, 'row', index);
    const element = insertLine(row, 'gridcell', columnOf(grid, cell));
    element.dataset.cell = String(cell);
    element.tabIndex = -1;
    if (this.isOverCanvas) element.style.marginLeft = offsetOf(columnOf(grid, cell));
    this.rows.set(index, row);
    return { element };
  }
}

/** Positions are measured from the board's edge, so that rounding can't add up from line to line. */
function offsetOf(line: number): string {
  return `calc(var(--cell) * ${line})`;
}

function insertLine(parent: HTMLElement, role: 'row' | 'gridcell', index: number): HTMLElement {
  const isRow = role === 'row';
  const indexName = isRow ? 'aria-rowindex' : 'aria-colindex';
  const element = document.createElement('div');
  if (isRow) element.className = 'row';
  element.setAttribute('role', role);
  element.setAttribute(indexName, String(index + 1));
  if (isRow) element.style.top = offsetOf(index);
  let before = parent.lastElementChild;
  while (before && Number(before.getAttribute(indexName)) > index) before = before.previousElementSibling;
  return parent.insertBefore(element, before ? before.nextSibling : parent.firstChild);
}
