/** The ways to start a game. */
import { readBoardCode } from '../../engine/formats/boardCode';
import { GameError } from '../../engine/shared/error';
import { EXPLODED } from '../../engine/shared/face';
import { readSettings } from '../configuration';
import { boardOf, dailyDeal, localDay, randomDeal, retryDeal, sharedDeal, undoDeal } from '../game/deal';
import type { GameTab } from '../gameTab';
import { askForBoard, askForBoardCode } from '../prompts';
import { parseSizeArgument } from '../sizeArgument';
import { finishedGame } from './looking';

export function newGame(tab: GameTab, argument?: unknown): void {
  tab.newGame(argument === undefined || argument === null ? undefined : parseSizeArgument(argument));
}

export async function chooseBoard(tab: GameTab, withShared: boolean): Promise<void> {
  const choice = await askForBoard(tab.preferences.lastSize, withShared);
  if (choice === 'daily') await playDaily(tab);
  else if (choice === 'code') await playBoardCode(tab);
  else if (choice) tab.newGame(choice);
}

export async function playDaily(tab: GameTab): Promise<void> {
  const day = localDay(new Date());
  const { host, work } = tab;
  // Starting again would throw away the attempt that counts.
  if (host.game?.deal.day === day && !host.game.isOver) return tab.showGame();
  const board = await work.run('file', 'daily', day);
  if (!board) return;
  tab.play(dailyDeal(board, day, readSettings()));
  if (host.previous.game?.day === day) await resumePrevious(tab);
}

export async function playBoardCode(tab: GameTab, code?: unknown): Promise<void> {
  const board = typeof code === 'string' ? readBoardCode(code) : await askForBoardCode();
  if (board) tab.play(sharedDeal(board, readSettings()));
}

export function playFewerMines(tab: GameTab): void {
  const { notice } = tab.link.state;
  const size = tab.host.game?.deal.size;
  if (size && notice?.kind === 'no-board') tab.newGame({ ...size, mines: notice.fewerMines });
}

export function playOrdinaryBoard(tab: GameTab): void {
  const size = tab.host.game?.deal.size;
  if (size) tab.play(randomDeal(size, { ...readSettings(), noGuess: false }));
}

export async function resumePrevious({ host }: GameTab): Promise<void> {
  if (!host.previous.game) return;
  const saved = await host.previous.take();
  if (!saved) throw new GameError('game-taken', 'That game has been picked up in another window.');
  host.restore(saved);
  host.resume();
}

export function undo(tab: GameTab): void {
  const lost = tab.endings.last;
  const hitMine = tab.host.game?.board.faces.includes(EXPLODED);
  if (lost && hitMine) tab.play(undoDeal(lost, readSettings()));
}

export async function retry(tab: GameTab): Promise<void> {
  tab.play(retryDeal(boardOf(await finishedGame(tab)), readSettings()));
}
