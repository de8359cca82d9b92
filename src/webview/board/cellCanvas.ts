import { columnOf, rowOf, type Grid } from '../../engine/shared/grid';
import type { CellLook } from './cell';
import { CellPictures } from './cellPictures';
import type { Area } from './scroller';

interface Tile extends Area {
  readonly context: CanvasRenderingContext2D;
  /** What each of its cells shows now. */
  readonly painted: (OffscreenCanvas | undefined)[];
}

/** The side of a tile in CSS pixels, roughly. */
const TILE_SIZE = 256;

/**
 * Paints the part of a large board that is in sight, on square canvases that scroll with it.
 * A scroll paints only the tiles that arrive, and a move only the cells that changed.
 */
export class CellCanvas {
  readonly element = document.createElement('div');
  private readonly model = this.element.appendChild(document.createElement('div'));
  private readonly tiles = new Map<number, Tile>();
  private pictures = new CellPictures(this.model, 1);
  private cellSize = 0;

  constructor(
    private readonly grid: Grid,
    private readonly lookOf: (cell: number) => CellLook,
  ) {
    this.element.className = 'tiles';
    this.element.setAttribute('aria-hidden', 'true');
    this.model.className = 'cell';
  }

  /** Forgets all that it has painted, for a new size or new colours. */
  reset(cellSize: number): void {
    this.cellSize = cellSize;
    this.pictures = new CellPictures(this.model, this.side);
    this.tiles.clear();
    this.element.replaceChildren(this.model);
  }

  show(area: Area): void {
    const { grid, span } = this;
    const wanted = new Set<number>();
    for (let top = area.top - (area.top % span); top < area.bottom; top += span) {
      for (let left = area.left - (area.left % span); left < area.right; left += span)
        wanted.add(top * grid.width + left);
    }
    for (const [corner, { context }] of this.tiles) {
      if (wanted.has(corner)) continue;
      context.canvas.remove();
      this.tiles.delete(corner);
    }
    for (const corner of wanted) if (!this.tiles.has(corner)) this.addTile(corner);
  }

  /** Without cells, all that is in sight. */
  redraw(cells?: Iterable<number>): void {
    if (!cells) return this.tiles.forEach((tile) => this.paintTile(tile));
    const { grid, span } = this;
    for (const cell of cells) {
      const [column, row] = [columnOf(grid, cell), rowOf(grid, cell)];
      const tile = this.tiles.get((row - (row % span)) * grid.width + column - (column % span));
      if (tile) this.paintCell(tile, column, row);
    }
  }

  /** Cells along the side of a tile. */
  private get span(): number {
    return Math.ceil(TILE_SIZE / this.cellSize);
  }

  /** Device pixels along the side of a cell. */
  private get side(): number {
    return Math.round(this.cellSize * devicePixelRatio);
  }

  private addTile(corner: number): void {
    const { grid, span, side, cellSize } = this;
    const [left, top] = [columnOf(grid, corner), rowOf(grid, corner)];
    const [width, height] = [Math.min(span, grid.width - left), Math.min(span, grid.height - top)];
    const canvas = Object.assign(document.createElement('canvas'), {
      width: width * side,
      height: height * side,
    });
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) return;
    for (const [name, cells] of Object.entries({ left, top, width, height }))
      canvas.style.setProperty(name, `${cells * cellSize}px`);
    const tile = { context, left, top, right: left + width, bottom: top + height, painted: [] };
    this.paintTile(tile);
    this.tiles.set(corner, tile);
    this.element.append(canvas);
  }

  private paintTile(tile: Tile): void {
    for (let row = tile.top; row < tile.bottom; row++) {
      for (let column = tile.left; column < tile.right; column++) this.paintCell(tile, column, row);
    }
  }

  private paintCell({ context, painted, left, top, right }: Tile, column: number, row: number): void {
    const picture = this.pictures.of(this.lookOf(row * this.grid.width + column));
    const [x, y] = [column - left, row - top];
    const index = y * (right - left) + x;
    if (painted[index] === picture) return;
    painted[index] = picture;
    context.drawImage(picture, x * picture.width, y * picture.height);
  }
}
