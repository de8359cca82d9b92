import * as vscode from 'vscode';
import { VIEW_ACTIONS } from '../../engine/shared/protocol';
import type { GameTab } from '../gameTab';
import { attempt } from '../notify';
import { showHelp } from './looking';
import { togglePause } from './playing';
import { REQUEST_HANDLERS } from './requests';
import { chooseBoard, newGame, playBoardCode, playDaily } from './starting';

type Command = (tab: GameTab, argument: unknown) => unknown;

/** The commands that do just what the panel's button of the same name does. */
const BUTTONS = [
  'showLeaderboard',
  'showStatistics',
  'hint',
  'toggleOdds',
  'review',
  'copyBoardCode',
  'saveGame',
  'exportData',
  'importData',
  'resetRecords',
  'about',
  'goToTerminal',
] as const;

const COMMANDS: Record<string, Command> = {
  newGame,
  playBoardCode,
  chooseDifficulty: (tab) => chooseBoard(tab, false),
  daily: playDaily,
  show: (tab) => tab.showGame(),
  toggle: (tab) => (tab.panel.isActive ? tab.panel.hide() : tab.showGame()),
  pause: togglePause,
  showKeys: (tab) => showHelp(tab, 'keys'),
  ...Object.fromEntries(BUTTONS.map((name) => [name, REQUEST_HANDLERS[name]])),
  ...Object.fromEntries(
    VIEW_ACTIONS.map((action) => [action, (tab: GameTab) => tab.link.post({ type: 'action', action })]),
  ),
};

export function registerCommands(tab: GameTab): vscode.Disposable[] {
  return Object.entries(COMMANDS).map(([name, run]) =>
    vscode.commands.registerCommand(`minesweeper.${name}`, (argument: unknown) =>
      attempt(() => run(tab, argument)),
    ),
  );
}
