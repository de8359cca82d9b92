import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MousePath } from '../../engine/protocol/review';
import { countUpTo } from '../../engine/protocol/timeline';
import type { BoardView } from '../board/view';

const TRAIL_MS = 1500;

interface Props {
  readonly path: MousePath;
  readonly at: number;
  readonly view: BoardView;
}

/** The recorded pointer, and where it has just been. */
export function MouseTrail({ path, at, view }: Props): JSX.Element {
  const { element } = view;
  const [, setLayouts] = useState(0);
  useLayoutEffect(() => {
    const redraw = (): void => setLayouts((count) => count + 1);
    const observer = new ResizeObserver(redraw);
    observer.observe(element.children[0]);
    element.addEventListener('scroll', redraw);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', redraw);
    };
  }, [element]);

  const last = countUpTo(path.at, at) - 1;
  const points: string[] = [];
  for (let index = last; index >= 0 && (index === last || path.at[index] > at - TRAIL_MS); index--) {
    points.push(
      `${path.x[index] * view.cellSize - element.scrollLeft},${path.y[index] * view.cellSize - element.scrollTop}`,
    );
  }
  return (
    <svg class="trail" data-testid="mouse-path" aria-hidden="true">
      <polyline points={points.join(' ')} />
      {points.length > 0 && <path d={`M${points[0]}v15l4-3.6 2.6 5.8 2.4-1.1-2.6-5.6h5z`} />}
    </svg>
  );
}
