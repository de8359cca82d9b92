import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WALLED } from './support/boards';
import { assertHidden } from './support/midGame';
import { Player } from './support/player';
import { sharedWindow } from './support/shared';
import { assertWinIsRecorded } from './support/speedRun';
import { installedFolder, reloadWindow, savedWith } from './support/surroundings';
import { EXTENSION_ID, runCommand, until } from './support/workbench';

describe('in the web extension host, with a virtual workspace', () => {
  const shared = sharedWindow({
    settings: { 'minesweeper.noGuess': true, 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } },
    // This is the browser's own file system in memory.
    query: `folder=${encodeURIComponent('tmp:/')}`,
  });

  it('deals and hints in a worker of the browser, and keeps a win and a game through a reload', async () => {
    const { page, vscode } = shared;
    await until(async () => (await page.title()).startsWith('/ '), 'the folder');
    await assertWinIsRecorded(page);
    const blobWorkers = page.workers().filter((worker) => worker.url().startsWith('blob:'));
    const scripts = await Promise.all(blobWorkers.map((worker) => worker.evaluate(() => String(onmessage))));
    const ours = readFileSync(join(installedFolder(vscode), 'dist/web/worker.js'), 'utf8');
    assert.ok(
      scripts.some((script) => script.includes('postMessage') && ours.includes(script)),
      scripts.join('\n'),
    );

    let player = await Player.known(page, WALLED);
    await player.open(14);
    await player.press('/');
    await player.frame.locator('[data-light]').first().waitFor();
    const rows = await player.rows();
    await savedWith(vscode, 'o14');
    await reloadWindow(page);
    player = await Player.find(page, 'paused');
    await assertHidden(player);
    await player.click(0);
    await player.waitForStatus('playing');
    assert.deepEqual(await player.rows(), rows);
    await runCommand(page, 'Minesweeper: Show Leaderboard');
    await player.byId('record').getByRole('button', { name: 'Review this game' }).waitFor();
  });
});
