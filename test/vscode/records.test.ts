import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { closeWindows, exported, machine, win } from '../extension/storage/support';
import { execute } from './support/commands';
import { Player } from './support/player';
import { winQuickly } from './support/speedRun';
import { resetRecords, storedNames } from './support/surroundings';
import { onLaptop } from './support/windows';
import { quickInput, until, webviewWith } from './support/workbench';

const NAMES = ['Ada', 'Grace Hopper', 'محمد 👩‍💻'];

async function exportOfThreeWins() {
  const storage = machine().open();
  for (const [index, player] of NAMES.entries())
    await storage.records.add(win(`game-${index}`, 500_000 + index, { player }));
  return Buffer.from(await exported(storage).finally(closeWindows)).toString();
}

describe('the player’s records', () => {
  const shared = onLaptop();
  const inFolder = (name: string) => join(shared.vscode.folder, name);
  const fileDialog = () => shared.page.locator('.quick-input-list .monaco-list-row', { hasText: '.vscode' });
  let wins: string;
  before(async () => (wins = await exportOfThreeWins()));

  async function showStatistics() {
    await execute(shared.page, 'minesweeper.showStatistics');
    return new Player(shared.page, await webviewWith(shared.page, 'button:text("Import records")'));
  }

  async function assertNames(expected: string[], category = 'Ordinary') {
    await execute(shared.page, 'minesweeper.showLeaderboard');
    const frame = await webviewWith(shared.page, '#easy');
    await frame.locator('.page').getByRole('button', { name: category }).click();
    const names = frame.locator('[data-testid=record] .name');
    await until(async () => (await names.count()) === expected.length, `${expected.length} records`);
    assert.deepEqual((await names.allTextContents()).sort(), expected);
  }

  /** Answers VS Code's own file dialog, which is a quick input in a browser. */
  async function chooseFile(name: string) {
    await fileDialog().waitFor();
    await quickInput(shared.page).fill(inFolder(name));
    await quickInput(shared.page).press('Enter');
    await quickInput(shared.page).waitFor({ state: 'hidden' });
  }

  async function awaitMessage(text: string) {
    // VS Code shows no toast for a fourth notification in quick succession, but its list has them all.
    await execute(shared.page, 'notifications.showList');
    await shared.page.locator('.notifications-center .notification-list-item', { hasText: text }).waitFor();
    await execute(shared.page, 'notifications.clearAll');
  }

  async function importText(text: string, message: string) {
    writeFileSync(inFolder('import.json'), text);
    await (await showStatistics()).button('Import records…').click();
    await chooseFile('import.json');
    await awaitMessage(message);
  }

  async function answerReset(choice: string) {
    await (await showStatistics()).button('Reset records…').click();
    await shared.page
      .locator('.monaco-dialog-box')
      .getByRole('button', { name: choice, exact: true })
      .click();
  }

  it('are imported with their names as plain text, and exported whole; a wrong file is refused', async () => {
    await resetRecords(shared);
    await importText(wins.replaceAll('Grace Hopper', 'Grace\\u202e\\nHopper'), '3 new, 0 already here');
    await importText('{ "name": "other" }', 'This file holds no Minesweeper records');
    await assertNames(NAMES);
    await (await showStatistics()).button('Export records…').click();
    await chooseFile('copy.json');
    await awaitMessage('exported to copy.json');
    assert.deepEqual(JSON.parse(readFileSync(inFolder('copy.json'), 'utf8')), JSON.parse(wins));
  });

  it('stay if a reset or its export is cancelled, and come back from the export of one that is not', async () => {
    await resetRecords(shared);
    await importText(wins, '3 new, 0 already here');
    await answerReset('Cancel');
    await answerReset('Export, Then Reset');
    await fileDialog().waitFor();
    await quickInput(shared.page).press('Escape');

    await answerReset('Export, Then Reset');
    await chooseFile('backup.json');
    await until(() => storedNames(shared.vscode, 'games').length === 0, 'the games to go');
    await assertNames([]);
    await importText(readFileSync(inFolder('backup.json'), 'utf8'), '3 new, 0 already here');
  });

  it('take a name at the first win, played with no mouse, and a change to it at the next', async () => {
    // Many of these characters are keys of the game.
    const name = 'pf jk/?.0 <b>王</b>🙂';
    // A reset does not forget that the player has been asked for a name.
    await shared.renew();
    const player = await Player.dealRandom(shared.page, 'Easy');
    await player.frame.locator('[role=gridcell]:focus').waitFor();
    while ((await player.status()) !== 'won') {
      const [from, odds] = [await player.cursor(), [...(await player.odds(10))]];
      const cell = odds.includes(0) ? odds.indexOf(0) : from;
      const steps = (count: number, back: string, on: string) =>
        Array(Math.abs(count)).fill(count < 0 ? back : on);
      await player.press(
        ...steps((cell % 9) - (from % 9), 'h', 'l'),
        ...steps(Math.floor(cell / 9) - Math.floor(from / 9), 'k', 'j'),
        'Enter',
      );
      await player.frame.locator(`[data-cell="${cell}"]:not([data-face=covered])`).waitFor();
    }
    assert.deepEqual([await player.counter(), (await player.rows()).join('').match(/F/g).length], [0, 10]);
    await player.frame.locator('[data-testid=player-name]:focus').waitFor();
    await player.hear('Personal best');
    await shared.page.keyboard.type(name);
    await until(async () => (await player.byId('player-name').inputValue()) === name, 'the whole name');
    await player.press('F2');
    await player.waitForStatus('ready');

    await winQuickly(player);
    await player.openDetails();
    await player.button('Change name').click();
    assert.equal(await player.byId('player-name').inputValue(), name);
    await shared.page.keyboard.type('Grace\n');
    await player.frame.locator('[role=gridcell]:focus').waitFor();
    assert.equal(await player.status(), 'won');
    await assertNames(['Grace', name], 'No-guess');
  });

  it('open on everything played, are filtered by keyboard, and lead to replays and back', async () => {
    await resetRecords(shared);
    await importText(wins, '3 new, 0 already here');
    await winQuickly(await Player.dealRandom(shared.page, 'Easy'));
    await (await Player.deal(shared.page, '. . .\n. . *')).open(0);
    await (await Player.find(shared.page)).open(5);
    await until(() => storedNames(shared.vscode, 'games').length === 5, 'the games to be stored');
    const player = await showStatistics();
    const { frame } = player;
    const games = player.byId('past-game');
    const untilListed = (count: number) =>
      until(async () => (await games.count()) === count, `${count} games`);
    await untilListed(5);

    const review = games.last().getByRole('button');
    await review.scrollIntoViewIfNeeded();
    await review.hover();
    const scrolled = () => frame.locator('.page').evaluate((page) => page.scrollTop);
    const before = await scrolled();
    assert.ok(before > 0);
    await review.click();
    await player.byId('timeline').waitFor();
    await player.press('Escape');
    await review.waitFor();
    assert.equal(await scrolled(), before);

    const best = player.button(/^Easy, no-guess, No flags: /);
    const time = (await best.innerText()).trim();
    await best.click();
    await frame.locator('.review').getByTestId('result').getByText(time).waitFor();
    await player.press('Escape');

    await frame.getByRole('button', { name: 'Easy', exact: true }).press('Enter');
    await untilListed(4);
    await player.hear('4 played, 4 won.');
    await player.press('Tab', 'Tab', 'Tab', 'Tab', 'ArrowDown');
    await untilListed(3);
    assert.match(await frame.locator('.totals').innerText(), /Best time\s500\.00\ss/);
  });
});
