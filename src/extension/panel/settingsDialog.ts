import { commands, window } from 'vscode';

interface EditorLayout {
  readonly groups?: readonly EditorLayout[];
}

/**
 * Whether Settings, or the like, is open as a dialog. A webview that is made then is put inside the dialog,
 * and is blank once it closes. The API shows the dialog only as a last group, with a tab of no known kind,
 * that is missing from the layout of the editors.
 */
export async function isDialogOpen(): Promise<boolean> {
  if (!mayBeDialog()) return false;
  return countGroups(await commands.executeCommand('vscode.getEditorLayout')) < window.tabGroups.all.length;
}

/** The part of that check which needs no wait. */
export function mayBeDialog(): boolean {
  const { all } = window.tabGroups;
  const tab = all.at(-1)?.activeTab;
  return all.length > 1 && tab !== undefined && !tab.input;
}

/** Older versions of VS Code have neither the dialog nor the command, so a failure is ignored. */
export function closeDialog(): Thenable<unknown> {
  return commands.executeCommand('workbench.action.closeModalEditor').then(undefined, () => undefined);
}

function countGroups({ groups }: EditorLayout): number {
  return groups ? groups.reduce((count, group) => count + countGroups(group), 0) : 1;
}
