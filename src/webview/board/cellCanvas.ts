import { columnOf, rowOf } from '../../engine/core/grid';
import { CellPictures } from './cellPictures';
import { drawnLook, type Scene } from './looks';
import { cellsIn, type Area } from './scroller';

/** The side of a tile, in device pixels. */
const TILE = 256;

/**
 * Paints the part of a large board that is in sight, on square canvases that scroll with it.
 * A scroll paints only the tiles that arrive, and a move only the cells that it changes.
 */
export class CellCanvas {
  readonly element = document.createElement('div');
  private readonly model = this.element.appendChild(document.createElement('div'));
  private readonly tiles: Tile[] = [];
  private pictures = new CellPictures(this.model, 1);

  constructor(private readonly scene: Scene) {
    Object.assign(this.element, { className: 'tiles', ariaHidden: 'true' });
  }

  /** Forgets all that it has painted, for a new size or new colours. The tiles stay, which halves a zoom's cost. */
  reset(cellSize: number): void {
    this.pictures = new CellPictures(this.model, Math.round(cellSize * devicePixelRatio));
    for (const tile of this.tiles) tile.corner = undefined;
  }

  /** Tiles that have left the area are used again, as a new canvas costs more than painting one. */
  show({ left, top, right, bottom }: Area): void {
    const { side } = this.pictures;
    const spare = new Set(this.tiles);
    const missing: [number, number][] = [];
    for (let y = top * side - ((top * side) % TILE); y < bottom * side; y += TILE) {
      for (let x = left * side - ((left * side) % TILE); x < right * side; x += TILE) {
        const tile = this.tiles.find(({ corner }) => corner?.x === x && corner.y === y);
        if (tile) spare.delete(tile);
        else missing.push([x, y]);
      }
    }
    const unused = [...spare];
    for (const [x, y] of missing) {
      const tile = unused.pop() ?? this.addTile();
      tile.moveTo(x, y);
      this.paint(tile);
    }
    for (const tile of unused) tile.putAway();
  }

  /** Paints the given cells, or else all that are in sight. */
  redraw(cells?: ReadonlySet<number>): void {
    for (const tile of this.tiles) this.paint(tile, cells);
  }

  private addTile(): Tile {
    const tile = new Tile();
    this.tiles.push(tile);
    this.element.append(tile.canvas);
    return tile;
  }

  private paint(tile: Tile, changed?: ReadonlySet<number>): void {
    const { scene, pictures } = this;
    const { side } = pictures;
    for (const cell of cellsIn(scene.grid, tile.area(side))) {
      if (changed && !changed.has(cell)) continue;
      const picture = pictures.of(scene.pressed.has(cell) ? { face: 0 } : drawnLook(scene, cell));
      tile.put(cell, picture, side, columnOf(scene.grid, cell) * side, rowOf(scene.grid, cell) * side);
    }
    tile.flush();
  }
}

/** One canvas. Cells are copied into its pixels by hand, which is several times as fast as a `drawImage` for each. */
class Tile {
  readonly canvas = Object.assign(document.createElement('canvas'), { width: TILE, height: TILE });
  /** On the board, in device pixels. Undefined while it shows nothing. */
  corner: { readonly x: number; readonly y: number } | undefined;
  private readonly image = new ImageData(TILE, TILE);
  private readonly pixels = new Uint32Array(this.image.data.buffer);
  private readonly shown = new Map<number, Uint32Array>();
  private hasChanged = false;

  moveTo(x: number, y: number): void {
    this.corner = { x, y };
    this.shown.clear();
    this.canvas.hidden = false;
    for (const [name, pixels] of Object.entries({ left: x, top: y, width: TILE, height: TILE }))
      this.canvas.style.setProperty(name, `${pixels / devicePixelRatio}px`);
  }

  putAway(): void {
    this.corner = undefined;
    this.canvas.hidden = true;
  }

  /** The cells that it shows, whole or in part. */
  area(side: number): Area {
    if (!this.corner) return { left: 0, top: 0, right: 0, bottom: 0 };
    const { x, y } = this.corner;
    const [left, top] = [Math.floor(x / side), Math.floor(y / side)];
    return { left, top, right: Math.ceil((x + TILE) / side), bottom: Math.ceil((y + TILE) / side) };
  }

  put(cell: number, picture: Uint32Array, side: number, boardX: number, boardY: number): void {
    if (!this.corner || this.shown.get(cell) === picture) return;
    this.shown.set(cell, picture);
    this.hasChanged = true;
    const { pixels } = this;
    const [left, top] = [boardX - this.corner.x, boardY - this.corner.y];
    const [first, end] = [Math.max(0, -left), Math.min(side, TILE - left)];
    for (let y = Math.max(0, -top); y < Math.min(side, TILE - top); y++) {
      for (let x = first; x < end; x++) pixels[(top + y) * TILE + left + x] = picture[y * side + x];
    }
  }

  flush(): void {
    if (this.hasChanged) this.canvas.getContext('2d', { alpha: false })?.putImageData(this.image, 0, 0);
    this.hasChanged = false;
  }
}
