import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../engine/core/grid';
import { MAX_CELL_SIZE, MIN_CELL_SIZE } from '../../engine/protocol/panelState';
import { TextButton } from './controls';
import { useCommands } from '../input/dispatcher';
import { focusHome, isTextField, settleFocus } from '../input/focus';
import { store, useStore } from '../store';
import { Toolbar } from './toolbar';
import { HEADER_ASPECT, fit } from '../board/fit';
import type { BoardView } from '../board/view';
import { WordsColumn } from './wordsColumn';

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
  /** The text beside or below the board. */
  readonly children: ComponentChildren;
}

const ZOOM_STEP = 1.15;

/** A board with its toolbar, its header and its words, laid out as `fit` says. It never measures the page. */
export function Stage({ view, grid, toolbar, tools, header, overlay, footer, children }: Props): JSX.Element {
  const { settings, room, place } = useStore('settings', 'room', 'place');
  const field = useRef<HTMLDivElement>(null);
  const zoom = useZoom(view, grid);
  const layout = fit(room, {
    grid,
    hasHeader: !!header,
    hasFooter: !!footer,
    cellSize: settings.cellSize,
    zoom,
  });
  const { cellSize, viewport, frame, headerHeight } = layout;

  useLayoutEffect(() => field.current?.prepend(view.element, view.effects.element), [view]);
  useLayoutEffect(() => {
    const { style } = view.element;
    const isWhole = grid.width * cellSize <= viewport.width && grid.height * cellSize <= viewport.height;
    style.maxWidth = `${viewport.width}px`;
    style.maxHeight = `${viewport.height}px`;
    style.overflow = isWhole ? 'hidden' : 'auto';
    view.resize(cellSize);
    if (!isWhole && store.state.start === view.cursor) view.scrollTo(view.cursor);
    settleFocus();
  }, [view, grid.width, grid.height, cellSize, viewport.width, viewport.height, room.density]);

  const displays = header && <div class="header">{header}</div>;
  const isAside = layout.toolbar === 'beside';
  const middle = {
    content: displays,
    width: HEADER_ASPECT * headerHeight,
    centre: isAside ? 0 : frame.left + frame.width / 2,
  };
  return (
    <div
      class="stage"
      data-toolbar={layout.toolbar}
      data-words={layout.words}
      style={{
        '--header': `${headerHeight}px`,
        '--inset': `${layout.inset}px`,
        '--left': `${frame.left}px`,
        '--top': `${frame.top}px`,
      }}
      onClick={returnFocusToBoard}
    >
      <Toolbar
        width={room.width - (isAside ? frame.left + frame.width : 0)}
        start={toolbar}
        middle={displays && layout.header === 'toolbar' ? middle : undefined}
        end={tools}
      />
      <div class="frame">
        {layout.header === 'above' && displays}
        <div class="field" ref={field}>
          <div class="overlay">{overlay}</div>
        </div>
      </div>
      <div class="aside">
        {footer}
        <WordsColumn>
          {children}
          {layout.isCramped && place === 'sideBar' && (
            <p class="line">
              <span class="quiet">{t('This board needs more room.')}</span>
              <TextButton label={t('Open it in the editor')} does="moveToEditor" />
            </p>
          )}
        </WordsColumn>
      </div>
    </div>
  );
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
  useLayoutEffect(() => {
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      view.scroller.anchorAt(event);
      zoomBy(Math.min(Math.max(-event.deltaY / 30, -1), 1));
    };
    view.element.addEventListener('wheel', onWheel, { passive: false });
    return () => view.element.removeEventListener('wheel', onWheel);
  }, [view, key]);
  return useStore('zooms').zooms[key] ?? 1;
}

/** After a click on a button, the keys should still play. */
function returnFocusToBoard({ detail, target }: MouseEvent): void {
  const isKept = isTextField(target) || target instanceof HTMLSelectElement || !getSelection()?.isCollapsed;
  if (detail > 0 && !isKept) focusHome();
}
