import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusHome } from '../input/focus';
import { useStore } from '../store';
import { BackButton, Navigation, Toolbar } from './toolbar';

interface Props {
  readonly title: string;
  /** Controls at the head of the page. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** How far each sheet was scrolled, by its visit and its title. */
const scrolls = new Map<string, number>();

/** A screen of text and tables. When Escape leads back to it, it is scrolled as it was. */
export function Sheet({ title, aside, children }: Props): JSX.Element {
  const scroller = useRef<HTMLElement>(null);
  const { room, visit } = useStore('room', 'visit');
  const key = `${visit} ${title}`;
  useLayoutEffect(() => {
    const top = scrolls.get(key);
    if (top) scroller.current?.scrollTo(0, top);
    focusHome();
  }, []);
  const start = [<BackButton />, <h1>{title}</h1>];
  return (
    <>
      <header>
        <Toolbar width={room.width} start={start} end={<Navigation />} />
      </header>
      <main
        class="page"
        ref={scroller}
        tabIndex={0}
        aria-label={title}
        onScroll={({ currentTarget }) => scrolls.set(key, currentTarget.scrollTop)}
      >
        <div class="sheet">
          {aside && <div class="title">{aside}</div>}
          {children}
        </div>
      </main>
    </>
  );
}
