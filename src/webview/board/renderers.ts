/** The two ways to draw a board: as elements, or on canvases under empty elements. Screen readers get the same grid. */
import { cellCount, columnOf, isCell, type Grid } from '../../engine/core/grid';
import { drawCell, markCell, type CellLook } from './cell';
import { CellCanvas } from './cellCanvas';
import { CellWindow, offsetOf } from './cellWindow';
import { drawnLook, type Scene } from './looks';
import type { Area } from './scroller';

/** Past this many cells, styling and laying out each one is too slow for a scroll or a zoom. */
const MOST_AS_ELEMENTS = 600;

/** How long a large board must be still before its markup catches up, and how many cells do so in one task. */
const SETTLE_MS = 120;
const CELLS_A_TASK = 200;

export interface Renderer {
  readonly window: CellWindow;
  /** Draws the given cells, or else all of them. */
  redraw(cells?: ReadonlySet<number>): void;
  /** Called before a zoom, to drop the elements that can be made again later. */
  shed?(): void;
  /** Called after a change of size or of colours. */
  restyle?(cellSize: number): void;
  /** Called after a scroll. */
  follow?(): void;
  dispose?(): void;
}

export function createRenderer(element: HTMLElement, scene: Scene, inSight: () => Area): Renderer {
  element.replaceChildren();
  const isLarge = cellCount(scene.grid) > MOST_AS_ELEMENTS;
  element.toggleAttribute('data-large', isLarge);
  if (isLarge) return new CanvasRenderer(element, scene, inSight);
  const window = new CellWindow(element, scene, fillCell);
  const all = new Set(Array(cellCount(scene.grid)).keys());
  return { window, redraw: (cells = all) => cells.forEach((cell) => all.has(cell) && window.draw(cell)) };
}

/**
 * The canvases are painted at once. The elements above them are empty, unless lit, and after a scroll, a zoom or a large
 * change they catch up when the board is still. Only the cursor's and the lit ones are always there and always true.
 */
class CanvasRenderer implements Renderer {
  readonly window: CellWindow;
  private readonly canvas: CellCanvas;
  private timer: number | undefined;
  private cellSize = 0;
  private litBefore: readonly number[] = [];

  constructor(
    private readonly element: HTMLElement,
    private readonly scene: Scene,
    private readonly inSight: () => Area,
  ) {
    this.canvas = new CellCanvas(scene.grid, (cell) =>
      scene.pressed.has(cell) ? { face: 0 } : drawnLook(scene, cell),
    );
    this.window = new CellWindow(element, scene, (cellElement, look, cell) => {
      cellElement.style.marginLeft ||= offsetOf(columnOf(scene.grid, cell));
      fillOverCanvas(cellElement, look);
    });
    element.append(this.canvas.element);
  }

  redraw(cells?: ReadonlySet<number>): void {
    const { window, scene } = this;
    // The canvas is painted from computed styles, which only the page has.
    if (this.element.isConnected) this.canvas.redraw(cells);
    if (cells && cells.size <= CELLS_A_TASK) {
      for (const cell of cells) if (window.has(cell)) window.draw(cell);
    } else this.catchUpSoon();
    for (const cell of [scene.cursor, ...scene.lights.keys(), ...this.litBefore])
      if (isCell(scene.grid, cell)) window.draw(cell);
    this.litBefore = [...scene.lights.keys()];
  }

  shed(): void {
    this.window.keepOnly((cell) => this.isEssential(cell));
  }

  restyle(cellSize: number): void {
    this.cellSize = cellSize;
    this.canvas.reset(cellSize);
    this.follow();
  }

  follow(): void {
    if (this.cellSize === 0 || !this.element.isConnected) return;
    this.canvas.show(this.inSight());
    this.catchUpSoon();
  }

  dispose(): void {
    clearTimeout(this.timer);
  }

  private isEssential(cell: number): boolean {
    return cell === this.scene.cursor || this.scene.lights.has(cell);
  }

  private catchUpSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.cellSize === 0 || !this.element.isConnected) return;
      const cells = cellsIn(this.scene.grid, this.inSight());
      const wanted = new Set(cells);
      this.window.keepOnly((cell) => wanted.has(cell) || this.isEssential(cell));
      this.catchUp(cells);
    }, SETTLE_MS);
  }

  private catchUp(cells: number[]): void {
    for (const cell of cells.splice(0, CELLS_A_TASK)) this.window.draw(cell);
    if (cells.length > 0) this.timer = setTimeout(() => this.catchUp(cells));
  }
}

function fillCell(element: HTMLElement, look: CellLook): void {
  if (element.className !== 'cell') element.className = 'cell';
  drawCell(element, look);
}

function fillOverCanvas(element: HTMLElement, look: CellLook): void {
  if (look.light ?? look.shade) return fillCell(element, look);
  element.removeAttribute('class');
  element.replaceChildren();
  markCell(element, look);
}

function cellsIn(grid: Grid, { left, top, right, bottom }: Area): number[] {
  const width = right - left;
  return Array.from(
    { length: width * (bottom - top) },
    (_, index) => (top + Math.floor(index / width)) * grid.width + left + (index % width),
  );
}
