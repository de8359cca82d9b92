/** Shares a page out between a board, its header, its toolbar and its words. The board comes first. */
import { cellCount, type Grid } from '../../engine/core/grid';
import { MAX_CELL_SIZE, MIN_CELL_SIZE } from '../../engine/protocol/panelState';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The whole page, in CSS pixels. */
export interface Room extends Size {
  /** Device pixels in a CSS pixel. */
  readonly density: number;
}

export interface Contents {
  readonly grid: Grid;
  readonly hasHeader: boolean;
  readonly hasFooter: boolean;
  /** The `cellSize` setting: pixels, or 0 to fit. */
  readonly cellSize: number;
  readonly zoom: number;
}

interface Arrangement {
  readonly toolbar: 'above' | 'beside';
  readonly header: 'above' | 'toolbar';
  readonly words: 'below' | 'beside';
  /** The least height of words that are below. */
  readonly wordsHeight?: number;
  /** From the outside of the frame to the cells. Half as much again is kept free around it. */
  readonly inset: number;
  /** This arrangement is chosen only to reach cells up to this size. */
  readonly upTo: 'largest' | 'comfortable' | 'small' | 'smallest';
}

export interface Fit extends Pick<Arrangement, 'toolbar' | 'header' | 'words' | 'inset'> {
  /** In CSS pixels, but always a whole number of device pixels, so that cells are crisp and equal. */
  readonly cellSize: number;
  /** Whether the board scrolls for lack of room, and not by the player's choice. */
  readonly isCramped: boolean;
  /** The most room that the cells can take before they scroll. */
  readonly viewport: Size;
  readonly headerHeight: number;
  /** The frame, from the left of the page and from under a toolbar that is above it. */
  readonly frame: Size & { readonly left: number; readonly top: number };
}

/** The style sheets use these same three heights. */
export const TOOLBAR_HEIGHT = 32;
export const BUILD_LINE_HEIGHT = 24;
export const FOOTER_HEIGHT = 72;

const SCROLLBAR = 15;
const THREE_LINES = 72;
const WORDS_WIDTH = { least: 200, withFooter: 228, good: 346, goodWithFooter: 420, withToolbar: 640 };
const GOOD_WORDS_HEIGHT = 220;

/** The width of the displays and the face, in header heights. */
export const HEADER_ASPECT = 5;
const HEADER_IN_TOOLBAR = { height: 28, leastToolbar: 380 };

/** A board that is larger than Hard and can't be whole anyway scrolls at this size. */
const SCROLLING_SIZE = 24;
const HARD_CELLS = 480;

/** The most pleasant first. Each later one gives something up for larger cells, or for a board that is whole. */
const ARRANGEMENTS: readonly Arrangement[] = [
  { toolbar: 'above', header: 'above', words: 'below', wordsHeight: 136, inset: 9, upTo: 'largest' },
  { toolbar: 'above', header: 'above', words: 'below', wordsHeight: 104, inset: 7, upTo: 'comfortable' },
  { toolbar: 'above', header: 'above', words: 'beside', inset: 7, upTo: 'comfortable' },
  { toolbar: 'above', header: 'toolbar', words: 'beside', inset: 4, upTo: 'comfortable' },
  { toolbar: 'above', header: 'above', words: 'below', inset: 4, upTo: 'comfortable' },
  { toolbar: 'above', header: 'toolbar', words: 'below', inset: 4, upTo: 'comfortable' },
  { toolbar: 'beside', header: 'toolbar', words: 'beside', inset: 4, upTo: 'small' },
  { toolbar: 'above', header: 'toolbar', words: 'beside', inset: 0, upTo: 'smallest' },
  { toolbar: 'above', header: 'above', words: 'below', wordsHeight: 56, inset: 0, upTo: 'smallest' },
  { toolbar: 'above', header: 'toolbar', words: 'below', wordsHeight: 56, inset: 0, upTo: 'smallest' },
  { toolbar: 'beside', header: 'toolbar', words: 'beside', inset: 0, upTo: 'smallest' },
];

/**
 * The cells are as large as any arrangement allows, and the first arrangement that holds them is taken.
 * No arrangement has more space in less room, so less room never makes the cells larger.
 * Neither the words nor the zoom decide the arrangement, so nothing jumps during a game.
 */
