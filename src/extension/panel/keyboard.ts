import { commands } from 'vscode';
import type { KeyScope } from '../../engine/protocol/toHost';
import { setContext } from '../workbench/contextKeys';
import type { PanelLink } from './link';

/** Where the keyboard is. Only the page can know that, so this is the host's one copy of its reports. */
export class Keyboard {
  private scope: KeyScope = 'none';
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly link: PanelLink) {}

  get isInGame(): boolean {
    return this.scope !== 'none';
  }

  /** Takes a report from the page, and answers it once VS Code's key bindings follow it. */
  async receive(scope: KeyScope): Promise<void> {
    this.scope = scope;
    for (const resolve of this.waiting.splice(0)) resolve();
    await setContext('keys', scope === 'text' ? 'none' : scope);
    this.link.post({ type: 'keysBound' });
  }

  /** Waits for a new report. The palette gives the focus back just before it runs a command, so the last one may be old. */
  async refresh(): Promise<void> {
    if (!this.link.isConnected) return;
    this.link.post({ type: 'reportKeys' });
    await new Promise<void>((resolve) => this.waiting.push(resolve));
  }
}

/**
 * Focuses the active editor, unless the player has put the keyboard in the terminal, the palette or a view.
 * Only VS Code can tell, and it makes just that check when it sets the layout, here to what it already is.
 */
export async function focusEditorIfFree(): Promise<void> {
  const layout = await commands.executeCommand('vscode.getEditorLayout');
  await commands.executeCommand('vscode.setEditorLayout', layout);
}
