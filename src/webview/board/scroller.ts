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
  /** An element forgets its scroll position when it is taken out of the page. */
  private scroll = { left: 0, top: 0 };
  /** A place on the board, in cells, that the next zoom keeps under the pointer. */
  private anchor: (Point & Pointed) | undefined;

  constructor(private readonly element: HTMLElement) {
    element.addEventListener('scroll', () => this.noteScroll());
  }

  rewind(): void {
    if (this.isScrolled) this.scrollTo(0, 0);
  }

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

  reveal(grid: Grid, cell: number): void {
    const { element, cellSize } = this;
    if (!element.isConnected) return;
    this.scrollTo(
      scrollToShow(columnOf(grid, cell), element.scrollLeft, element.clientWidth, cellSize),
      scrollToShow(rowOf(grid, cell), element.scrollTop, element.clientHeight, cellSize),
    );
  }

  inSight(grid: Grid): Area {
    const { element, scroll, cellSize } = this;
    const [left, right] = linesInSight(grid.width, scroll.left, element.clientWidth, cellSize);
    const [top, bottom] = linesInSight(grid.height, scroll.top, element.clientHeight, cellSize);
    return { left, top, right, bottom };
  }

  cellAtPoint(grid: Grid, clientX: number, clientY: number): number | undefined {
    const { element, cellSize } = this;
    const box = element.getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top];
    if (x < 0 || y < 0 || x >= element.clientWidth || y >= element.clientHeight) return undefined;
    return cellAt(
      grid,
      Math.floor((x + element.scrollLeft) / cellSize),
      Math.floor((y + element.scrollTop) / cellSize),
    );
  }

  centreOf(grid: Grid, cell: number): Point {
    const { cellSize, scroll } = this;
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
