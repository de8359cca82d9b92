/** The keys that run a command. A test holds the manifest's key bindings to this table. */
import { t } from '@vscode/l10n';
import type { PanelCommand } from '../../engine/protocol/messages';
import type { PlainAction } from './vscodeApi';

export type KeyCommand = PanelCommand | PlainAction;

interface Binding {
  readonly command: KeyCommand;
  /** Each is the character typed, or the name of a key that types none. */
  readonly keys: readonly string[];
  /** The words for How to Play. */
  readonly label: () => string;
  /** It works on every screen and on a paused game, where any other key only resumes. */
  readonly leadsAway?: boolean;
}

export const BINDINGS: readonly Binding[] = [
  { command: 'newGame', keys: ['F2'], label: () => t('New game'), leadsAway: true },
  { command: 'pause', keys: ['Escape', 'p'], label: () => t('Pause') },
  { command: 'hint', keys: ['/'], label: () => t('Hint') },
  { command: 'toggleOdds', keys: ['.'], label: () => t('Odds') },
  { command: 'toggleFlagMode', keys: ['\\'], label: () => t('Flag mode') },
  { command: 'zoomIn', keys: ['+', '='], label: () => t('Zoom in') },
  { command: 'zoomOut', keys: ['-'], label: () => t('Zoom out') },
  { command: 'zoomReset', keys: ['0'], label: () => t('Reset the zoom') },
  { command: 'readNeighbours', keys: [','], label: () => t('Read the neighbours aloud') },
  { command: 'readStatus', keys: [';'], label: () => t('Read the counter and the clock aloud') },
  // The backtick is a dead key on many layouts, so `$` does the same.
  {
    command: 'goToTerminal',
    keys: ['`', '$'],
    label: () => t('Pause and go to the terminal'),
    leadsAway: true,
  },
  { command: 'learn', keys: ['1'], label: () => t('Learn'), leadsAway: true },
  { command: 'review', keys: ['2'], label: () => t('Review last game'), leadsAway: true },
  { command: 'showLeaderboard', keys: ['3'], label: () => t('Leaderboard'), leadsAway: true },
  { command: 'showStatistics', keys: ['4'], label: () => t('Statistics'), leadsAway: true },
  { command: 'showKeys', keys: ['?'], label: () => t('List the keys'), leadsAway: true },
];

export function bindingOf(key: string | undefined): Binding | undefined {
  return BINDINGS.find(({ keys }) => keys.some((bound) => bound === key));
}
