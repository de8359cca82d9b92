import type { Frame } from 'playwright-core';
import type { VSCode } from './workbench';

/** One theme of each kind, by the kind's name in the webview. */
export const THEMES = {
  'vscode-dark': 'Default Dark Modern',
  'vscode-light': 'Default Light Modern',
  'vscode-high-contrast': 'Default High Contrast',
  'vscode-high-contrast-light': 'Default High Contrast Light',
};

export async function switchTheme(vscode: VSCode, frame: Frame, kind: string, settings = {}) {
  vscode.configure({ 'workbench.colorTheme': THEMES[kind], ...settings });
  await frame.locator(`body[data-vscode-theme-kind=${kind}]`).waitFor();
}
