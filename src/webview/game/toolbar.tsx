import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { isOver } from '../../engine/shared/face';
import type { PanelState } from '../../engine/shared/panelState';
import { Icon } from '../art/icon';
import { IconButton } from '../controls';
import { request } from '../host';
import { boardName } from '../words/format';
import type { LiveGame } from './liveGame';

interface Props {
  readonly state: PanelState;
  readonly game: LiveGame;
  readonly flagMode: boolean;
  readonly onFlagMode: () => void;
}

export function Toolbar({ state, game, flagMode, onFlagMode }: Props): JSX.Element {
  const { origin, size, noGuess } = game.snapshot;
  const name = origin === 'daily' ? t("Today's Board") : boardName(size);
  const over = isOver(game.status);
  // The toggle is the setting, so say when the board on the table is not what it shows.
  const differs = origin === 'random' && noGuess !== state.look.noGuess;
  const badge =
    state.assisted || origin === 'shared'
      ? t('Unranked')
      : !differs
        ? ''
        : noGuess
          ? t('No-guess board')
          : t('Ordinary board');
  return (
    <div class="toolbar" role="group" aria-label={t('Toolbar')}>
      <button
        class="tool board-name"
        title={t('Choose a board')}
        aria-label={t('{0}: choose another board', name)}
        onClick={() => request('chooseBoard')}
      >
        <span>{name}</span>
        <Icon name="down" />
      </button>
      <button
        class="tool"
        title={t('No-guess boards can be finished by logic alone')}
        aria-label={t('No-guess')}
        aria-pressed={state.look.noGuess}
        onClick={() => request('toggleNoGuess')}
      >
        <Icon name="noGuess" />
        <span class="when-wide">{t('No-guess')}</span>
      </button>
      <span class="spacer">{badge && <span class="badge">{badge}</span>}</span>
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
        onClick={() => request('hint')}
      />
      <IconButton
        icon="odds"
        label={t('Odds (.). Makes the game unranked')}
        pressed={state.oddsOn}
        disabled={over}
        onClick={() => request('toggleOdds')}
      />
      <IconButton
        icon={game.pause ? 'play' : 'pause'}
        label={game.pause ? t('Resume') : t('Pause (Escape)')}
        disabled={game.status !== 'playing'}
        onClick={() => request(game.pause ? 'resume' : 'pause')}
      />
      <span class="divider when-wide" />
      <IconButton icon="leaderboard" label={t('Leaderboard')} onClick={() => request('showLeaderboard')} />
      <IconButton icon="statistics" label={t('Statistics')} onClick={() => request('showStatistics')} />
      <IconButton icon="settings" label={t('Settings')} onClick={() => request('openSettings')} />
      <IconButton icon="help" label={t('How to Play')} onClick={() => request('about')} />
    </div>
  );
}