export function fit(room: Room, contents: Contents): Fit {
  const { grid, cellSize: setting, zoom } = contents;
  const snap = (size: number): number => Math.floor(size * room.density + 1e-6) / room.density;
  const options = ARRANGEMENTS.flatMap((arrangement) => {
    const viewport = viewportIn(room, arrangement, contents);
    const whole = viewport && Math.min(viewport.width / grid.width, viewport.height / grid.height);
    return whole === undefined || !viewport ? [] : [{ arrangement, viewport, whole }];
  });
  const limits = {
    // A very large tab allows larger cells, since it is seen from further away.
    largest: Math.max(46, Math.min(room.width, room.height) / 24),
    comfortable: Math.min(Math.max(300 / grid.height, 24), 34),
    small: 16,
    smallest: MIN_CELL_SIZE,
  };
  const best = Math.max(
    ...options.map(({ arrangement, whole }) => Math.min(whole, limits[arrangement.upTo])),
  );
  const isCramped = setting === 0 && best < MIN_CELL_SIZE;
  const isLarge = cellCount(grid) > HARD_CELLS;
  const scrolling = isLarge ? SCROLLING_SIZE : MIN_CELL_SIZE;
  const natural = snap(setting || (isCramped ? scrolling : best));

  const inSight = ({ viewport }: (typeof options)[number]): number =>
    Math.min(viewport.width, grid.width * natural) * Math.min(viewport.height, grid.height * natural);
  // Where it must scroll, a few cells in sight are given up for a more pleasant arrangement.
  const enough = Math.max(...options.map(inSight)) * (isLarge ? 0.75 : 0.95);
  const { arrangement, viewport } =
    options.find(({ whole }) => whole >= natural) ??
    options.find((option) => inSight(option) >= enough) ??
    options[0];
  const cellSize =
    zoom === 1 ? natural : snap(Math.min(Math.max(natural * zoom, MIN_CELL_SIZE), MAX_CELL_SIZE));
  return {
    ...arrangement,
    cellSize,
    isCramped,
    viewport,
    ...place(room, arrangement, contents, viewport, cellSize),
  };
}

/** What is left for the cells, or undefined where the page is too narrow for the arrangement. */
function viewportIn(room: Room, arrangement: Arrangement, contents: Contents): Size | undefined {
  const { toolbar, header, words, inset } = arrangement;
  const aside = widthBeside(arrangement, contents);
  const width = room.width - 3 * inset - aside;
  const hasHeaderAbove = contents.hasHeader && header === 'above';
  const isTooNarrow =
    (header === 'toolbar' && room.width < HEADER_IN_TOOLBAR.leastToolbar) ||
    (words === 'beside' && width < (hasHeaderAbove ? HEADER_ASPECT * 32 : 9 * MIN_CELL_SIZE));
  if (isTooNarrow) return undefined;
  const bars = BUILD_LINE_HEIGHT + (toolbar === 'above' ? TOOLBAR_HEIGHT : 0);
  const above = hasHeaderAbove ? tallestHeader(room) + Math.max(inset, 2) : 0;
  const height = room.height - bars - 3 * inset - above - heightBelow(arrangement, contents);
  return { width: Math.max(width, 3 * MIN_CELL_SIZE), height: Math.max(height, 3 * MIN_CELL_SIZE) };
}

/** The frame is in the middle, as far as that leaves the words a good share. */
function place(
  room: Room,
  arrangement: Arrangement,
  contents: Contents,
  viewport: Size,
  cellSize: number,
): Pick<Fit, 'headerHeight' | 'frame'> {
  const { toolbar, header, words, inset } = arrangement;
  const [across, down] = [contents.grid.width * cellSize, contents.grid.height * cellSize];
  const cells = {
    width: Math.min(across + (down > viewport.height ? SCROLLBAR : 0), viewport.width),
    height: Math.min(down + (across > viewport.width ? SCROLLBAR : 0), viewport.height),
  };
  const headerAbove = Math.floor(Math.min(tallestHeader(room), viewport.width / HEADER_ASPECT));
  const hasHeaderAbove = contents.hasHeader && header === 'above';
  const width = Math.max(cells.width, hasHeaderAbove ? HEADER_ASPECT * headerAbove : 0) + 2 * inset;
  const height = cells.height + (hasHeaderAbove ? headerAbove + Math.max(inset, 2) : 0) + 2 * inset;

  const spareWidth = room.width - width;
  const spareHeight = room.height - BUILD_LINE_HEIGHT - (toolbar === 'above' ? TOOLBAR_HEIGHT : 0) - height;
  const goodWidth =
    toolbar === 'beside'
      ? WORDS_WIDTH.withToolbar
      : contents.hasFooter
        ? WORDS_WIDTH.goodWithFooter
        : WORDS_WIDTH.good;
  const goodHeight = GOOD_WORDS_HEIGHT + (contents.hasFooter ? FOOTER_HEIGHT : 0);
  const left = words === 'below' ? spareWidth / 2 : Math.min(spareWidth / 2, spareWidth - goodWidth);
  // In a side bar, everything starts from the top.
  const share = room.width < HEADER_IN_TOOLBAR.leastToolbar ? 0 : 0.37;
  const top =
    words === 'below'
      ? Math.min(spareHeight * share, spareHeight - goodHeight)
      : Math.min(spareHeight / 2, spareHeight + height - goodHeight);
  const edge = (offset: number): number => Math.floor(Math.max(offset, inset / 2));
  return {
    headerHeight: header === 'above' ? headerAbove : HEADER_IN_TOOLBAR.height,
    frame: { left: edge(left), top: edge(top), width, height },
  };
}

function widthBeside({ toolbar, words }: Arrangement, { hasFooter }: Contents): number {
  if (toolbar === 'beside') return HEADER_IN_TOOLBAR.leastToolbar;
  return words === 'below' ? 0 : hasFooter ? WORDS_WIDTH.withFooter : WORDS_WIDTH.least;
}

function heightBelow({ words, wordsHeight = THREE_LINES }: Arrangement, { hasFooter }: Contents): number {
  return words === 'beside' ? 0 : wordsHeight + (hasFooter ? FOOTER_HEIGHT : 0);
}

function tallestHeader(room: Room): number {
  return Math.floor(Math.min(Math.max(room.height / 17, 30), 110));
}
