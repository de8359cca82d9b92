import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../engine/shared/grid';
import { MAX_CELL_SIZE, MIN_CELL_SIZE } from '../../engine/shared/panelState';
import { settleFocus } from '../focus';
import { onMessage } from '../host';
import type { BoardView } from './view';
import { ZOOM_STEP, cellSizeFor, type Room } from './viewport';

interface Props {
  readonly view: BoardView;
  readonly grid: Grid;
  /** The `cellSize` setting. */
  readonly cellSize: number;
  /** Pixels kept free under the board, so that what appears there moves nothing. */
  readonly reserve: number;
  /** The displays and the face. */
  readonly header: ComponentChildren;
  /** Drawn over the cells. */
  readonly overlay?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame's padding and border, and the least space around it. */
const FRAME = 9;
const MARGIN = 6;

/** The bars above and below the game. With this first guess the board is laid out once, and measuring only confirms it. */
const BARS = 62;

/** Lays out a board with its header above and its messages below, and fits it to the tab. */
export function Stage({ view, grid, cellSize, reserve, header, overlay, children }: Props): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  const [space, setSpace] = useState<Room>({
    width: innerWidth,
    height: innerHeight - BARS,
    density: devicePixelRatio,
  });
  const zoom = useZoom(view, grid);

  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return undefined;
    field.current?.prepend(view.element);
    const measure = (): void => {
      const now = { width: element.clientWidth, height: element.clientHeight, density: devicePixelRatio };
      setSpace((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    // A change of zoom or of monitor may leave the size in CSS pixels as it was.
    addEventListener('resize', measure);
    return () => {
      observer.disconnect();
      removeEventListener('resize', measure);
    };
  }, [view]);

  const headerHeight = Math.round(Math.min(Math.max(Math.min(space.width, space.height) / 14, 38), 110));
  // In a low tab the board comes first, and the messages scroll.
  const below = Math.round(reserve * Math.min(1, space.height / 600));
  const room = {
    width: space.width - 2 * (FRAME + MARGIN),
    height: Math.max(space.height - headerHeight - 3 * FRAME - MARGIN - below, 3 * MIN_CELL_SIZE),
    density: space.density,
  };
  const size = cellSizeFor(grid, room, cellSize, zoom);

  useLayoutEffect(() => {
    const { style } = view.element;
    style.maxWidth = `${room.width}px`;
    style.maxHeight = `${room.height}px`;
    style.overflow = grid.width * size <= room.width && grid.height * size <= room.height ? 'hidden' : 'auto';
    view.resize(size);
    settleFocus();
  }, [grid.width, grid.height, size, room.width, room.height]);

  const hair = Math.max(1, Math.floor(devicePixelRatio)) / devicePixelRatio;
  return (
    <div
      class="stage"
      ref={stage}
      style={{ '--header': `${headerHeight}px`, '--reserve': `${below}px`, '--hair': `${hair}px` }}
    >
      <div class="frame">
        <div class="header">{header}</div>
        {/* VS Code shows no menu of its own for an event that was handled. */}
        <div
          class="field"
          ref={field}
          data-roomy={size >= 30 || undefined}
          onContextMenu={(event) => event.preventDefault()}
        >
          <div class="overlay">{overlay}</div>
        </div>
      </div>
      {children}
    </div>
  );
}

/** The zoom set by keys, Ctrl+wheel or a pinch. It goes back to 1 for a board of another size. */
function useZoom(view: BoardView, grid: Grid): number {
  const [zoom, setZoom] = useState(1);
  useLayoutEffect(() => {
    setZoom(1);
    const zoomBy = (factor: number): void => {
      const isAtLimit = factor > 1 ? view.cellSize >= MAX_CELL_SIZE - 1 : view.cellSize <= MIN_CELL_SIZE;
      if (!isAtLimit) setZoom((before) => before * factor);
    };
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(ZOOM_STEP ** Math.min(Math.max(-event.deltaY / 30, -1), 1));
    };
    view.element.addEventListener('wheel', onWheel, { passive: false });
    const stopListening = onMessage((message) => {
      if (message.type !== 'action') return;
      if (message.action === 'zoomIn') zoomBy(ZOOM_STEP);
      if (message.action === 'zoomOut') zoomBy(1 / ZOOM_STEP);
      if (message.action === 'zoomReset') setZoom(1);
    });
    return () => {
      view.element.removeEventListener('wheel', onWheel);
      stopListening();
    };
  }, [view, grid.width, grid.height]);
  return zoom;
}
