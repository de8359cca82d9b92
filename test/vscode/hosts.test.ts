import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { assertResumesTo, startGame } from './support/midGame';
import { Player } from './support/player';
import { installedFolder, notification, reloadWindow } from './support/surroundings';
import { runCommand, startVSCode, until, webviewWith, EXTENSION_ID, type VSCode } from './support/workbench';

const NO_GUESS = { 'minesweeper.noGuess': true };

/** Uses the worker for the board, and storage for the record. */
async function assertWinIsRecorded(page: Page, recordCount: number) {
  const player = await Player.choose(page, 'Easy');
  assert.equal(await player.playWell(10), 'won');
  if (recordCount === 1) {
    await player.byId('player-name').fill('Ada');
    await page.keyboard.press('Enter');
  }
  await player.button('Change name').waitFor();
  await runCommand(page, 'Minesweeper: Show Leaderboard');
  const records = player.byId('record');
  await records
    .filter({ hasText: 'Ada' })
    .nth(recordCount - 1)
    .waitFor();
  assert.equal(await records.count(), recordCount);
  assert.equal(await notification(page, /Minesweeper|went wrong|saved/).count(), 0);
}

describe('in the web extension host', () => {
  let vscode: VSCode;
  let page: Page;

  before(async () => {
    const settings = { ...NO_GUESS, 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } };
    vscode = await startVSCode({ settings });
    page = await vscode.openWindow();
  });
  after(() => vscode?.stop());

  it('wins a no-guess game, which a worker in the browser drew', async () => {
    const blobWorkers = () => page.workers().filter((worker) => worker.url().startsWith('blob:'));
    await assertWinIsRecorded(page, 1);
    const scripts = await Promise.all(
      blobWorkers().map((worker) => worker.evaluate(() => String(onmessage))),
    );
    const ours = readFileSync(join(installedFolder(vscode), 'dist/web/worker.js'), 'utf8');
    assert.ok(
      scripts.some((script) => script.includes('postMessage') && ours.includes(script)),
      scripts.join('\n'),
    );
  });

  it('gives a hint', async () => {
    const { player } = await startGame(page);
    await page.keyboard.press('/');
    await player.frame.locator('[data-light]').first().waitFor();
    assert.equal(await player.status(), 'playing');
  });

  it('keeps the game and the record through a reload', async () => {
    const player = await Player.find(page);
    const rows = await player.rows();
    const seconds = await player.clock();
    await until(async () => (await player.clock()) > seconds + 1, 'a save');
    await reloadWindow(page);
    await assertResumesTo(await Player.find(page, 'paused'), rows);
    await runCommand(page, 'Minesweeper: Show Leaderboard');
    const leaderboard = await webviewWith(page, '[data-testid=record]');
    assert.equal(await leaderboard.getByRole('button', { name: 'Review this game' }).count(), 1);
  });
});

describe('in other workspaces', () => {
  let vscode: VSCode;

  before(async () => {
    const settings = { ...NO_GUESS, 'security.workspace.trust.startupPrompt': 'never' };
    vscode = await startVSCode({ settings, untrusted: true });
  });
  after(() => vscode?.stop());
  afterEach(() => Promise.all(vscode.context.pages().map((page) => page.close())));

  it('plays in an untrusted one', async () => {
    const page = await vscode.openWindow();
    await page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
    await assertWinIsRecorded(page, 1);
  });

  it('plays in an empty window', async () => {
    const page = await vscode.openWindow('ew=true');
    assert.doesNotMatch(await page.title(), /workspace/);
    await assertWinIsRecorded(page, 2);
  });

  it('plays in a virtual one', async () => {
    // The browser's own file system in memory.
    const page = await vscode.openWindow(`folder=${encodeURIComponent('tmp:/')}`);
    await until(async () => (await page.title()).startsWith('/ '), 'the folder');
    await assertWinIsRecorded(page, 3);
  });
});
