import { t } from '@vscode/l10n';
import type { Face } from '../../engine/core/face';
import { neighbours, type Grid } from '../../engine/core/grid';
import { setData, type CellLook, type Lights } from './cell';
import { emptyScene, spokenLook } from './looks';
import { createRenderer, type Renderer } from './renderers';
import { Scroller, type Point } from './scroller';
import { PALETTE_EVENT } from './theme';

/** From this size on, cells have a wider gap and room for a percent sign. */
const ROOMY_CELL = 32;

/** After a change of more cells than this, looking at all that are drawn is less work than finding their neighbours. */
const MANY_CELLS = 200;

/** Draws a board, live or replayed. It knows no rules: it asks for each cell's face. */
export class BoardView {
  /** The part that scrolls. */
  readonly element = document.createElement('div');
  private readonly gridElement = this.element.appendChild(document.createElement('div'));
  private readonly scene = emptyScene();
  private readonly scroller = new Scroller(this.element);
  private renderer: Renderer | undefined;

  constructor() {
    this.element.className = 'viewport';
    this.gridElement.className = 'grid';
    this.gridElement.setAttribute('role', 'grid');
    this.gridElement.setAttribute('aria-label', t('Minefield'));
    this.element.addEventListener('scroll', () => this.renderer?.follow?.());
    this.element.addEventListener(PALETTE_EVENT, () => this.renderer?.restyle?.(this.cellSize));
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

  get hasPressedCells(): boolean {
    return this.scene.pressed.size > 0;
  }

  show(grid: Grid, faceAt: (cell: number) => Face): void {
    const { scene, gridElement } = this;
    scene.faceAt = faceAt;
    if (grid.width !== scene.grid.width || grid.height !== scene.grid.height) {
      Object.assign(scene, { grid, cursor: 0, pressed: new Set() });
      gridElement.setAttribute('aria-rowcount', String(grid.height));
      gridElement.setAttribute('aria-colcount', String(grid.width));
      this.renderer?.dispose?.();
      this.renderer = createRenderer(gridElement, scene, () => this.scroller.inSight(grid));
      this.scroller.rewind();
      this.resize(this.cellSize);
    }
    this.redraw();
  }

  /** Keeps what is in sight in its place. Call it also after putting the element back in the page. */
  resize(cellSize: number): void {
    const { element, gridElement, grid } = this;
    const isZoom = this.cellSize > 0 && cellSize !== this.cellSize;
    // This comes first, so that the elements that a zoom drops are not laid out once more.
    if (isZoom) this.renderer?.shed?.();
    gridElement.style.setProperty('--cell', `${cellSize}px`);
    gridElement.style.setProperty(
      '--hair',
      `${Math.max(1, Math.floor(devicePixelRatio)) / devicePixelRatio}px`,
    );
    gridElement.toggleAttribute('data-roomy', cellSize >= ROOMY_CELL);
    gridElement.style.width = `${grid.width * cellSize}px`;
    gridElement.style.height = `${grid.height * cellSize}px`;
    const kept = this.scroller.rescale(cellSize);
    if (isZoom && kept === 'centred' && element.dataset.input === 'keys')
      this.scroller.reveal(grid, this.cursor);
    this.renderer?.restyle?.(cellSize);
  }

  /** A `resize` in the same task keeps the place under the pointer where it is. */
  zoomAbout(pointer: Pick<MouseEvent, 'clientX' | 'clientY'>): void {
    this.scroller.anchorAt(pointer);
  }

  /** `cells` are those whose faces have changed. Without it, every cell is checked. */
  redraw(cells?: readonly number[]): void {
    const isFew = cells && cells.length <= MANY_CELLS;
    this.renderer?.redraw(
      isFew ? new Set(cells.flatMap((cell) => [cell, ...neighbours(this.grid, cell)])) : undefined,
    );
  }

  decorate(lights: Lights, chances: readonly number[] | undefined): void {
    const { scene } = this;
    const changed = [...scene.lights.keys(), ...lights.keys()];
    const before = scene.chances;
    if (chances !== before)
      (chances ?? before)?.forEach((_, cell) => chances?.[cell] !== before?.[cell] && changed.push(cell));
    Object.assign(scene, { lights, chances });
    this.renderer?.redraw(changed.length <= MANY_CELLS ? new Set(changed) : undefined);
  }

  dimFinishedNumbers(dims: boolean): void {
    if (dims === this.scene.dimsFinished) return;
    this.scene.dimsFinished = dims;
    this.redraw();
  }

  press(cells: readonly number[]): void {
    const changed = new Set([...this.scene.pressed, ...cells]);
    this.scene.pressed = new Set(cells);
    this.renderer?.redraw(changed);
  }

  /** `by` decides how boldly the cursor is drawn. Only keys scroll, as nothing may move under the pointer. */
  moveCursor(cell: number, by: 'keys' | 'pointer'): void {
    const before = this.cursor;
    this.scene.cursor = cell;
    setData(this.element, 'input', by);
    if (by === 'keys') this.scrollTo(cell);
    this.renderer?.window.draw(before);
    const element = this.renderer?.window.draw(cell);
    if (document.hasFocus() && document.activeElement !== element) element?.focus({ preventScroll: true });
  }

  scrollTo(cell: number): void {
    this.scroller.reveal(this.grid, cell);
  }

  /** Finds the cell by position and not by element, so that a click between two cells still hits one. */
  cellAtPoint(clientX: number, clientY: number): number | undefined {
    return this.scroller.cellAtPoint(this.grid, clientX, clientY);
  }

  /** The point is measured from the top left corner of what is in sight. */
  centreOf(cell: number): Point {
    return this.scroller.centreOf(this.grid, cell);
  }

  /** The cell's look, with all that a screen reader is told of it. */
  lookOf(cell: number): CellLook {
    return spokenLook(this.scene, cell);
  }
}
