import assert from 'node:assert/strict';
import type { CDPSession } from 'playwright-core';
import { BINDINGS } from '../../src/webview/input/keys';
import { pressesOf, type LayoutName, type Press } from '../support/keyboards';
import { WALLED } from './support/boards';
import { execute } from './support/commands';
import { Player } from './support/player';
import { onRemotePc } from './support/windows';
import { until } from './support/workbench';

const LISTED = [...BINDINGS.flatMap(({ keys }) => keys), '[', ']'];

describe('keyboards', () => {
  const shared = onRemotePc();
  let devTools: CDPSession;
  let player: Player;

  async function send({ key, code, keyCode, shiftKey, held }: Press) {
    // The bits are Alt, Ctrl, Meta and Shift. AltGr has none, and is sent as Ctrl+Alt.
    const modifiers = (shiftKey ? 8 : 0) + (held === 'AltGr' ? 3 : held ? 1 : 0);
    for (const type of ['rawKeyDown', 'keyUp'] as const)
      await devTools.send('Input.dispatchKeyEvent', {
        type,
        key,
        code,
        modifiers,
        windowsVirtualKeyCode: keyCode,
      });
  }
  const type = (layout: LayoutName, character: string, thirdLevel: 'AltGr' | 'Option' = 'AltGr') =>
    send(pressesOf(layout, thirdLevel).find(({ key }) => key === character)!);
  const cellWidth = async () => (await player.cell(0).boundingBox()).width;

  /** Waits for a line to be spoken, and gives the first word of all that were since the last call. */
  async function spokenUpTo(start: string) {
    await player.frame.waitForFunction((start) => window.spoken.at(-1)?.startsWith(start), start);
    return player.frame.evaluate(() => window.spoken.splice(0).map((line) => line.split(' ')[0]));
  }

  async function startGame() {
    devTools = await shared.vscode.context.newCDPSession(shared.page);
    player = await Player.deal(shared.page, WALLED);
    await player.frame.evaluate(() => {
      window.listener?.disconnect();
      window.spoken = [];
      window.listener = new MutationObserver((changes) =>
        window.spoken.push(
          ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)),
        ),
      );
      window.listener.observe(document.querySelector('[aria-live]'), { childList: true });
    });
    await player.open(7);
    await spokenUpTo('1 cell opened');
  }

  for (const layout of ['German', 'French', 'Spanish', 'UK'] as const) {
    it(`runs each listed character once on a ${layout} keyboard, and nothing for any other`, async () => {
      await startGame();
      const width = await cellWidth();
      for (const press of pressesOf(layout, 'AltGr'))
        if (!LISTED.includes(press.key) && !press.held) await send(press);
      // This one goes through VS Code and the host, behind any that went there by mistake.
      await type(layout, ',');
      assert.deepEqual(await spokenUpTo('Above left'), ['Above']);
      for (const character of '\\\\') await type(layout, character);
      assert.deepEqual(await spokenUpTo('Flag mode off'), ['Flag', 'Flag']);
      await type(layout, ';');
      assert.deepEqual(await spokenUpTo('Mines left'), ['Mines']);
      assert.deepEqual(
        [
          await player.status(),
          await cellWidth(),
          await player.frame.locator('[data-odds], [data-light]').count(),
        ],
        ['playing', width, 0],
      );

      for (const character of ']][') await type(layout, character);
      assert.equal(await player.cursor(), 8);
      await type(layout, '-');
      await until(async () => (await cellWidth()) < width, 'smaller cells');
      await type(layout, '=');
      await until(async () => (await cellWidth()) === width, 'the first size');
      await type(layout, '/');
      await player.byId('hint').waitFor();
      assert.equal(await player.frame.locator('[data-odds]').count(), 0);
      await type(layout, '.');
      await player.frame.locator('[data-odds]').first().waitFor();
      await type(layout, 'p');
      await player.waitForStatus('paused');
      await type(layout, '?');
      await player.frame.locator('#keys:focus').waitFor();
    });
  }

  it('jumps on brackets typed with Option', async () => {
    await startGame();
    for (const character of ']]][') await type('German', character, 'Option');
    assert.equal(await player.cursor(), 12);
  });

  it('obeys a binding that the player has changed', async () => {
    await startGame();
    // The panel stands in with the default bindings for a moment after it takes the focus.
    await shared.page.waitForTimeout(500);
    await type('US', '0');
    assert.deepEqual(await spokenUpTo('Mines left'), ['Mines']);
  });

  it('goes to the terminal on $, where the backtick is a dead key', async () => {
    await startGame();
    await type('German', '$');
    await player.waitForStatus('paused');
    await shared.page.locator('.terminal-wrapper.active .xterm.focus').waitFor();
    await execute(shared.page, 'workbench.action.closePanel');
  });
});
