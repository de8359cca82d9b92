/** The arithmetic of fitting a board into a tab and showing only the part in sight. */
import type { Grid } from '../../engine/shared/grid';
import { MAX_CELL_SIZE, MIN_CELL_SIZE } from '../../engine/shared/panelState';

export interface Room {
  readonly width: number;
  readonly height: number;
  /** Device pixels in a CSS pixel. */
  readonly density: number;
}

/** Below this a whole board is too small to play, so it scrolls at a comfortable size instead. */
const SMALLEST_FIT = 14;
const SCROLLING_SIZE = 24;
const LARGEST_FIT = 46;

/** Boards of up to this many cells are in the DOM whole. */
const ALWAYS_WHOLE = 600;

/** Cells drawn past each edge, so that a scroll does not show their arrival. */
const MARGIN = 2;

export const ZOOM_STEP = 1.15;

/** In CSS pixels, but always a whole number of device pixels, so that cells are crisp and equal. */
export function cellSizeFor(grid: Grid, room: Room, setting: number, zoom: number): number {
  const fit = Math.min(room.width / grid.width, room.height / grid.height);
  // A very large tab is seen from further away.
  const largest = Math.max(LARGEST_FIT, Math.min(room.width, room.height) / 20);
  const natural = setting > 0 ? setting : fit >= SMALLEST_FIT ? Math.min(fit, largest) : SCROLLING_SIZE;
  const size = Math.min(Math.max(natural * zoom, MIN_CELL_SIZE), MAX_CELL_SIZE);
  return Math.floor(size * room.density + 1e-6) / room.density;
}

export function isDrawnWhole(grid: Grid): boolean {
  return grid.width * grid.height <= ALWAYS_WHOLE;
}

export function linesFrom(first: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
}

/** Which of `count` rows or columns to draw, given the scroll position and the extent in sight. */
export function linesInSight(count: number, scroll: number, extent: number, cellSize: number): number[] {
  const first = Math.max(0, Math.floor(scroll / cellSize) - MARGIN);
  return linesFrom(first, Math.min(count, Math.ceil((scroll + extent) / cellSize) + MARGIN));
}

/** The nearest scroll position that shows a line together with its neighbours. */
export function scrollToShow(line: number, scroll: number, extent: number, cellSize: number): number {
  const margin = Math.min(cellSize, Math.max(0, (extent - cellSize) / 2));
  return Math.min(Math.max(scroll, (line + 1) * cellSize + margin - extent), line * cellSize - margin);
}
