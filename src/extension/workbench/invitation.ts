import { StatusBarAlignment, l10n, window, workspace, type Disposable, type StatusBarItem } from 'vscode';
import { minutes } from '../../engine/core/clock';
import { ageOf, type Run } from '../builds/run';

/** The time left moves in steps of this size, since a number that ticks would draw the eye from the code. */
const STEP_MS = 5000;

/** The status bar item that offers the game while a build runs. It never names the build. */
export class Invitation implements Disposable {
  private item: StatusBarItem | undefined;
  private build: Run | undefined;
  private nextStep: ReturnType<typeof setTimeout> | undefined;
  private settingsListener: Disposable | undefined;

  /** With no build, it hides. Nothing is made before the first build, which keeps start-up quick. */
  show(build: Run | undefined): void {
    clearTimeout(this.nextStep);
    this.build = build;
    if (!build) return this.item?.hide();
    this.settingsListener ??= workspace.onDidChangeConfiguration(() => this.show(this.build));
    if (workspace.getConfiguration('minesweeper').get('statusBarInvitation') === false)
      return this.item?.hide();
    this.nextStep = setTimeout(() => this.show(build), STEP_MS);
    const text = wordsFor(build);
    this.item ??= createItem();
    this.item.text = `$(play) ${text}`;
    this.item.accessibilityInformation = { label: text };
    this.item.show();
  }

  dispose(): void {
    clearTimeout(this.nextStep);
    this.settingsListener?.dispose();
    this.item?.dispose();
  }
}

function createItem(): StatusBarItem {
  const item = window.createStatusBarItem('invitation', StatusBarAlignment.Right, 101);
  item.name = l10n.t('Minesweeper Invitation');
  item.tooltip = l10n.t('Play Minesweeper while you wait (Shift+F2)');
  item.command = 'minesweeper.toggle';
  return item;
}

function wordsFor(build: Run): string {
  const left = (build.usualTime ?? 0) - (ageOf(build) ?? Infinity);
  if (left <= 0) return l10n.t('Minesweeper');
  return l10n.t('Minesweeper, about {0} left', minutes(Math.max(Math.round(left / STEP_MS), 1) * STEP_MS));
}
