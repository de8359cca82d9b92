/** The screens other than the board, and the finished games that they show. */
import type { GameRecord } from '../../engine/rules/recording';
import { difficultyOf } from '../../engine/shared/boardSize';
import { GameError } from '../../engine/shared/error';
import type { StatisticsQuery } from '../../engine/shared/records';
import { readSettings } from '../configuration';
import type { GameTab } from '../gameTab';
import type { ReviewedGame } from '../screens/reviewer';

export function showLeaderboard(tab: GameTab): Promise<void> {
  return leaveBoard(tab, tab.screens.showLeaderboard(tab.endings.last?.id));
}

export function showStatistics(tab: GameTab, query?: StatisticsQuery): Promise<void> {
  const difficulty = difficultyOf(tab.preferences.lastSize);
  const category = readSettings().noGuess ? 'noGuess' : 'ordinary';
  return leaveBoard(tab, tab.screens.showStatistics(query ?? { difficulty, category, page: 0 }));
}

export function showHelp(tab: GameTab, topic: 'rules' | 'keys'): Promise<void> {
  return leaveBoard(tab, tab.screens.showHelp(tab.version, topic));
}

export async function review(tab: GameTab, id?: string): Promise<void> {
  const game = id === undefined ? await lastGame(tab) : await tab.storage.records.game(id);
  if (!game) throw new GameError('no-replay', 'That game has no replay on this machine.');
  await leaveBoard(tab, tab.screens.showReview(game));
}

/** The game under review, or else the last one. */
export async function finishedGame(tab: GameTab): Promise<ReviewedGame> {
  return tab.screens.reviewer.game ?? lastGame(tab);
}

async function lastGame({ host, endings, storage }: GameTab): Promise<GameRecord> {
  const game = (host.game?.isOver ? endings.last : undefined) ?? (await storage.records.lastGame());
  if (!game) throw new GameError('no-game', 'No game has been finished yet. Play one first.');
  return game;
}

async function leaveBoard(tab: GameTab, nextScreen: Promise<void>): Promise<void> {
  tab.host.pause('player');
  // A tab that opens for this must not flash the board first.
  if (!tab.panel.isOpen && tab.link.state.screen.name === 'game')
    tab.link.update({ screen: { name: 'loading' } });
  tab.reveal();
  await nextScreen;
}
