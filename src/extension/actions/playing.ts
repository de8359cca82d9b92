/** What the player can ask for during a game. */
import * as vscode from 'vscode';
import type { GameTab } from '../gameTab';

export function resume({ host, link }: GameTab): void {
  if (link.state.screen.name === 'game') host.resume();
}

export function togglePause(tab: GameTab): void {
  if (tab.host.game?.pauseReason) resume(tab);
  else tab.host.pause('player');
}

export async function askCoach(tab: GameTab, question: 'hint' | 'toggleOdds'): Promise<void> {
  const { host, link } = tab;
  await tab.showGame();
  host.resume();
  if (host.game) await link.report(host.coach[question](host.game));
}

export async function goToTerminal({ host, waiting }: GameTab): Promise<void> {
  host.pause('player');
  await (waiting.job
    ? waiting.job.reveal()
    : vscode.commands.executeCommand('workbench.action.terminal.focus'));
  waiting.dismiss();
}
