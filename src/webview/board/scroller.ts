import { cellAt, columnOf, rowOf, type Grid } from '../../engine/core/grid';

/** Columns and rows, from the first up to but not including the last. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

type Pointed = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** Lines counted as in sight past each edge, so that a slow scroll does not show their arrival. */
const MARGIN = 2;

/** Which part of a board its scrolling element shows, and where each cell is on the screen. */
export class Scroller {
  cellSize = 0;
  private grid: Grid = { width: 0, height: 0 };
  /** An element forgets its scroll position when it is taken out of the page. */
  private scroll = { left: 0, top: 0 };
  /** A place on the board, in cells, that the next zoom keeps under the pointer. */
  private anchor: (Point & Pointed) | undefined;

  constructor(private readonly element: HTMLElement) {
    element.addEventListener('scroll', () => this.noteScroll());
  }

  /** Starts on another board, from its top left corner. */
  rewind(grid: Grid): void {
    this.grid = grid;
    if (this.isScrolled) this.scrollTo(0, 0);
  }

  /** A `rescale` in the same task keeps the place under the pointer where it is. */
  anchorAt({ clientX, clientY }: Pointed): void {
    const { element, cellSize } = this;
    const box = element.getBoundingClientRect();
    const [x, y] = [clientX - box.left + element.scrollLeft, clientY - box.top + element.scrollTop];
    this.anchor = { clientX, clientY, x: x / cellSize, y: y / cellSize };
    // At the zoom's limit no resize follows, so the anchor is cleared before a later zoom by key can use it.
    setTimeout(() => (this.anchor = undefined));
  }

  /** Once the board has its new size, puts the anchor back where it was, or else the middle of what was in sight. */
  rescale(cellSize: number): 'anchored' | 'centred' {
    const { element, anchor, scroll } = this;
    const scale = cellSize / (this.cellSize || cellSize);
    this.cellSize = cellSize;
    this.anchor = undefined;
    if (anchor && scale !== 1) {
      const { left, top } = element.getBoundingClientRect();
      this.scrollTo(anchor.x * cellSize + left - anchor.clientX, anchor.y * cellSize + top - anchor.clientY);
      return 'anchored';
    }
    const keep = (offset: number, extent: number): number =>
      offset && (offset + extent / 2) * scale - extent / 2;
    if (this.isScrolled)
      this.scrollTo(keep(scroll.left, element.clientWidth), keep(scroll.top, element.clientHeight));
    return 'centred';
  }

  reveal(cell: number): void {
    const { element, grid, cellSize } = this;
    if (!element.isConnected) return;
    this.scrollTo(
      scrollToShow(columnOf(grid, cell), element.scrollLeft, element.clientWidth, cellSize),
      scrollToShow(rowOf(grid, cell), element.scrollTop, element.clientHeight, cellSize),
    );
  }

  inSight(): Area {
    const { element, grid, scroll, cellSize } = this;
    const [left, right] = linesInSight(grid.width, scroll.left, element.clientWidth, cellSize);
    const [top, bottom] = linesInSight(grid.height, scroll.top, element.clientHeight, cellSize);
    return { left, top, right, bottom };
  }

  /** Finds the cell by position and not by element, so that a click between two cells still hits one. */
  cellAtPoint(pointer: Pointed): number | undefined {
    const { element, cellSize } = this;
    const box = element.getBoundingClientRect();
    const [x, y] = [pointer.clientX - box.left, pointer.clientY - box.top];
    if (x < 0 || y < 0 || x >= element.clientWidth || y >= element.clientHeight) return undefined;
    const column = Math.floor((x + element.scrollLeft) / cellSize);
    return cellAt(this.grid, column, Math.floor((y + element.scrollTop) / cellSize));
  }

  /** The point is measured from the top left corner of what is in sight. */
  centreOf(cell: number): Point {
    const { grid, cellSize, scroll } = this;
    const [column, row] = [columnOf(grid, cell), rowOf(grid, cell)];
    return { x: (column + 0.5) * cellSize - scroll.left, y: (row + 0.5) * cellSize - scroll.top };
  }

  /** This is worked out, since asking the element would force a layout. */
  private get isScrolled(): boolean {
    return this.scroll.left > 0 || this.scroll.top > 0;
  }

  private scrollTo(left: number, top: number): void {
    this.scroll = { left, top };
    this.element.scrollTo(this.scroll);
    this.noteScroll();
  }

  private noteScroll(): void {
    const { isConnected, scrollLeft, scrollTop } = this.element;
    if (isConnected) this.scroll = { left: scrollLeft, top: scrollTop };
  }
}

/** The cells of an area that are on the board, in reading order. */
export function cellsIn(grid: Grid, { left, top, right, bottom }: Area): number[] {
  const cells: number[] = [];
  for (let row = top; row < Math.min(bottom, grid.height); row++)
    for (let column = left; column < Math.min(right, grid.width); column++)
      cells.push(row * grid.width + column);
  return cells;
}

/** The first of `count` rows or columns that is in sight, and the one after the last. */
export function linesInSight(
  count: number,
  scroll: number,
  extent: number,
  cellSize: number,
): [number, number] {
  return [
    Math.max(0, Math.floor(scroll / cellSize) - MARGIN),
    Math.min(count, Math.ceil((scroll + extent) / cellSize) + MARGIN),
  ];
}

/** The nearest scroll position that shows a line together with its neighbours. */
export function scrollToShow(line: number, scroll: number, extent: number, cellSize: number): number {
  const margin = Math.min(cellSize, Math.max(0, (extent - cellSize) / 2));
  return Math.min(Math.max(scroll, (line + 1) * cellSize + margin - extent), line * cellSize - margin);
}
