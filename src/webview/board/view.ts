import { t } from '@vscode/l10n';
import type { Face } from '../../engine/core/face';
import { cellCount, isCell, neighbours, type Grid } from '../../engine/core/grid';
import { setData, type CellLook, type Lights } from './cell';
import { CellWindow } from './cellWindow';
import { Effects } from './effects';
import { LargeBoard } from './largeBoard';
import { Scene, spokenLook } from './looks';
import { Scroller } from './scroller';
import { PALETTE_EVENT } from './theme';

/** From this size on, cells have a wider gap and room for a percent sign. */
const ROOMY_CELL = 32;

/** Past this many cells, styling and laying out each one is too slow for a scroll or a zoom. */
const MOST_AS_ELEMENTS = 600;

/** After a change of more cells than this, looking at all that are drawn is less work than finding their neighbours. */
const MANY_CELLS = 200;

/** Draws a board, live or replayed. It knows no rules: it asks for each cell's face. */
export class BoardView {
  /** The part that scrolls. */
  readonly element = document.createElement('div');
  readonly scroller = new Scroller(this.element);
  /** Its canvas goes over the viewport, so that it does not scroll. */
  readonly effects = new Effects(this);
  private readonly gridElement = this.element.appendChild(document.createElement('div'));
  private readonly scene = new Scene();
  private window = new CellWindow(this.gridElement, this.scene, false);
  private large: LargeBoard | undefined;

  constructor() {
    this.element.className = 'viewport';
    this.gridElement.className = 'grid';
    this.gridElement.setAttribute('role', 'grid');
    this.gridElement.setAttribute('aria-label', t('Minefield'));
    this.element.addEventListener('scroll', () => this.large?.follow());
    this.element.addEventListener(PALETTE_EVENT, () => this.large?.restyle());
  }

  get grid(): Grid {
    return this.scene.grid;
  }

  get faceAt(): (cell: number) => Face {
    return this.scene.faceAt;
  }

  get cursor(): number {
    return this.scene.cursor;
  }

  get cellSize(): number {
    return this.scroller.cellSize;
  }

  show(grid: Grid, faceAt: (cell: number) => Face): void {
    const { scene, gridElement } = this;
    scene.faceAt = faceAt;
    if (grid.width !== scene.grid.width || grid.height !== scene.grid.height) {
      Object.assign(scene, { grid, cursor: 0, pressed: new Set() });
      const isLarge = cellCount(grid) > MOST_AS_ELEMENTS;
      gridElement.ariaRowCount = String(grid.height);
      gridElement.ariaColCount = String(grid.width);
      gridElement.toggleAttribute('data-large', isLarge);
      this.window = new CellWindow(gridElement, scene, isLarge);
      this.large = isLarge ? new LargeBoard(scene, this.window, this.scroller) : undefined;
      gridElement.replaceChildren(this.large?.canvas.element ?? '');
      this.scroller.rewind(grid);
      this.resize(this.cellSize);
    }
    this.redraw();
  }

  /** Keeps what is in sight in its place. Call it also after putting the element back in the page. */
  resize(cellSize: number): void {
    const { element, gridElement, grid } = this;
    const isZoom = this.cellSize > 0 && cellSize !== this.cellSize;
    // This comes first, so that the elements that a zoom drops are not laid out once more.
    if (isZoom) this.large?.shed();
    gridElement.style.setProperty('--cell', `${cellSize}px`);
    const hair = Math.max(1, Math.floor(devicePixelRatio)) / devicePixelRatio;
    gridElement.style.setProperty('--hair', `${hair}px`);
    gridElement.toggleAttribute('data-roomy', cellSize >= ROOMY_CELL);
    gridElement.style.width = `${grid.width * cellSize}px`;
    gridElement.style.height = `${grid.height * cellSize}px`;
    const kept = this.scroller.rescale(cellSize);
    if (isZoom && kept === 'centred' && element.dataset.input === 'keys') this.scrollTo(this.cursor);
    this.large?.restyle();
  }

  /** `cells` are those whose faces have changed. Without it, every cell is checked. */
  redraw(cells?: readonly number[]): void {
    const isFew = cells && cells.length <= MANY_CELLS;
    this.draw(isFew ? cells.flatMap((cell) => [cell, ...neighbours(this.grid, cell)]) : undefined);
  }

  decorate(lights: Lights, chances: readonly number[] | undefined): void {
    const { scene } = this;
    const changed = [...scene.lights.keys(), ...lights.keys()];
    const before = scene.chances;
    if (chances !== before)
      (chances ?? before)?.forEach((_, cell) => chances?.[cell] !== before?.[cell] && changed.push(cell));
    Object.assign(scene, { lights, chances });
    this.draw(changed.length <= MANY_CELLS ? changed : undefined);
  }

  dimFinishedNumbers(dims: boolean): void {
    if (dims === this.scene.dimsFinished) return;
    this.scene.dimsFinished = dims;
    this.redraw();
  }

  press(cells: readonly number[]): void {
    const changed = [...this.scene.pressed, ...cells];
    this.scene.pressed = new Set(cells);
    this.draw(changed);
  }

  /** `by` decides how boldly the cursor is drawn. Only keys scroll, as nothing may move under the pointer. */
  moveCursor(cell: number, by: 'keys' | 'pointer'): void {
    const before = this.cursor;
    this.scene.cursor = cell;
    setData(this.element, 'input', by);
    if (by === 'keys') this.scrollTo(cell);
    this.window.draw(before);
    const element = this.window.draw(cell);
    if (document.hasFocus() && document.activeElement !== element) element.focus({ preventScroll: true });
  }

  scrollTo(cell: number): void {
    this.scroller.reveal(cell);
  }

  /** The cell's look, with all that a screen reader is told of it. */
  lookOf(cell: number): CellLook {
    return spokenLook(this.scene, cell);
  }

  /** Draws the given cells, or else all of them. */
  private draw(cells: readonly number[] | undefined): void {
    if (this.large) return this.large.redraw(cells && new Set(cells));
    for (const cell of new Set(cells ?? Array(cellCount(this.grid)).keys()))
      if (isCell(this.grid, cell)) this.window.draw(cell);
  }
}
