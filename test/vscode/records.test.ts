import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { dailyBoard } from '../../src/engine/rules/daily';
import { unpackGame } from '../../src/extension/storage/games';
import { closeWindows, exported, machine, win } from '../extension/storage/support';
import { Player } from './support/player';
import { openAll, playToTheBrink } from './support/speedRun';
import { finishedGames, notification, storedNames } from './support/surroundings';
import {
  quickInput,
  reload,
  runCommand,
  startVSCode,
  until,
  webviewWith,
  type VSCode,
} from './support/workbench';

const NAMES = ['Ada', 'Grace Hopper', 'محمد 👩‍💻'];

async function exportOfThreeWins() {
  const storage = machine().open();
  for (const [index, player] of NAMES.entries())
    await storage.records.add(win(`game-${index}`, 500_000 + index, { player }));
  return exported(storage).finally(closeWindows);
}

describe('the player’s records', () => {
  let vscode: VSCode;
  let page: Page;

  before(async () => {
    const wins = Buffer.from(await exportOfThreeWins()).toString();
    const files = {
      'wins.json': wins,
      'edited.json': wins.replaceAll('Grace Hopper', 'Grace\\u202e\\nHopper'),
      'other.json': '{ "name": "other" }',
    };
    vscode = await startVSCode({ files, settings: { 'minesweeper.noGuess': true } });
    page = await vscode.openWindow();
  });
  after(() => vscode?.stop());

  const inFolder = (name: string) => join(vscode.folder, name);
  const dialog = () => page.locator('.monaco-dialog-box');

  async function assertNames(expected: string[]) {
    await runCommand(page, 'Minesweeper: Show Leaderboard');
    const names = (await webviewWith(page, '#easy')).locator('[data-testid=record] .name');
    await until(async () => (await names.count()) === expected.length, `${expected.length} records`);
    assert.deepEqual(await names.allTextContents(), expected);
  }

  /** Answers VS Code's own file dialog, which is a quick input in a browser. */
  async function chooseFile(name: string) {
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'wins.json' }).waitFor();
    await quickInput(page).fill(inFolder(name));
    await quickInput(page).press('Enter');
    await quickInput(page).waitFor({ state: 'hidden' });
  }

  async function importFile(name: string, message: string) {
    await pressInStatistics('Import records…');
    await chooseFile(name);
    await notification(page, message).waitFor();
    await runCommand(page, 'Notifications: Clear All Notifications');
  }

  async function showStatistics() {
    await runCommand(page, 'Minesweeper: Show Statistics');
    return webviewWith(page, '.totals');
  }

  async function pressInStatistics(name: string) {
    await (await showStatistics()).getByRole('button', { name }).click();
  }

  async function reset(choice: string) {
    await pressInStatistics('Reset records…');
    await dialog().getByRole('button', { name: choice, exact: true }).click();
  }

  it('are imported with their names as plain text, and a second time changes nothing', async () => {
    await importFile('edited.json', '3 new, 0 already here');
    await assertNames(NAMES);
    await importFile('wins.json', '0 new, 3 already here');
    await assertNames(NAMES);
  });

  it('refuse a wrong file, with the cause', async () => {
    await importFile('other.json', 'This file holds no Minesweeper records');
    assert.equal(storedNames(vscode, 'games').length, 3);
  });

  it('are exported whole', async () => {
    await pressInStatistics('Export records…');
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
    await until(() => storedNames(vscode, 'games').length === 0, 'the games to go');
    await assertNames([]);
    await importFile('backup.json', '3 new, 0 already here');
    await assertNames(NAMES);
  });

  it('report a damaged game once, and keep the rest', async () => {
    writeFileSync(join(vscode.storage, 'games/cut-short.json'), '{"version":1,"id":"cut');
    for (const reports of [1, 0]) {
      await reload(page);
      assert.equal(await (await showStatistics()).locator('.totals dd').first().textContent(), '3');
      // Notifications come in order, so a report of the damage would be there before this one.
      await pressInStatistics('Import records…');
      await chooseFile('other.json');
      await notification(page, 'This file holds no Minesweeper records').waitFor();
      assert.equal(await notification(page, 'games/cut-short.json is damaged').count(), reports);
      assert.equal(storedNames(vscode, 'damaged').length, 1);
    }
    await runCommand(page, 'Notifications: Clear All Notifications');
  });

  it('ask for a name at the first ranked win only, and leave the player on the board', async () => {
    // A name on the leaderboard would be taken for the player's.
    await reset('Reset');
    await until(() => storedNames(vscode, 'games').length === 0, 'the games to go');
    const player = await Player.newGame(page);
    await openAll(player, await playToTheBrink(player));
    await player.byId('player-name').fill('Edsger');
    await page.keyboard.press('Enter');
    await player.button('Change name').waitFor();
    assert.equal(await player.status(), 'won');

    await openAll(player, await playToTheBrink(player));
    await player.button('Change name').waitFor();
    assert.equal(await player.byId('player-name').count(), 0);
    await assertNames(['Edsger', 'Edsger']);
  });

  it('count a chord that began with the right button as one click', async () => {
    const player = await Player.known(page, '* . .\n. . .\n. . *');
    await player.open(1);
    await player.click(0, 'right');
    for (const cell of [1, 3]) {
      await player.waitForFace(cell, '1');
      await page.mouse.move(...(await player.centreOf(cell)));
      for (const button of ['right', 'left'] as const) await page.mouse.down({ button });
      for (const button of ['left', 'right'] as const) await page.mouse.up({ button });
    }
    await player.waitForStatus('won');
    const game = await until(
      () => finishedGames(vscode).find(({ origin }) => origin === 'shared'),
      'the game',
    );
    assert.equal(
      unpackGame(game)
        .moves.map(({ kind }) => kind)
        .join(),
      'open,mark,chord,chord',
    );
  });

  it('open on everything played, and filter from there by keyboard', async () => {
    const frame = await showStatistics();
    await importFile('wins.json', '3 new, 0 already here');
    const games = frame.getByTestId('past-game');
    await until(async () => (await games.count()) === 6, 'every game');
    await frame.getByRole('button', { name: 'Easy', exact: true }).press('Enter');
    await until(async () => (await games.count()) === 5, 'the Easy games');
    await frame.getByRole('log').getByText('5 played, 5 won.').waitFor();
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'ArrowDown']) await page.keyboard.press(key);
    await until(async () => (await games.count()) === 3, 'the ordinary Easy games');
    assert.match(await frame.locator('.totals').innerText(), /Best time\s500\.00\ss/);
  });

  it('keep each personal best with its replay', async () => {
    const frame = await showStatistics();
    const best = frame.getByRole('button', { name: /^Easy, no-guess, No flags: / });
    const time = (await best.innerText()).trim();
    await best.click();
    await frame.locator('.review').getByText(time).first().waitFor();
    await page.keyboard.press('Escape');
    await best.waitFor();
  });

  it('keep the result of Today’s Board, to be copied later', async () => {
    const frame = await showStatistics();
    await frame.getByRole('button', { name: 'Play it' }).click();
    const player = await Player.find(page, 'ready');
    const day = await page.evaluate(() => new Date().toLocaleDateString('sv'));
    const { layout, start } = dailyBoard(day);
    await player.open(start);
    await player.open(layout.minesAt[0]);
    await Player.newGame(page);
    await (await showStatistics()).getByRole('button', { name: 'Copy result' }).click();
    await frame.locator('.daily-standing', { hasText: /cleared in.*clipboard/ }).waitFor();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      new RegExp(`^Minesweeper ${day}: \\d+% cleared`),
    );
  });
});
