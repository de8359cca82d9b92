import assert from 'node:assert/strict';
import { WALLED } from './support/boards';
import { execute } from './support/commands';
import { Player, answer } from './support/player';
import { tab } from './support/surroundings';
import { onLaptop } from './support/windows';
import { EXTENSION_ID, pick, quickInput, runCommand, webviewWith } from './support/workbench';

describe('the classic game', () => {
  const shared = onLaptop();
  const timer = () => shared.page.locator(`[id="${EXTENSION_ID}.timer"]`);

  it('is allowed to load nothing from anywhere', async () => {
    const { frame } = await Player.deal(shared.page, WALLED);
    const policy = await frame.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
    assert.match(policy, /^default-src 'none'/);
    assert.doesNotMatch(policy, /unsafe|https?:|\*/);
  });

  it('takes the counter through the whole mark cycle, and refuses a flag at 0', async () => {
    const player = await Player.deal(shared.page, WALLED);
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
    await player.hear('No flags left');
    assert.deepEqual(
      [await player.rows(), await player.counter(), await player.status()],
      [['F###F#', '####F#', '####F#'], 0, 'playing'],
    );
  });

  it('ticks in the status bar, which leads back to the game, and leaves it when the game is lost', async () => {
    const player = await Player.deal(shared.page, WALLED);
    await player.open(7);
    await timer()
      .filter({ hasText: /^\s*[1-9]\d* s\s+4/ })
      .waitFor();
    await tab(shared.page, 'main.ts').click();
    await timer().locator('.codicon-debug-pause').waitFor();
    await timer().click();
    await Player.find(shared.page, 'paused');
    await player.click(7);
    await player.waitForStatus('playing');
    await player.open(0);
    await timer().waitFor({ state: 'hidden' });
    assert.deepEqual([await player.status(), await player.rows()], ['lost', ['X###*#', '#1##*#', '####*#']]);
  });

  it('does nothing but tick while idle, and nothing at all while paused', async () => {
    const player = await Player.deal(shared.page, WALLED);
    // From before the first click, so that a timer which repeats by itself is counted too.
    const counts = await player.frame.evaluateHandle(() => {
      const calls = { setTimeout: 0, setInterval: 0, requestAnimationFrame: 0 };
      for (const name of Object.keys(calls)) {
        const original = window[name];
        window[name] = (callback, ...rest) =>
          original((...args) => (calls[name]++, callback(...args)), ...rest);
      }
      return calls;
    });
    async function workInASecond() {
      const before = await counts.jsonValue();
      await shared.page.waitForTimeout(1100);
      const since = Object.entries(await counts.jsonValue()).map(([name, n]) => [name, n - before[name]]);
      const animations = await player.frame.evaluate(() => document.getAnimations().length);
      return { ...Object.fromEntries(since), animations };
    }
    const nothing = { setTimeout: 0, setInterval: 0, requestAnimationFrame: 0, animations: 0 };
    await player.open(7);
    await player.frame.locator('[data-testid=clock]:not([data-value="0"])').waitFor();
    const firstSecond = await player.clock();
    const idle = await workInASecond();
    const ticks = (await player.clock()) - firstSecond;
    assert.ok(idle.setTimeout <= ticks + 2, `${idle.setTimeout} timers for ${ticks} ticks`);
    assert.deepEqual({ ...idle, setTimeout: 0 }, nothing);
    await player.press('Escape');
    await player.hear('Paused');
    // Preact runs the last render's effects after its paint, or within 100 ms.
    await player.frame.evaluate(
      () => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 300)),
    );
    assert.deepEqual(await workInASecond(), nothing);
  });

  it('checks a custom size as it is typed', async () => {
    await runCommand(shared.page, 'Minesweeper: Choose Difficulty');
    await pick(shared.page, 'Custom');
    await shared.page.locator('.quick-input-title', { hasText: 'Custom Board' }).waitFor();
    await quickInput(shared.page).fill('9x9 81');
    await shared.page.locator('.quick-input-message', { hasText: 'from 0 to 80 mines' }).waitFor();
    await answer(shared.page, 'Custom Board', '12×7/１５');
    await webviewWith(shared.page, '[aria-colcount="12"][aria-rowcount="7"]');
    assert.equal(await (await Player.find(shared.page, 'ready')).counter(), 15);
  });

  it('loses when the time runs out, and lists the loss in Statistics', () =>
    shared.withSettings({ 'minesweeper.timeLimit': 1, 'minesweeper.appearance': 'classic' }, async () => {
      const player = await Player.deal(shared.page, '* . .\n. . .\n. . *');
      await player.frame.locator('[data-appearance=classic]').waitFor();
      await player.open(1);
      await player.waitForStatus('lost');
      assert.equal(await player.clock(), 1);
      await player.hear('Time ran out');
      await execute(shared.page, 'minesweeper.showStatistics');
      await player
        .byId('past-game')
        .filter({ hasText: /3×3, 2 mines\s*Shared\s*(Lost|Out of time)/ })
        .waitFor();
    }));
});
