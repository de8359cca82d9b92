import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusHome } from '../input/focus';
import { store, useStore } from '../store';
import { BackButton, Navigation, Toolbar } from './toolbar';

interface Props {
  readonly title: string;
  /** Controls at the head of the page. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen of text and tables. After a review that was opened from it, it is scrolled as it was. */
export function Sheet({ title, aside, children }: Props): JSX.Element {
  const scroller = useRef<HTMLElement>(null);
  const { room } = useStore('room');
  const { screen, sheetScroll } = store.state;
  useLayoutEffect(() => {
    if (sheetScroll) scroller.current?.scrollTo(0, sheetScroll.top);
    focusHome();
  }, []);
  return (
    <>
      <header>
        <Toolbar
          width={room.width}
          start={
            <>
              <BackButton />
              <h1>{title}</h1>
            </>
          }
          end={<Navigation foldsUnder={300} />}
        />
      </header>
      <main
        class="page"
        ref={scroller}
        tabIndex={0}
        aria-label={title}
        data-home
        onScroll={({ currentTarget }) =>
          store.update({ sheetScroll: { screen: screen.name, top: currentTarget.scrollTop } })
        }
      >
        <div class="sheet">
          {aside && <div class="title">{aside}</div>}
          {children}
        </div>
      </main>
    </>
  );
}
