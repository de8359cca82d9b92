import assert from 'node:assert/strict';
import { WALLED } from './support/boards';
import { Player } from './support/player';
import { sharedWindow } from './support/shared';
import { reloadWindow } from './support/surroundings';
import { EXTENSION_ID, pick, quickInput, runCommand, until, webviewWith } from './support/workbench';

describe('the classic game', () => {
  const shared = sharedWindow();
  const timer = () => shared.page.locator(`[id="${EXTENSION_ID}.timer"]`);

  async function recordedNames() {
    await runCommand(shared.page, 'Minesweeper: Show Leaderboard');
    const frame = await webviewWith(shared.page, '.page');
    await frame.getByRole('button', { name: 'No-guess' }).click();
    return frame.locator('[data-testid=record] .name').allTextContents();
  }

  it('starts at Easy, with tips and nothing in the status bar, in one tab however often it is run', async () => {
    const webviews = await shared.page.evaluateHandle(() => {
      const made = new Set();
      const note = () => document.querySelectorAll('iframe.webview').forEach((frame) => made.add(frame));
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
      return made;
    });
    await Player.newGame(shared.page);
    const player = await Player.newGame(shared.page);
    assert.equal(await webviews.evaluate((made) => made.size), 1);
    assert.deepEqual(await player.rows(), Array(9).fill('#########'));
    assert.deepEqual([await player.counter(), await player.clock(), await timer().count()], [10, 0, 0]);
    assert.equal(await shared.page.locator('.tabs-container .tab').count(), 1);
    assert.match(await player.byId('tips').innerText(), /Right-click to flag[^]*unranked/);
  });

  it('is allowed to load nothing from anywhere', async () => {
    const { frame } = await Player.find(shared.page);
    const policy = await frame.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
    assert.match(policy, /^default-src 'none'/);
    assert.doesNotMatch(policy, /unsafe|https?:|\*/);
  });

  it('takes the counter through the whole mark cycle, and refuses a flag at 0', async () => {
    const player = await Player.known(shared.page, WALLED);
    for (const [button, face, counter] of [
      ['right', 'flag', 3],
      ['right', 'question', 3],
      ['right', 'covered', 4],
      ['right', 'flag', 3],
      ['left', 'covered', 4],
    ] as const) {
      await player.click(7, button);
      await player.waitForFace(7, face);
      assert.equal(await player.counter(), counter);
    }
    for (const cell of [0, 4, 10, 16, 17]) await player.click(cell, 'right');
    await player.frame.locator('[aria-live]', { hasText: 'No flags left' }).waitFor({ state: 'attached' });
    assert.deepEqual(
      [await player.rows(), await player.counter(), await player.status()],
      [['F###F#', '####F#', '####F#'], 0, 'playing'],
    );
  });

  it('ticks in the status bar, and stops when the game is lost', async () => {
    const player = await Player.choose(shared.page, 'Hard');
    await player.open(0);
    await timer()
      .filter({ hasText: /^\s*1 s\s+99/ })
      .waitFor();
    await timer()
      .filter({ hasText: /^\s*2 s\s+99/ })
      .waitFor();
    assert.equal(await player.playBadly(99), 'lost');
    await timer().waitFor({ state: 'hidden' });
    const [stoppedAt, board] = [await player.clock(), (await player.rows()).join('')];
    assert.deepEqual([board.match(/X/g).length, board.match(/\*/g).length], [1, 98]);
    await player.click(board.indexOf('#'));
    await shared.page.waitForTimeout(1200);
    assert.deepEqual([await player.clock(), (await player.rows()).join('')], [stoppedAt, board]);
    assert.equal(await player.byId('tips').count(), 0);
  });

  it('keeps a lost game in the history only', async () => {
    await runCommand(shared.page, 'Minesweeper: Show Statistics');
    const frame = await webviewWith(shared.page, '[data-testid=past-game]');
    assert.match(await frame.getByTestId('past-game').first().innerText(), /Lost/);
    await frame.getByRole('button', { name: 'Leaderboard' }).click();
    await frame.getByText('No wins yet.').first().waitFor();
    assert.equal(await frame.getByTestId('record').count(), 0);
  });

  it('goes to the game from the status bar', async () => {
    const player = await Player.newGame(shared.page);
    await player.open(0);
    await runCommand(shared.page, 'File: New Untitled Text File');
    await shared.page.locator('.tab.active', { hasText: 'Untitled' }).waitFor();
    await timer().click();
    assert.equal(await (await Player.find(shared.page)).status(), 'paused');
  });

  it('is won, named and found on the leaderboard after a reload', async () => {
    const name = 'Ada <b>王 小明</b> 🙂';
    const player = await Player.choose(shared.page, 'Easy');
    await player.button('No-guess').click();
    await player.frame.locator('[aria-pressed=true]', { hasText: 'No-guess' }).waitFor();
    assert.equal(await player.playWell(10), 'won');
    assert.deepEqual([await player.counter(), (await player.rows()).join('').match(/F/g).length], [0, 10]);
    await player.byId('player-name').fill(name);
    assert.match(await player.byId('result').innerText(), /^Won in \d+\.\d\d s · Personal best$/);
    await shared.page.keyboard.press('Enter');
    await player.button('Change name').waitFor();
    assert.equal(await player.status(), 'won');
    assert.deepEqual(await recordedNames(), [name]);
    await shared.page.keyboard.press('Escape');
    await reloadWindow(shared.page);
    await Player.find(shared.page);
    assert.deepEqual(await recordedNames(), [name]);
  });

  it('uses that name for the next win, and keeps a change to it when F2 is pressed in the field', async () => {
    const player = await Player.newGame(shared.page);
    await player.playWell(10);
    await player.button('Change name').click();
    const offered = await player.byId('player-name').inputValue();
    assert.match(offered, /^Ada/);
    assert.match(await player.byId('result').innerText(), /behind your best|faster than before|Level with/);
    await shared.page.keyboard.type('Bo');
    await shared.page.keyboard.press('F2');
    await player.waitForStatus('ready');
    assert.deepEqual((await recordedNames()).sort(), [offered, 'Bo']);
  });

  it('does nothing but tick while idle, and nothing at all while paused', async () => {
    const player = await Player.known(shared.page, WALLED);
    // From before the first click, so that a timer which repeats by itself is counted too.
    await player.frame.evaluate(() => {
      window.calls = { setTimeout: 0, setInterval: 0, requestAnimationFrame: 0 };
      for (const name of Object.keys(window.calls)) {
        const original = window[name];
        window[name] = (callback, ...rest) =>
          original((...args) => (window.calls[name]++, callback(...args)), ...rest);
      }
    });
    async function workIn(milliseconds: number) {
      const read = () => player.frame.evaluate(() => window.calls);
      const before = await read();
      await shared.page.waitForTimeout(milliseconds);
      const since = Object.entries(await read()).map(([name, calls]) => [name, calls - before[name]]);
      const animations = await player.frame.evaluate(() => document.getAnimations().length);
      return { ...Object.fromEntries(since), animations };
    }
    const nothing = { setTimeout: 0, setInterval: 0, requestAnimationFrame: 0, animations: 0 };
    await player.open(7);
    await player.frame.locator('[data-testid=clock]:not([data-value="0"])').waitFor();
    const idle = await workIn(2500);
    assert.ok(idle.setTimeout <= 4, `${idle.setTimeout} timers in 2.5 s`);
    assert.deepEqual({ ...idle, setTimeout: 0 }, nothing);
    await shared.page.keyboard.press('Escape');
    await player.frame.locator('[aria-live]', { hasText: 'Paused' }).waitFor({ state: 'attached' });
    await shared.page.waitForTimeout(300);
    assert.deepEqual(await workIn(1500), nothing);
  });

  it('checks a custom size as it is typed', async () => {
    await runCommand(shared.page, 'Minesweeper: Choose Difficulty');
    await pick(shared.page, 'Custom');
    await shared.page.locator('.quick-input-title', { hasText: 'Custom Board' }).waitFor();
    await quickInput(shared.page).fill('9x9 81');
    await shared.page.locator('.quick-input-message', { hasText: 'from 0 to 80 mines' }).waitFor();
    await shared.page.keyboard.press('Escape');
    assert.equal(await (await Player.choose(shared.page, '12×7/１５')).counter(), 15);
  });

  it('loses when the time runs out', async () => {
    shared.vscode.configure({
      'minesweeper.timeLimit': 2,
      'minesweeper.appearance': 'classic',
    });
    await webviewWith(shared.page, '[data-appearance=classic]');
    const player = await Player.known(shared.page, WALLED);
    await player.open(7);
    await player.waitForStatus('lost');
    assert.equal(await player.clock(), 2);
    await until(async () => (await player.byId('loss').innerText()) === 'Time ran out.', 'the reason');
  });
});
