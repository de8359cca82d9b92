import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Player } from './support/player';
import { sharedWindow } from './support/shared';
import { BUNDLE_KEY, installedFolder } from './support/surroundings';
import { runCommand } from './support/workbench';

describe("the browser's copy of the panel's code", () => {
  const shared = sharedWindow();
  const kept = () => shared.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), BUNDLE_KEY);
  let whole;
  before(async () => {
    await Player.newGame(shared.page);
    whole = await kept();
  });

  /** Opens a new tab with `text` as the copy, plays a cell, and gives the name of its board. */
  async function openWith(text: string) {
    await runCommand(shared.page, 'View: Close All Editors');
    await shared.page.evaluate(([key, text]) => localStorage.setItem(key, text), [BUNDLE_KEY, text]);
    const player = await Player.newGame(shared.page);
    await player.click(0, 'right');
    await player.waitForFace(0, 'flag');
    return player.frame.getByRole('grid').getAttribute('aria-label');
  }
  const marked = (changes = {}) => JSON.stringify({ ...whole, strings: { Minefield: 'Kept' }, ...changes });

  it('is made at the first opening, and used at the next', async () => {
    assert.equal(whole.script, readFileSync(join(installedFolder(shared.vscode), 'dist/webview.js'), 'utf8'));
    assert.equal(await openWith(marked()), 'Kept');
  });

  for (const [fault, text] of Object.entries({
    'of another version or language': () => marked({ version: 'other' }),
    'cut short': () => marked().slice(0, 1000),
    'not our script': () => marked({ script: `${whole.script};` }),
  }))
    it(`is replaced if it is ${fault}`, async () => {
      assert.equal(await openWith(text()), 'Minefield');
      assert.deepEqual(await kept(), whole);
    });

  it('is not needed where the storage is forbidden', async () => {
    await shared.vscode.context.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      if (parent !== top) Object.defineProperty(window, 'localStorage', { get });
    });
    assert.equal(await openWith(marked()), 'Minefield');
  });
});
