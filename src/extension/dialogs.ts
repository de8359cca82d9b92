/** The prompts and error messages that VS Code shows for us. */
import * as vscode from 'vscode';
import { readBoardCode } from '../engine/formats/boardCode';
import {
  MAX_SIDE,
  MIN_SIDE,
  PRESETS,
  PRESET_NAMES,
  difficultyOf,
  parseSize,
  type BoardSize,
} from '../engine/shared/boardSize';
import { toProblem } from '../engine/shared/error';
import type { KnownBoard } from './play/deal';

export type BoardChoice = BoardSize | 'daily' | 'code';

interface Item extends vscode.QuickPickItem {
  readonly choice?: BoardChoice | 'custom';
}

/** `withShared` adds Today's Board and board codes, so that the toolbar leads to them too. */
export async function askForBoard(last: BoardSize, withShared: boolean): Promise<BoardChoice | undefined> {
  const { l10n } = vscode;
  const names = { easy: l10n.t('Easy'), medium: l10n.t('Medium'), hard: l10n.t('Hard') };
  const describe = ({ width, height, mines }: BoardSize): string =>
    l10n.t('{0}×{1}, {2} mines', width, height, mines);
  const sizes: Item[] = [
    ...PRESET_NAMES.map((name) => ({
      label: names[name],
      description: describe(PRESETS[name]),
      choice: PRESETS[name],
    })),
    {
      label: l10n.t('Custom…'),
      description: difficultyOf(last) === 'custom' ? describe(last) : '',
      choice: 'custom',
    },
  ];
  const shared: Item[] = [
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    { label: l10n.t("Today's Board"), description: l10n.t('The same for everyone'), choice: 'daily' },
    { label: l10n.t('Board Code…'), description: l10n.t('A board that someone shared'), choice: 'code' },
  ];
  await focusHasSettled();
  const picked = await vscode.window.showQuickPick(withShared ? [...sizes, ...shared] : sizes, {
    placeHolder: l10n.t('Choose a board'),
  });
  if (picked?.choice !== 'custom') return picked?.choice;
  return askFor(parseSize, {
    title: l10n.t('Custom Board'),
    prompt: l10n.t(
      'Width, height and mines, such as 30x16 99. Each side is from {0} to {1}.',
      MIN_SIDE,
      MAX_SIDE,
    ),
    value: `${last.width}x${last.height} ${last.mines}`,
  });
}

export function askForBoardCode(): Promise<KnownBoard | undefined> {
  return askFor(readBoardCode, {
    title: vscode.l10n.t('Play Board Code'),
    prompt: vscode.l10n.t('Paste a board code or its link.'),
    // The player may have to go and fetch the code.
    ignoreFocusOut: true,
  });
}

/** An input box that is checked as it is typed. */
async function askFor<Value>(
  parse: (text: string) => Value,
  options: vscode.InputBoxOptions,
): Promise<Value | undefined> {
  const validateInput = (text: string): string | undefined => {
    try {
      parse(text);
      return undefined;
    } catch (error) {
      return describeError(error);
    }
  };
  await focusHasSettled();
  const text = await vscode.window.showInputBox({ ...options, validateInput });
  return text === undefined ? undefined : parse(text);
}

/** When the palette closes, VS Code hands the focus back to a webview 50 ms later, which would close a prompt just opened. */
function focusHasSettled(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 120));
}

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
