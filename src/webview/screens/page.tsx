import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Request } from '../../engine/shared/protocol';
import { Icon } from '../art/icon';
import { focusHome } from '../focus';
import { consume, useKeys } from '../hooks';
import { request } from '../host';

/** The bar that leads back to the board, and across to the other screens. Escape goes back too. */
export function Navigation({ current }: { readonly current?: Request }): JSX.Element {
  useKeys((event) => {
    if (event.key !== 'Escape') return;
    consume(event);
    request('showGame');
  });
  const tabs: [Request, string][] = [
    ['showLeaderboard', t('Leaderboard')],
    ['showStatistics', t('Statistics')],
    ['about', t('How to Play')],
  ];
  return (
    <nav class="toolbar" aria-label={t('Screens')}>
      <button
        class="tool"
        title={t('Back to the game (Escape)')}
        aria-label={t('Back to the game (Escape)')}
        onClick={() => request('showGame')}
      >
        <Icon name="back" />
        <span class="when-wide">{t('Back to the game')}</span>
      </button>
      <span class="spacer" />
      {tabs.map(([asks, name]) => (
        <button
          key={asks}
          class="tool tab"
          aria-current={asks === current ? 'page' : undefined}
          onClick={() => request(asks)}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}

interface Props {
  readonly current: Request;
  readonly title: string;
  /** Controls beside the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen of text and tables. */
export function Page({ current, title, aside, children }: Props): JSX.Element {
  useLayoutEffect(focusHome, []);
  return (
    <>
      <Navigation current={current} />
      <main class="page" tabIndex={0} aria-label={title} data-home>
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
