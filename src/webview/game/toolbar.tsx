/** The two ends of the game's toolbar. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { isOver } from '../../engine/core/face';
import type { Snapshot } from '../../engine/protocol/messages';
import { IconButton, type Tool } from '../ui/controls';
import { useStore } from '../store';
import { Navigation, ToolbarWidth } from '../ui/toolbar';
import { ask } from '../input/vscodeApi';
import { gameName } from '../ui/resultWords';

/** The least width of the toolbar at which each part stays out of the menu. */
const NEEDS = { noGuess: 430, everyTool: 285 };

/** The switch shows the board in play. It is disabled on a board that was dealt elsewhere, until the game ends. */
function useNoGuess(): Tool & { readonly title: string } {
  const { game, status } = useStore('game', 'status');
  const pressed = game?.noGuess === true;
  return {
    icon: 'noGuess',
    label: t('No-guess'),
    title: pressed ? t('This board can be finished by logic alone') : t('This board may need a guess'),
    pressed,
    disabled: game?.origin !== 'random' && !isOver(status),
    onClick: () => ask('toggleNoGuess'),
  };
}

/** Which board this is, and the ways to another. */
export function BoardChoice({ game }: { readonly game: Snapshot }): JSX.Element {
  const { unranked, daily } = useStore('unranked', 'daily');
  const noGuess = useNoGuess();
  const width = useContext(ToolbarWidth);
  // The switch beside it says "no-guess".
  const name = gameName({ ...game, day: daily?.day, noGuess: false });
  const label = t('{0}: choose another board', name);
  return (
    <>
      <IconButton icon="down" class="tool board-name" label={label} onClick={() => ask('chooseBoard')}>
        <span>{name}</span>
      </IconButton>
      {width >= NEEDS.noGuess && (
        <button
          class="tool toggle"
          title={noGuess.title}
          aria-pressed={noGuess.pressed}
          disabled={noGuess.disabled}
          onClick={noGuess.onClick}
        >
          <span class="switch" />
          {noGuess.label}
        </button>
      )}
      {/* Room is kept for the badge, so that nothing moves when it appears. */}
      <span class="badge-place" data-text={t('Unranked')}>
        {unranked && <span class="badge">{t('Unranked')}</span>}
      </span>
    </>
  );
}

export function GameTools({ onFlagMode }: { readonly onFlagMode: () => void }): JSX.Element {
  const { flagMode, oddsOn, status, pause } = useStore('flagMode', 'oddsOn', 'status', 'pause');
  const { daily } = useStore('daily');
  const width = useContext(ToolbarWidth);
  const disabled = isOver(status);
  const cost = daily?.counts ? t('A win will then not extend your streak') : t('Makes the game unranked');
  const noGuess = useNoGuess();
  const odds: Tool = {
    icon: 'odds',
    label: t('Odds'),
    shortcut: '.',
    pressed: oddsOn,
    disabled,
    onClick: () => ask('toggleOdds'),
  };
  const pausing: Tool = {
    icon: pause ? 'play' : 'pause',
    label: pause ? t('Resume') : t('Pause'),
    shortcut: 'Esc',
    disabled: status !== 'playing',
    onClick: () => ask('pause'),
  };
  const hasEveryTool = width >= NEEDS.everyTool;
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
        label={t('Hint (/). {0}', cost)}
        disabled={disabled}
        onClick={() => ask('hint')}
      />
      {hasEveryTool && <IconButton {...odds} label={t('Odds (.). {0}', cost)} />}
      {hasEveryTool && <IconButton {...pausing} label={pause ? t('Resume') : t('Pause (Escape)')} />}
      <Navigation
        folded={[...(width < NEEDS.noGuess ? [noGuess] : []), ...(hasEveryTool ? [] : [odds, pausing])]}
      />
    </>
  );
}
