import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { closeWindows, machine, win } from '../extension/storage/support';
import { notification, storedNames } from './support/surroundings';
import {
  quickInput,
  reload,
  runCommand,
  startVSCode,
  until,
  webviewWith,
  type VSCode,
} from './support/workbench';

async function exportOfThreeWins() {
  const { records } = machine().open();
  for (const [index, player] of ['Ada', 'Grace', 'Edsger'].entries())
    await records.add(win(`game-${index}`, 5000 + index, { player }));
  return records.exportAll().finally(closeWindows);
}

describe('the player’s records', () => {
  let vscode: VSCode;
  let page: Page;

  before(async () => {
    const files = { 'wins.json': await exportOfThreeWins(), 'other.json': '{ "name": "other" }' };
    vscode = await startVSCode({ files });
    page = await vscode.openWindow();
    await runCommand(page, 'Minesweeper: Show Leaderboard');
  });
  after(() => vscode?.stop());

  const inFolder = (name: string) => join(vscode.folder, name);
  const dialog = () => page.locator('.monaco-dialog-box');

  async function assertNames(expected: string[]) {
    const names = (await webviewWith(page, '#easy')).locator('[data-testid=record] .name');
    await until(async () => (await names.count()) === expected.length, `${expected.length} records`);
    assert.deepEqual(await names.allTextContents(), expected);
  }

  /** Answers VS Code's own file dialog, which is a quick input in a browser. */
  async function chooseFile(name: string) {
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'wins.json' }).waitFor();
    await quickInput(page).fill(inFolder(name));
    await until(async () => {
      await quickInput(page)
        .press('Enter', { timeout: 1000 })
        .catch(() => undefined);
      return quickInput(page).isHidden();
    }, 'the file to be accepted');
  }

  async function importFile(name: string, message: string) {
    await runCommand(page, 'Minesweeper: Import Records');
    await chooseFile(name);
    await notification(page, message).waitFor();
    await runCommand(page, 'Notifications: Clear All Notifications');
  }

  async function reset(choice: string) {
    await runCommand(page, 'Minesweeper: Reset Records');
    await dialog().getByRole('button', { name: choice, exact: true }).click();
  }

  it('are imported, and a second time changes nothing', async () => {
    await importFile('wins.json', '3 new, 0 already here');
    await assertNames(['Ada', 'Grace', 'Edsger']);
    await importFile('wins.json', '0 new, 3 already here');
    await assertNames(['Ada', 'Grace', 'Edsger']);
  });

  it('refuse a wrong file, with the cause', async () => {
    await importFile('other.json', 'This file holds no Minesweeper records');
    assert.equal(storedNames(vscode, 'games').length, 3);
  });

  it('are exported whole', async () => {
    await runCommand(page, 'Minesweeper: Export Records');
    await chooseFile('copy.json');
    await notification(page, 'exported to copy.json').waitFor();
    const [copy, original] = ['copy.json', 'wins.json'].map((name) =>
      JSON.parse(readFileSync(inFolder(name), 'utf8')),
    );
    assert.deepEqual(copy, original);
  });

  it('stay if the reset, or the export before it, is cancelled', async () => {
    await reset('Cancel');
    await reset('Export, Then Reset');
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'wins.json' }).waitFor();
    await quickInput(page).press('Escape');
    await importFile('wins.json', '0 new, 3 already here');
    assert.deepEqual(storedNames(vscode, 'resets'), []);
  });

  it('are reset after an export, which brings them back', async () => {
    await reset('Export, Then Reset');
    await chooseFile('backup.json');
    await assertNames([]);
    await until(() => storedNames(vscode, 'games').length === 0, 'the games to go');
    await importFile('backup.json', '3 new, 0 already here');
    await assertNames(['Ada', 'Grace', 'Edsger']);
  });

  it('report a damaged game once, and keep the rest', async () => {
    writeFileSync(join(vscode.storage, 'games/cut-short.json'), '{"version":1,"id":"cut');
    for (const reports of [1, 0]) {
      await reload(page);
      await runCommand(page, 'Minesweeper: Show Statistics');
      const statistics = await webviewWith(page, '.totals');
      assert.equal(await statistics.locator('.totals dd').first().textContent(), '3');
      const report = notification(page, 'games/cut-short.json is damaged');
      await until(async () => (await report.count()) === reports, `${reports} reports`);
      assert.equal(storedNames(vscode, 'damaged').length, 1);
    }
  });
});
