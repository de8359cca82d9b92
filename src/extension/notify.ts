import * as vscode from 'vscode';
import { toProblem } from './problem';

export function describeError(error: unknown): string {
  const { template, details } = toProblem(error);
  return vscode.l10n.t(template, ...details);
}

export function showError(error: unknown): void {
  void vscode.window.showErrorMessage(describeError(error));
}

/** Runs something that the player asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showError(error);
  }
}
