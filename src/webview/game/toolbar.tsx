import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { isOver } from '../../engine/shared/face';
import type { Snapshot } from '../../engine/shared/protocol';
import { Icon } from '../art/icon';
import { IconButton } from '../controls';
import { Navigation } from '../screens/sheet';
import { useStore } from '../store';
import { ask } from '../vscodeApi';
import { boardName } from '../words/format';

/** Which board this is, and the ways to another. */
export function BoardChoice({ game: { origin, size, noGuess } }: { readonly game: Snapshot }): JSX.Element {
  const { settings, assisted } = useStore('settings', 'assisted');
  const name = origin === 'daily' ? t("Today's Board") : boardName(size);
  // The toggle is the setting, so say when the board on the table is not what it shows.
  const differs = origin === 'random' && noGuess !== settings.noGuess;
  const kind = noGuess ? t('No-guess board') : t('Ordinary board');
  const badge = assisted || origin === 'shared' ? t('Unranked') : differs && kind;
  return (
    <>
      <button
        class="tool board-name"
        title={t('Choose a board')}
        aria-label={t('{0}: choose another board', name)}
        onClick={() => ask('chooseBoard')}
      >
        <span>{name}</span>
        <Icon name="down" />
      </button>
      <button
        class="tool"
        title={t('No-guess boards can be finished by logic alone')}
        aria-label={t('No-guess')}
        aria-pressed={settings.noGuess}
        onClick={() => ask('toggleNoGuess')}
      >
        <Icon name="noGuess" />
        <span class="when-wide">{t('No-guess')}</span>
      </button>
      {badge && <span class="badge">{badge}</span>}
    </>
  );
}

export function GameTools({ onFlagMode }: { readonly onFlagMode: () => void }): JSX.Element {
  const { flagMode, oddsOn, status, pause } = useStore('flagMode', 'oddsOn', 'status', 'pause');
  const over = isOver(status);
  return (
    <>
      <IconButton
        icon="flag"
        label={t('Flag mode: swap the buttons (\\)')}
        pressed={flagMode}
        onClick={onFlagMode}
      />
      <IconButton
        icon="hint"
        label={t('Hint (/). Makes the game unranked')}
        disabled={over}
        onClick={() => ask('hint')}
      />
      <IconButton
        icon="odds"
        label={t('Odds (.). Makes the game unranked')}
        pressed={oddsOn}
        disabled={over}
        onClick={() => ask('toggleOdds')}
      />
      <IconButton
        icon={pause ? 'play' : 'pause'}
        label={pause ? t('Resume') : t('Pause (Escape)')}
        disabled={status !== 'playing'}
        onClick={() => ask('pause')}
      />
      <span class="divider when-wide" />
      <Navigation />
    </>
  );
}
