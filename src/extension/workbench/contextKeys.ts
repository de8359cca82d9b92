import * as vscode from 'vscode';

/** The `minesweeper.*` context keys, which decide the key bindings and the palette. Players rely on their names. */
type ContextKey =
  'keys' | 'inView' | 'awayFromView' | 'replayInView' | 'inGame' | 'playing' | 'won' | 'screen';

const sent = new Map<ContextKey, unknown>();

/** Each change costs the workbench a layout, so no value is sent twice. */
export async function setContext(name: ContextKey, value: unknown): Promise<void> {
  if (sent.get(name) === value) return;
  sent.set(name, value);
  await vscode.commands.executeCommand('setContext', `minesweeper.${name}`, value);
}
