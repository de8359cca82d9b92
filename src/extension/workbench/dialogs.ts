/** The messages that VS Code shows for us. */
import * as vscode from 'vscode';
import { toProblem } from '../../engine/core/error';
import type { Notice } from '../../engine/protocol/panelState';
import { inert } from '../../engine/core/text';

export function describeError(error: unknown): string {
  const { template, details } = toProblem(error);
  return inert(vscode.l10n.t(template, ...details));
}

export function showError(error: unknown): void {
  void vscode.window.showErrorMessage(describeError(error));
}

/** Shows a confirmation as a notification, for when the panel is out of sight. */
export function showNotice(notice: Notice): void {
  if (notice.kind === 'done') void vscode.window.showInformationMessage(notice.text);
}

/** Runs something that the player asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showError(error);
  }
}

/** VS Code passes the focus to a webview 50 ms late. After the palette, that would close a prompt just opened. */
export function focusHasSettled(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 120));
}
