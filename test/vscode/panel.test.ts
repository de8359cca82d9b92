import assert from 'node:assert/strict';
import { assertHidden, startGame } from './support/midGame';
import { Player } from './support/player';
import { LAPTOP, setUpDesk } from './support/rooms';
import { sharedWindow } from './support/shared';
import { finishedGames } from './support/surroundings';
import { runCommand, until } from './support/workbench';

/** After the first cell, the two on the right are a coin toss. */
const COIN_TOSS = '. . . *\n. . . .';

describe('the panel', () => {
  const shared = sharedWindow({ ...LAPTOP, settings: { 'minesweeper.noGuess': true } });
  before(() => setUpDesk(shared.page));
  const press = (key: string) => shared.page.keyboard.press(key);

  describe('between two games', () => {
    it('asks for a name once, keeps what was typed when F2 starts the next game, and then offers a change', async () => {
      const player = await Player.choose(shared.page, 'Easy');
      await player.playWell(10);
      await player.frame.locator('[data-testid=player-name]:focus').waitFor();
      assert.match(await player.byId('result').innerText(), /^Won in [\d.]+ s ·\sPersonal best\s*$/);
      await shared.page.keyboard.type('Ada');
      await press('F2');
      await player.waitForStatus('ready');

      await player.playWell(10);
      await player.button('Change name').waitFor();
      assert.match(await player.byId('result').innerText(), /behind your best|faster than before|Level with/);
      assert.equal(await player.frame.locator('.messages button').first().innerText(), 'New game');
      await player.button('Change name').click();
      await shared.page.keyboard.type('Grace\n');
      await player.frame.locator('[role=gridcell]:focus').waitFor();
      await runCommand(shared.page, 'Minesweeper: Show Leaderboard');
      await player.byId('record').nth(1).waitFor();
      assert.deepEqual((await player.frame.locator('[data-testid=record] .name').allInnerTexts()).sort(), [
        'Ada',
        'Grace',
      ]);
    });

    it("says how the player stands with Today's Board, and copies its result later", async () => {
      await runCommand(shared.page, "Minesweeper: Play Today's Board");
      const player = await Player.find(shared.page, 'ready');
      await player.byId('daily').getByText('This attempt counts').waitFor();
      await player.open(Number(await player.frame.locator('[data-light=start]').getAttribute('data-cell')));
      await player.playBadly(40);
      await press('F2');
      await player.waitForStatus('ready');
      await runCommand(shared.page, "Minesweeper: Play Today's Board");
      await player.byId('daily').getByText('Done · This attempt does not count').waitFor();
      await player.button('Copy result').click();
      await player.frame.getByText('on the clipboard').first().waitFor();
      assert.match(await shared.page.evaluate(() => navigator.clipboard.readText()), /^Minesweeper \d{4}-/);
    });

    it('offers no-guess boards after a loss to a forced guess', async () => {
      const player = await Player.find(shared.page);
      const noGuess = (isOn: boolean) =>
        player.frame.getByRole('button', { name: 'No-guess', pressed: isOn });
      await noGuess(true).click();
      await noGuess(false).waitFor();
      await Player.known(shared.page, COIN_TOSS);
      for (const cell of [0, 3]) await player.open(cell);
      await player.button('Play boards that never need a guess').click();
      await noGuess(true).waitFor();
      await player.waitForStatus('ready');
    });
  });

  describe('through another screen', () => {
    it('keeps flag mode, the zoom, the scroll and the cursor', async () => {
      const player = await Player.choose(shared.page, 'Hard');
      await player.button(/^Flag mode/).click();
      await shared.page.mouse.move(...(await player.centreOf(260)));
      await shared.page.keyboard.down('Control');
      for (let turn = 0; turn < 5; turn++) await shared.page.mouse.wheel(0, -100);
      await shared.page.keyboard.up('Control');
      await until(async () => (await player.cell(0).boundingBox()).width > 36, 'the zoom');
      for (const key of ['End', 'PageDown']) await press(key);
      const before = await player.cell(479).boundingBox();

      await player.button('How to Play').click();
      await player.frame.locator('.keys').waitFor();
      await press('Escape');
      await player.frame.locator('[data-cell="479"]:focus').waitFor();
      assert.deepEqual(await player.cell(479).boundingBox(), before);
      await player.click(479);
      await player.waitForFace(479, 'flag');
      await player.button(/^Flag mode/).click();
    });

    it('comes back from a review to Statistics, scrolled where it was', async () => {
      const player = await Player.find(shared.page);
      await until(() => finishedGames(shared.vscode).length >= 4, 'the earlier games');
      await player.button('Statistics').click();
      const review = player.byId('past-game').last().getByRole('button');
      await review.scrollIntoViewIfNeeded();
      await review.hover();
      const scrolled = () => player.frame.locator('.page').evaluate((page) => page.scrollTop);
      const before = await scrolled();
      assert.ok(before > 0);
      await review.click();
      await player.button('Copy board code').click();
      await player.frame.getByText('The board code is on the clipboard.').first().waitFor();
      await press('Escape');
      await review.waitFor();
      assert.equal(await scrolled(), before);
    });
  });

  describe('after the focus has been elsewhere', () => {
    const terminal = () => shared.page.locator('.terminal-wrapper.active .xterm');

    it('only resumes on a double-click, and lists the keys on a paused board', async () => {
      const { player, rows } = await startGame(shared.page);
      await press('Escape');
      await assertHidden(player);
      await shared.page.mouse.dblclick(...(await player.centreOf(40)));
      await player.waitForStatus('playing');
      await press('Escape');
      await assertHidden(player);
      await press('Shift+Slash');
      await player.frame.locator('.keys').waitFor();
      await press('Escape');
      await assertHidden(player);
      await press('x');
      await player.waitForStatus('playing');
      assert.deepEqual(await player.rows(), rows);
    });

    it('takes a key when Settings has been closed with Escape', async () => {
      const { player } = await startGame(shared.page);
      await player.button('Settings').click();
      const settings = shared.page.locator('.settings-editor');
      await settings.locator('.setting-item').first().waitFor();
      await player.waitForStatus('paused');
      await press('Escape');
      await settings.waitFor({ state: 'hidden' });
      await until(() => player.frame.evaluate(() => document.hasFocus()), 'the focus');
      await press('x');
      await player.waitForStatus('playing');
    });

    it('lets Tab and Shift+Tab leave the game', async () => {
      const { player } = await startGame(shared.page);
      for (const key of ['Tab', 'Shift+Tab']) {
        await player.click(0);
        await until(
          async () => {
            await press(key);
            await shared.page.waitForTimeout(100);
            return !(await player.frame.evaluate(() => document.hasFocus()));
          },
          `${key} to leave`,
          10_000,
        );
      }
    });

    it('takes a bound key that is pressed the moment that the board has the focus', async () => {
      const { player } = await startGame(shared.page);
      for (const isOn of [true, false, true, false]) {
        await terminal().click();
        await shared.page.waitForTimeout(400);
        await player.click(0);
        await press('\\');
        await player.frame.getByRole('button', { name: /^Flag mode/, pressed: isOn }).waitFor();
      }
    });

    it('opens the cell of a slow click that brings the focus back', async () => {
      const { player } = await startGame(shared.page);
      await terminal().click();
      await shared.page.waitForTimeout(400);
      await shared.page.mouse.move(...(await player.centreOf(40)));
      await shared.page.mouse.down();
      await shared.page.waitForTimeout(600);
      await shared.page.mouse.up();
      await player.waitForFace(40, '1');
    });
  });
});
