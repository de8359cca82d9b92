import { columnOf, rowOf } from '../../engine/core/grid';
import { CellPictures } from './cellPictures';
import { drawnLook, type Scene } from './looks';
import { cellsIn, type Area } from './scroller';

/** A tile is a square of whole cells, about this many device pixels wide. */
const TILE = 256;

/**
 * Paints the part of a large board that is in sight, on tiles that scroll with it.
 * A scroll paints only the tiles that arrive, and a move only the cells that it changes.
 */
export class CellCanvas {
  readonly element = Object.assign(document.createElement('div'), { className: 'tiles', ariaHidden: 'true' });
  private readonly model = document.createElement('div');
  /** By the cell in their top left corner. */
  private readonly tiles = new Map<number, Tile>();
  private pictures = new CellPictures(this.model, 1);
  /** The cells along a tile's side. */
  private span = 1;

  constructor(private readonly scene: Scene) {}

  /** Forgets all that it has painted, for a new size or new colours. */
  reset(cellSize: number): void {
    this.pictures = new CellPictures(this.model, Math.round(cellSize * devicePixelRatio));
    this.span = Math.ceil(TILE / this.pictures.side);
    this.tiles.clear();
    this.element.replaceChildren(this.model);
  }

  /** Tiles that have left the area are used again, as a new canvas costs more than painting one. */
  show(area: Area): void {
    const { tiles } = this;
    const { grid } = this.scene;
    const { side } = this.pictures;
    const wanted = new Set(cellsIn(grid, area).map((cell) => this.cornerOf(cell)));
    const leaving = [...tiles.keys()].filter((corner) => !wanted.has(corner));
    const arriving = [...wanted].filter((corner) => !tiles.has(corner));
    for (const corner of arriving) {
      const spare = leaving.pop() ?? corner;
      const tile = tiles.get(spare) ?? new Tile(this.element, this.span, side);
      tiles.delete(spare);
      tiles.set(corner, tile);
      tile.canvas.style.left = `${(columnOf(grid, corner) * side) / devicePixelRatio}px`;
      tile.canvas.style.top = `${(rowOf(grid, corner) * side) / devicePixelRatio}px`;
    }
    this.redraw(this.cellsOf(arriving));
  }

  /** Paints the given cells, or else all that have a tile. */
  redraw(cells: Iterable<number> = this.cellsOf([...this.tiles.keys()])): void {
    const { scene, span } = this;
    for (const cell of cells) {
      const tile = this.tiles.get(this.cornerOf(cell));
      if (!tile) continue;
      const picture = this.pictures.of(scene.pressed.has(cell) ? { face: 0 } : drawnLook(scene, cell));
      tile.put(picture, columnOf(scene.grid, cell) % span, rowOf(scene.grid, cell) % span);
    }
    for (const tile of this.tiles.values()) tile.flush();
  }

  private cornerOf(cell: number): number {
    const { grid } = this.scene;
    return cell - (rowOf(grid, cell) % this.span) * grid.width - (columnOf(grid, cell) % this.span);
  }

  private cellsOf(corners: readonly number[]): number[] {
    const { grid } = this.scene;
    return corners.flatMap((corner) => {
      const [left, top] = [columnOf(grid, corner), rowOf(grid, corner)];
      return cellsIn(grid, { left, top, right: left + this.span, bottom: top + this.span });
    });
  }
}

/** One canvas. Cells are copied into its pixels by hand, which is several times as fast as a `drawImage` for each. */
class Tile {
  readonly canvas = document.createElement('canvas');
  private readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private readonly shown: Uint32Array[] = [];
  private hasChanged = false;

  constructor(
    parent: HTMLElement,
    private readonly span: number,
    private readonly side: number,
  ) {
    this.canvas.width = this.canvas.height = span * side;
    this.canvas.style.width = `${(span * side) / devicePixelRatio}px`;
    this.image = new ImageData(span * side, span * side);
    this.pixels = new Uint32Array(this.image.data.buffer);
    parent.append(this.canvas);
  }

  put(picture: Uint32Array, column: number, row: number): void {
    const { pixels, span, side } = this;
    if (this.shown[row * span + column] === picture) return;
    this.shown[row * span + column] = picture;
    this.hasChanged = true;
    for (let y = 0; y < side; y++) {
      const start = ((row * side + y) * span + column) * side;
      for (let x = 0; x < side; x++) pixels[start + x] = picture[y * side + x];
    }
  }

  flush(): void {
    if (this.hasChanged) this.canvas.getContext('2d', { alpha: false })?.putImageData(this.image, 0, 0);
    this.hasChanged = false;
  }
}
