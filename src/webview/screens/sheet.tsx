import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../controls';
import { useKeys } from '../dispatcher';
import { focusHome } from '../focus';
import { store } from '../store';
import { ask } from '../vscodeApi';

/** Leads to where the player came from, as Escape does. */
export function BackButton(): JSX.Element {
  useKeys(({ key }) => {
    if (key === 'Escape') ask('back');
    return key === 'Escape';
  });
  return <IconButton icon="back" label={t('Back (Escape)')} onClick={() => ask('back')} />;
}

/** The ways to the other screens. */
export function Navigation(): JSX.Element {
  return (
    <>
      <IconButton icon="leaderboard" label={t('Leaderboard')} onClick={() => ask('showLeaderboard')} />
      <IconButton icon="statistics" label={t('Statistics')} onClick={() => ask('showStatistics')} />
      <IconButton icon="settings" label={t('Settings')} onClick={() => ask('openSettings')} />
      <IconButton icon="help" label={t('How to Play')} onClick={() => ask('about')} />
    </>
  );
}

interface Props {
  readonly title: string;
  /** Controls beside the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen of text and tables. After a review that was opened from it, it is scrolled as it was. */
export function Sheet({ title, aside, children }: Props): JSX.Element {
  const scroller = useRef<HTMLElement>(null);
  const { screen, sheetScroll } = store.state;
  useLayoutEffect(() => {
    if (sheetScroll) scroller.current?.scrollTo(0, sheetScroll.top);
    focusHome();
  }, []);
  return (
    <>
      <header class="toolbar">
        <BackButton />
        <span class="spacer" />
        <Navigation />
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
          <div class="title">
            <h1>{title}</h1>
            {aside}
          </div>
          {children}
        </div>
      </main>
    </>
  );
}
