import { isCell } from '../../engine/core/grid';
import { CellCanvas } from './cellCanvas';
import type { CellWindow } from './cellWindow';
import type { Scene } from './looks';
import { cellsIn, type Scroller } from './scroller';

/** How long the board must be still before its markup catches up, and how many cells do so in one task. */
const SETTLE_MS = 120;
const CELLS_A_TASK = 200;

/**
 * Draws a board on canvases, at once. The elements above them are for screen readers, and after a scroll, a zoom or a
 * large change they catch up when the board is still. Only the cursor's and the lit ones are always there and always true.
 */
export class LargeBoard {
  readonly canvas: CellCanvas;
  private timer: number | undefined;
  private litBefore: readonly number[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly window: CellWindow,
    private readonly scroller: Scroller,
  ) {
    this.canvas = new CellCanvas(scene);
  }

  /** Draws the given cells, or else all of them. */
  redraw(cells?: ReadonlySet<number>): void {
    const { window, scene } = this;
    if (this.isShown) this.canvas.redraw(cells);
    if (cells && cells.size <= CELLS_A_TASK) {
      for (const cell of cells) if (window.has(cell)) window.draw(cell);
    } else this.catchUpSoon();
    for (const cell of [scene.cursor, ...scene.lights.keys(), ...this.litBefore])
      if (isCell(scene.grid, cell)) window.draw(cell);
    this.litBefore = [...scene.lights.keys()];
  }

  /** Drops the elements that can be made again later, except those of `wanted`. */
  shed(wanted?: ReadonlySet<number>): void {
    const { cursor, lights } = this.scene;
    this.window.keepOnly((cell) => wanted?.has(cell) || cell === cursor || lights.has(cell));
  }

  /** Call after a change of size or of colours. */
  restyle(): void {
    this.canvas.reset(this.scroller.cellSize);
    this.follow();
  }

  /** Call after a scroll. */
  follow(): void {
    if (!this.isShown) return;
    this.canvas.show(this.scroller.inSight());
    this.catchUpSoon();
  }

  /** The canvas is painted from computed styles, which only the page has. It leaves the page with its board. */
  private get isShown(): boolean {
    return this.scroller.cellSize > 0 && this.canvas.element.isConnected;
  }

  private catchUpSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (!this.isShown) return;
      const cells = cellsIn(this.scene.grid, this.scroller.inSight());
      this.shed(new Set(cells));
      this.catchUp(cells);
    }, SETTLE_MS);
  }

  private catchUp(cells: number[]): void {
    for (const cell of cells.splice(0, CELLS_A_TASK)) this.window.draw(cell);
    if (cells.length > 0) this.timer = setTimeout(() => this.isShown && this.catchUp(cells));
  }
}
