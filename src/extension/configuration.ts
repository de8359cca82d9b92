import * as vscode from 'vscode';
import { parseSettings, type Settings } from './settings';

const SECTION = 'minesweeper';

export function readSettings(): Settings {
  const configuration = vscode.workspace.getConfiguration(SECTION);
  return parseSettings((name) => configuration.get(name));
}

export function onDidChangeSettings(listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration(SECTION)) listener();
  });
}

export async function toggleNoGuess(): Promise<void> {
  const configuration = vscode.workspace.getConfiguration(SECTION);
  // A workspace value would hide a change to the user's.
  const isGlobal = configuration.inspect('noGuess')?.workspaceValue === undefined;
  await configuration.update('noGuess', !readSettings().noGuess, isGlobal);
}
