import { t } from '@vscode/l10n';
import { COVERED, isOpen, type Face } from '../../engine/shared/face';
import { cellAt, columnOf, rowOf, type Grid } from '../../engine/shared/grid';
import { UNKNOWN_ODDS } from '../../engine/shared/panelState';
import { cellLabel } from '../words/cells';
import { drawCell, isSameLook, setData, type CellLook } from './cell';
import { CellWindow } from './cellWindow';
import { NO_LIGHTS, type Lights } from './lights';
import { isDrawnWhole, linesFrom, linesInSight, scrollToShow } from './viewport';

const NO_GRID: Grid = { width: 0, height: 0 };

/** Draws a board, live or replayed. It knows no rules: it asks for each cell's face. */
export class BoardView {
  /** The part that scrolls. */
  readonly element = document.createElement('div');
  grid = NO_GRID;
  faceAt: (cell: number) => Face = () => COVERED;
  cursor = 0;
  cellSize = 0;
  private readonly gridElement = this.element.appendChild(document.createElement('div'));
  private window = this.createWindow();
  private lights = NO_LIGHTS;
  private chances: readonly number[] | undefined;
  private pressed: ReadonlySet<number> = new Set();
  private readonly drawn = new WeakMap<HTMLElement, CellLook>();
  /** An element forgets its scroll position when it is taken out of the page. */
  private scroll = { left: 0, top: 0 };

  constructor() {
    this.element.className = 'viewport';
    this.gridElement.className = 'grid';
    this.gridElement.setAttribute('role', 'grid');
    this.gridElement.setAttribute('aria-label', t('Minefield'));
    this.element.addEventListener('scroll', () => {
      this.scroll = { left: this.element.scrollLeft, top: this.element.scrollTop };
      this.drawWindow();
    });
  }

  get hasPressedCells(): boolean {
    return this.pressed.size > 0;
  }

  show(grid: Grid, faceAt: (cell: number) => Face): void {
    this.faceAt = faceAt;
    if (grid.width === this.grid.width && grid.height === this.grid.height) return this.redraw();
    this.grid = grid;
    this.cursor = 0;
    this.window = this.createWindow();
    this.gridElement.setAttribute('aria-rowcount', String(grid.height));
    this.gridElement.setAttribute('aria-colcount', String(grid.width));
    if (this.scroll.left || this.scroll.top) this.element.scrollTo((this.scroll = { left: 0, top: 0 }));
    this.resize(this.cellSize);
  }

  /** Keeps the middle of what is in sight where it is. Call it also after putting the element back in the page. */
  resize(cellSize: number): void {
    const { element, gridElement, grid } = this;
    const scale = cellSize / (this.cellSize || cellSize);
    const keep = (scroll: number, extent: number): number =>
      scroll === 0 ? 0 : (scroll + extent / 2) * scale - extent / 2;
    const { left, top } = this.scroll;
    if (left || top)
      this.scroll = { left: keep(left, element.clientWidth), top: keep(top, element.clientHeight) };
    this.cellSize = cellSize;
    gridElement.style.setProperty('--cell', `${cellSize}px`);
    gridElement.style.width = `${grid.width * cellSize}px`;
    gridElement.style.height = `${grid.height * cellSize}px`;
    if (left || top) element.scrollTo(this.scroll);
    if (scale !== 1 && element.dataset.input === 'keys') this.scrollTo(this.cursor);
    this.drawWindow();
  }

  redraw(cells: Iterable<number> = this.window.cells.keys()): void {
    for (const cell of cells) {
      const element = this.window.cells.get(cell);
      if (element) this.draw(cell, element);
    }
  }

  decorate(lights: Lights, chances: readonly number[] | undefined): void {
    const changed = chances === this.chances ? [...this.lights.keys(), ...lights.keys()] : undefined;
    this.lights = lights;
    this.chances = chances;
    this.redraw(changed);
  }

  press(cells: readonly number[]): void {
    const before = this.pressed;
    this.pressed = new Set(cells);
    for (const cell of [...before, ...cells])
      this.window.cells.get(cell)?.toggleAttribute('data-pressed', this.pressed.has(cell));
  }

  /** `by` decides how boldly the cursor is drawn. Only keys scroll, as nothing may move under the pointer. */
  moveCursor(cell: number, by: 'keys' | 'pointer'): void {
    const before = this.window.cells.get(this.cursor);
    this.cursor = cell;
    if (this.element.dataset.input !== by) setData(this.element, 'input', by);
    if (by === 'keys') this.scrollTo(cell);
    if (!this.window.cells.has(cell)) this.drawWindow();
    const element = this.window.cells.get(cell);
    if (before && before !== element) before.tabIndex = -1;
    if (element && element !== before) element.tabIndex = 0;
    if (document.hasFocus()) element?.focus({ preventScroll: true });
  }

  scrollTo(cell: number): void {
    const { element, grid, cellSize } = this;
    element.scrollTo(
      scrollToShow(columnOf(grid, cell), element.scrollLeft, element.clientWidth, cellSize),
      scrollToShow(rowOf(grid, cell), element.scrollTop, element.clientHeight, cellSize),
    );
    this.scroll = { left: element.scrollLeft, top: element.scrollTop };
  }

  /** By position and not by element, so that the lines between cells are no dead gap. */
  cellAtPoint(clientX: number, clientY: number): number | undefined {
    const { element, cellSize } = this;
    const box = element.getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top];
    if (x < 0 || y < 0 || x >= element.clientWidth || y >= element.clientHeight) return undefined;
    return cellAt(
      this.grid,
      Math.floor((x + element.scrollLeft) / cellSize),
      Math.floor((y + element.scrollTop) / cellSize),
    );
  }

  /** From the top left corner of what is in sight. */
  centreOf(cell: number): { x: number; y: number } {
    const { grid, cellSize, scroll } = this;
    const [column, row] = [columnOf(grid, cell), rowOf(grid, cell)];
    return { x: (column + 0.5) * cellSize - scroll.left, y: (row + 0.5) * cellSize - scroll.top };
  }

  lookOf(cell: number): CellLook {
    const face = this.faceAt(cell);
    const chance = isOpen(face) ? undefined : this.chances?.[cell];
    return { face, ...this.lights.get(cell), chance: chance === UNKNOWN_ODDS ? undefined : chance };
  }

  private drawWindow(): void {
    const { element, grid, cellSize } = this;
    if (cellSize === 0 || grid === NO_GRID) return;
    // Asking for the scroll position forces a layout, which a small board can do without.
    if (isDrawnWhole(grid))
      return this.window.show(linesFrom(0, grid.height), linesFrom(0, grid.width), this.cursor);
    const rows = linesInSight(grid.height, element.scrollTop, element.clientHeight, cellSize);
    const columns = linesInSight(grid.width, element.scrollLeft, element.clientWidth, cellSize);
    this.window.show(rows, columns, this.cursor);
  }

  private createWindow(): CellWindow {
    return new CellWindow(this.gridElement, this.grid, (cell, element) => {
      element.tabIndex = cell === this.cursor ? 0 : -1;
      this.draw(cell, element);
    });
  }

  private draw(cell: number, element: HTMLElement): void {
    const look = this.lookOf(cell);
    if (isSameLook(look, this.drawn.get(element))) return;
    this.drawn.set(element, look);
    element.setAttribute('aria-label', cellLabel(this.grid, cell, look));
    drawCell(element, look);
  }
}
