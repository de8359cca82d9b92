// What surrounds a game: tabs, notifications, the extension host's process and the stored files.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { execute } from './commands';
import type { Shared } from './shared';
import { EXTENSION_ID, runCommand, until, workbenchReady, type VSCode } from './workbench';

export const tab = (page: Page, title: string) => page.locator('.tabs-container .tab', { hasText: title });

export const notification = (page: Page, text: string | RegExp) =>
  page.locator('.notifications-toasts .notification-list-item', { hasText: text });

export async function openFile(page: Page, name: string) {
  await page.locator('.explorer-item', { hasText: name }).dblclick();
  await page.locator('.editor-group-container.active .tab.active', { hasText: name }).waitFor();
}

let settingsWritten = 0;

/** Replaces the workspace's settings, and waits until they apply. The window's title shows when they do. */
export async function applySettings({ vscode, page }: Shared, settings: Record<string, unknown>) {
  const title = `Settings ${++settingsWritten}`;
  vscode.configure({ ...settings, 'window.title': title });
  await page.waitForFunction((title) => document.title === title, title);
  // The window answers the extension host in order, so after this the host has the settings too.
  await execute(page, 'noop');
}

/** Forgets every game and the player's name, for a test that counts them in a shared window. */
export async function resetRecords({ vscode, page }: Shared) {
  const confirm = page.locator('.monaco-dialog-box').getByRole('button', { name: 'Reset', exact: true });
  await Promise.all([execute(page, 'minesweeper.resetRecords'), confirm.click()]);
  await until(() => storedNames(vscode, 'games').length === 0, 'the games to go');
  await execute(page, 'notifications.clearAll');
}

/** Unlike the browser's reload, the command waits until VS Code has stored its tabs. */
export async function reloadWindow(page: Page) {
  await Promise.all([page.waitForEvent('load'), runCommand(page, 'Developer: Reload Window')]);
  await workbenchReady(page);
}

/** In a browser, VS Code stores its tabs every few seconds, and may not manage to as the window closes. */
export async function untilTabIsStored(page: Page, gameId: string) {
  const storedTabs = async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const values = [];
    for (const { name } of await indexedDB.databases()) {
      if (!name?.startsWith('vscode-web-state-db')) continue;
      const database = await result(indexedDB.open(name));
      const table = database.transaction('ItemTable').objectStore('ItemTable');
      values.push(await result(table.get('memento/workbench.parts.editor')));
      database.close();
    }
    return values.join();
  };
  await until(async () => (await page.evaluate(storedTabs)).includes(gameId), 'the tab to be stored');
}

/** The newest extension host that this server has started. */
export function extensionHostOf({ server }: VSCode) {
  const pid = execFileSync('pgrep', ['-n', '-g', String(server.pid), '-f', 'type=extensionHost']);
  return Number(String(pid));
}

/** Waits until the host that takes its place has activated the extension, since a command before that is dropped. */
export async function killExtensionHost(vscode: VSCode) {
  const logs = join(vscode.profile, 'data/logs');
  const activations = () =>
    readdirSync(logs, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('remoteexthost.log'))
      .flatMap((name) => readFileSync(join(logs, name), 'utf8').split('\n'))
      .filter((line) => line.includes(`_doActivateExtension ${EXTENSION_ID}`)).length;
  const before = activations();
  process.kill(extensionHostOf(vscode), 'SIGKILL');
  await until(() => activations() > before, 'a new extension host');
}

export function installedFolder({ profile }: VSCode) {
  const extensions = join(profile, 'extensions');
  return join(
    extensions,
    readdirSync(extensions).find((name) => name.startsWith(EXTENSION_ID))!,
  );
}

export function storedNames({ storage }: VSCode, folder: string) {
  return existsSync(join(storage, folder)) ? readdirSync(join(storage, folder)) : [];
}

export function finishedGames(vscode: VSCode) {
  return storedNames(vscode, 'games').map((name) =>
    JSON.parse(readFileSync(join(vscode.storage, 'games', name), 'utf8')),
  );
}

export function savedGames(vscode: VSCode) {
  return storedNames(vscode, 'saves')
    .filter((name) => !name.includes('.clock.'))
    .flatMap((name) => {
      try {
        return [JSON.parse(readFileSync(join(vscode.storage, 'saves', name), 'utf8'))];
      } catch {
        // The next save has just replaced it.
        return [];
      }
    });
}

/** A stored game's moves without their times. */
export const movesOf = (game: { moves: string }) => game.moves.replaceAll(/@\d+/g, '');

/** Waits for a game in progress with these moves, such as `o0 m5`, to be on the disk. */
export function savedWith(vscode: VSCode, moves: string, id?: string) {
  return until(
    () => savedGames(vscode).find((game) => movesOf(game) === moves && game.id === (id ?? game.id)),
    `a saved game with the moves ${moves}`,
  );
}
