/** What each of the panel's messages does. */
import * as vscode from 'vscode';
import type { Request, ToHost } from '../../engine/shared/protocol';
import { toggleNoGuess } from '../configuration';
import type { GameTab } from '../gameTab';
import { exportData, importData, resetRecords } from '../playerData';
import { copyBoardCode, copyDailyResult, saveGame } from '../sharing';
import { finishedGame, review, showHelp, showLeaderboard, showStatistics } from './looking';
import { askCoach, goToTerminal, resume } from './playing';
import {
  chooseBoard,
  newGame,
  playFewerMines,
  playOrdinaryBoard,
  resumePrevious,
  retry,
  undo,
} from './starting';

export const REQUEST_HANDLERS: Record<Request, (tab: GameTab) => unknown> = {
  newGame: (tab) => newGame(tab),
  chooseBoard: (tab) => chooseBoard(tab, true),
  toggleNoGuess,
  pause: (tab) => tab.host.pause('player'),
  resume,
  resumePrevious,
  fewerMines: playFewerMines,
  ordinaryBoard: playOrdinaryBoard,
  hint: (tab) => askCoach(tab, 'hint'),
  toggleOdds: (tab) => askCoach(tab, 'toggleOdds'),
  cancelWork: (tab) => tab.work.cancelAll(),
  undo,
  retry,
  review: (tab) => review(tab),
  copyBoardCode: async (tab) => copyBoardCode(await finishedGame(tab), tab.link),
  copyDailyResult: (tab) => copyDailyResult(tab.endings.last?.day, tab.storage.records, tab.link),
  saveGame: async (tab) => saveGame(await finishedGame(tab), tab.link),
  showGame: (tab) => tab.showGame(),
  showLeaderboard,
  showStatistics: (tab) => showStatistics(tab),
  about: (tab) => showHelp(tab, 'rules'),
  openSettings: (tab) =>
    vscode.commands.executeCommand('workbench.action.openSettings', `@ext:${tab.extensionId}`),
  exportData: (tab) => exportData(tab.storage.records),
  importData: (tab) => importData(tab.storage.records),
  resetRecords: (tab) => resetRecords(tab.storage.records),
  goToTerminal,
};

export async function handleMessage(tab: GameTab, message: ToHost): Promise<unknown> {
  switch (message.type) {
    case 'ready':
      tab.link.update({ activity: tab.waiting.activity });
      return tab.host.sendSnapshot();
    case 'tick':
      return tab.host.hearPlayer();
    case 'move':
      return tab.link.report(tab.host.move(message.move));
    case 'request':
      return REQUEST_HANDLERS[message.request](tab);
    case 'keys':
      return tab.contextKeys.set('keys', message.scope);
    case 'name':
      return (await tab.endings.name(message.name)) && showLeaderboard(tab);
    case 'statistics':
      return showStatistics(tab, message.query);
    case 'reviewGame':
      return review(tab, message.id);
    case 'analyse':
      return tab.link.report(tab.screens.reviewer.analyse(message.movesMade));
  }
}
