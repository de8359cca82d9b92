import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../engine/shared/grid';
import { MAX_CELL_SIZE, MIN_CELL_SIZE } from '../../engine/shared/panelState';
import { useCommands } from '../dispatcher';
import { focusHome, isTextField, settleFocus } from '../focus';
import { store, useStore } from '../store';
import type { BoardView } from './view';
import { ZOOM_STEP, cellSizeFor, type Room } from './viewport';

interface Props {
  readonly view: BoardView;
  readonly grid: Grid;
  /** The start of the toolbar: the way back, and what this board is. */
  readonly toolbar: ComponentChildren;
  /** The end of the toolbar: icon buttons, then the way to the other screens. */
  readonly tools?: ComponentChildren;
  /** The displays and the face. */
  readonly header?: ComponentChildren;
  /** Drawn over the cells. */
  readonly overlay?: ComponentChildren;
  /** Controls that stay in reach while the words scroll. */
  readonly footer?: ComponentChildren;
  /** The words. */
  readonly children: ComponentChildren;
}

/** The frame's padding and border, and the least space around it. */
const FRAME = 9;
const MARGIN = 6;

/** The toolbar and the build line. */
const BARS = 62;

/** Lays out a board with its toolbar, its header and its words, and fits it to the tab. */
export function Stage({ view, grid, toolbar, tools, header, overlay, footer, children }: Props): JSX.Element {
  const { settings } = useStore('settings');
  const field = useRef<HTMLDivElement>(null);
  const space = useSpace();
  const zoom = useZoom(view, grid);

  useLayoutEffect(() => field.current?.prepend(view.element), [view]);

  const headerHeight = Math.round(Math.min(Math.max(Math.min(space.width, space.height) / 14, 38), 110));
  // In a low tab the board comes first, and the words scroll.
  const below = Math.round((footer ? 196 : 136) * Math.min(1, space.height / 600));
  const room = {
    width: space.width - 2 * (FRAME + MARGIN),
    height: Math.max(space.height - headerHeight - 3 * FRAME - MARGIN - below, 3 * MIN_CELL_SIZE),
    density: space.density,
  };
  const size = cellSizeFor(grid, room, settings.cellSize, zoom);

  useLayoutEffect(() => {
    const { style } = view.element;
    style.maxWidth = `${room.width}px`;
    style.maxHeight = `${room.height}px`;
    style.overflow = grid.width * size <= room.width && grid.height * size <= room.height ? 'hidden' : 'auto';
    view.resize(size);
    if (store.state.start === view.cursor) view.scrollTo(view.cursor);
    settleFocus();
  }, [grid.width, grid.height, size, room.width, room.height]);

  const hair = Math.max(1, Math.floor(devicePixelRatio)) / devicePixelRatio;
  return (
    <>
      <div class="toolbar" role="group" aria-label={t('Toolbar')} onClick={returnFocusToBoard}>
        {toolbar}
        <span class="spacer" />
        {tools}
      </div>
      <div
        class="stage"
        style={{ '--header': `${headerHeight}px`, '--reserve': `${below}px`, '--hair': `${hair}px` }}
        onClick={returnFocusToBoard}
      >
        <div class="frame">
          {header && <div class="header">{header}</div>}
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
        <section class="messages" aria-label={t('Messages')} tabIndex={0}>
          {footer}
          {children}
        </section>
      </div>
    </>
  );
}

/** The stage has the whole page but for its bars, so the board is laid out once, with nothing measured. */
function useSpace(): Room {
  const read = (): Room => ({ width: innerWidth, height: innerHeight - BARS, density: devicePixelRatio });
  const [space, setSpace] = useState(read);
  useLayoutEffect(() => {
    const onResize = (): void => setSpace(read);
    addEventListener('resize', onResize);
    return () => removeEventListener('resize', onResize);
  }, []);
  return space;
}

/** The zoom set by keys, Ctrl+wheel or a pinch. */
function useZoom(view: BoardView, grid: Grid): number {
  const key = `${store.state.screen.name} ${grid.width}x${grid.height}`;
  const setZoom = (zoom: number): void => store.update({ zooms: { ...store.state.zooms, [key]: zoom } });
  const zoomBy = (steps: number): void => {
    const isAtLimit = steps > 0 ? view.cellSize >= MAX_CELL_SIZE - 1 : view.cellSize <= MIN_CELL_SIZE;
    if (!isAtLimit) setZoom((store.state.zooms[key] ?? 1) * ZOOM_STEP ** steps);
  };
  useCommands((command) => {
    if (command === 'zoomIn' || command === 'zoomOut') zoomBy(command === 'zoomIn' ? 1 : -1);
    if (command === 'zoomReset') setZoom(1);
    return command.startsWith('zoom');
  });
  view.element.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.min(Math.max(-event.deltaY / 30, -1), 1));
  };
  return useStore('zooms').zooms[key] ?? 1;
}

/** After a click on a button, the keys should still play. */
function returnFocusToBoard({ detail, target }: MouseEvent): void {
  const isKept = isTextField(target) || target instanceof HTMLSelectElement || !getSelection()?.isCollapsed;
  if (detail > 0 && !isKept) focusHome();
}
