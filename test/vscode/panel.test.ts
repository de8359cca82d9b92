import assert from 'node:assert/strict';
import { COIN_TOSS } from './support/boards';
import { assertHidden, startGame } from './support/midGame';
import { Player } from './support/player';
import { findSettings } from './support/settingsEditor';
import { onLaptop } from './support/windows';
import { pick, until } from './support/workbench';

/** VS Code looks only every 250 ms whether a webview has the focus. */
const FOCUS_NOTICED_MS = 400;

describe('the panel', () => {
  const shared = onLaptop();

  it('offers no-guess boards after a loss to a forced guess', async () => {
    const player = await Player.dealRandom(shared.page, 'Easy');
    const noGuess = (pressed: boolean) => player.frame.getByRole('button', { name: 'No-guess', pressed });
    await noGuess(true).click();
    await noGuess(false).waitFor();
    await Player.deal(shared.page, COIN_TOSS);
    for (const cell of [0, 3]) await player.open(cell);
    await player.button('Play no-guess').click();
    await noGuess(true).waitFor();
    await player.waitForStatus('ready');
  });

  it('marks the current size in the picker, and deals a chosen level unranked', async () => {
    const { page } = shared;
    const rows = page.locator('.quick-input-list .monaco-list-row');
    const player = await Player.dealRandom(page, 'Medium');
    await player.button('Medium: choose another board').click();
    await rows.filter({ hasText: 'No-guess Level' }).waitFor();
    const ticked = rows.filter({ has: page.locator('.codicon-check') });
    assert.match(await ticked.innerText(), /^Medium/);
    assert.match(await ticked.getAttribute('class'), /focused/);
    await pick(page, 'No-guess Level');
    await pick(page, 'Deep');
    await player.button('Medium, deep').waitFor();
    await player.open(136);
    await player.frame.getByText('Unranked', { exact: true }).waitFor();

    await player.button('Medium, deep').click();
    await pick(page, 'No-guess Level');
    await pick(page, 'Any level');
    await player.button('Medium: choose another board').waitFor();
  });

  it('keeps flag mode, the zoom, the scroll and the cursor through another screen', async () => {
    const player = await Player.dealRandom(shared.page, 'Hard');
    const cellWidth = async () => (await player.cell(0).boundingBox()).width;
    const fitted = await cellWidth();
    await player.button(/^Flag mode/).click();
    await shared.page.mouse.move(...(await player.centreOf(260)));
    await shared.page.keyboard.down('Control');
    for (let turn = 0; turn < 5; turn++) await shared.page.mouse.wheel(0, -100);
    await shared.page.keyboard.up('Control');
    await until(async () => (await cellWidth()) > 36, 'the zoom');
    await player.press('End', 'PageDown');
    const before = await player.cell(479).boundingBox();

    await player.goTo('How to Play');
    await player.frame.locator('.keys').waitFor();
    await player.press('Escape');
    await player.frame.locator('[data-cell="479"]:focus').waitFor();
    assert.deepEqual(await player.cell(479).boundingBox(), before);
    await player.click(479);
    await player.waitForFace(479, 'flag');
    await player.button(/^Flag mode/).click();
    await player.press('0');
    await until(async () => (await cellWidth()) === fitted, 'the board to fit again');
  });

  describe('after the focus has been elsewhere', () => {
    async function visitTerminal() {
      await shared.page.locator('.terminal-wrapper.active .xterm').click();
      await shared.page.waitForTimeout(FOCUS_NOTICED_MS);
    }

    it('lists the keys on a paused board, which stays paused', async () => {
      const { player, rows } = await startGame(shared.page);
      await player.press('Escape');
      await assertHidden(player);
      await player.press('Shift+Slash');
      await player.frame.locator('#keys:focus').waitFor();
      await player.press('Escape');
      await assertHidden(player);
      await player.press('x');
      await player.waitForStatus('playing');
      assert.deepEqual(await player.rows(), rows);
    });

    it('takes a key when Settings has been closed from the keyboard', async () => {
      const { player } = await startGame(shared.page);
      await player.goTo('Settings');
      const settings = await findSettings(shared.page);
      await player.waitForStatus('paused');
      await settings.closeByKey();
      await player.waitForKeyboard();
      await player.press('x');
      await player.waitForStatus('playing');
    });

    it('lets Tab and Shift+Tab leave the game', async () => {
      const { player } = await startGame(shared.page);
      for (const key of ['Tab', 'Shift+Tab']) {
        await player.click(0);
        await until(async () => {
          await player.press(key);
          // VS Code's frame around the page hands the focus back after 50 ms, so it must have had its chance.
          return player.frame.evaluate(async () => {
            if (!document.hasFocus()) await new Promise((done) => setTimeout(done, 150));
            return !document.hasFocus();
          });
        }, `${key} to leave`);
      }
    });

    it('takes a bound key that is pressed the moment that the board has the focus', async () => {
      const { player } = await startGame(shared.page);
      for (const pressed of [true, false]) {
        await visitTerminal();
        await player.click(0);
        await player.press('\\');
        await player.frame.getByRole('button', { name: /^Flag mode/, pressed }).waitFor();
      }
    });

    it('opens the cell of a slow click that brings the focus back', async () => {
      const { player } = await startGame(shared.page);
      await visitTerminal();
      await shared.page.mouse.click(...(await player.centreOf(40)), { delay: FOCUS_NOTICED_MS + 200 });
      await player.waitForFace(40, '1');
    });
  });
});
