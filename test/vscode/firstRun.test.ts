import assert from 'node:assert/strict';
import { WALLED } from './support/boards';
import { execute } from './support/commands';
import { Player } from './support/player';
import { LAPTOP } from './support/rooms';
import { sharedWindow } from './support/shared';
import { EXTENSION_ID, openPalette, quickInput } from './support/workbench';

describe('in a new profile', () => {
  const shared = sharedWindow(LAPTOP);

  async function assertNewGameInSight(...alsoListed: string[]) {
    const { page } = shared;
    const rows = page.locator('.quick-input-list .monaco-list-row');
    await openPalette(page);
    await quickInput(page).fill('>minesweeper');
    for (const title of alsoListed) await rows.filter({ hasText: title }).waitFor();
    const row = await rows.filter({ hasText: 'New Minesweeper Game' }).boundingBox();
    const list = await page.locator('.quick-input-list').boundingBox();
    assert.ok(row.y + row.height <= list.y + list.height + 1, (await rows.allInnerTexts()).join('\n'));
    await page.keyboard.press('Escape');
  }

  it('starts at Easy with tips, in one tab, and keeps New Minesweeper Game in sight in the palette', async () => {
    const { page } = shared;
    await assertNewGameInSight('Practise', 'Resume Saved Game', 'Import Records');
    assert.equal(await page.locator('.activitybar [aria-label^=Minesweeper]').count(), 0);
    const webviews = await page.evaluateHandle(() => {
      const made = new Set();
      const note = () => document.querySelectorAll('iframe.webview').forEach((frame) => made.add(frame));
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
      return made;
    });
    // Not from the palette, which would then put the command first.
    for (let times = 0; times < 2; times++) await execute(page, 'minesweeper.newGame');
    const player = await Player.find(page, 'ready');
    assert.notEqual(await player.frame.evaluate('origin'), await page.evaluate('origin'));
    assert.deepEqual(await player.rows(), Array(9).fill('#########'));
    const timers = await page.locator(`[id="${EXTENSION_ID}.timer"]`).count();
    assert.deepEqual([await player.counter(), await player.clock(), timers], [10, 0, 0]);
    assert.match(await player.byId('tips').innerText(), /Right-click to flag/);

    await (await Player.deal(page, WALLED)).open(7);
    await assertNewGameInSight('Hint', 'Show or Hide Odds');
    await player.open(0);
    await assertNewGameInSight('Copy Board Code', 'Review Last Game');
    assert.equal(await player.byId('tips').count(), 0);
    await player.show('showStatistics', '[data-testid=past-game]');
    await assertNewGameInSight('Export Records', 'Import Records');
    assert.equal(await webviews.evaluate((made) => made.size), 1);
  });
});
