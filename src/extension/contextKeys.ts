import * as vscode from 'vscode';
import type { KeyScope } from '../engine/shared/protocol';

interface Context {
  readonly keys: KeyScope;
  /** A board that can still be played is in the game tab. */
  readonly inGame: boolean;
  /** That board has been played on. */
  readonly playing: boolean;
}

/** The `minesweeper.*` context keys, which decide the key bindings and what the palette offers. */
export class ContextKeys {
  private readonly values = new Map<string, unknown>();

  get panelHasKeys(): boolean {
    return (this.values.get('keys') ?? 'none') !== 'none';
  }

  set<Name extends keyof Context>(name: Name, value: Context[Name]): void {
    if (this.values.get(name) === value) return;
    this.values.set(name, value);
    void vscode.commands.executeCommand('setContext', `minesweeper.${name}`, value);
  }
}
