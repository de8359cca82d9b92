import assert from 'node:assert/strict';
import { assertWinIsRecorded } from './support/speedRun';
import { sharedWindow } from './support/shared';

describe("in plain code-server, whose webviews share the workbench's origin", () => {
  const shared = sharedWindow({
    sharedOrigin: true,
    untrusted: true,
    settings: { 'minesweeper.noGuess': true, 'security.workspace.trust.startupPrompt': 'never' },
  });

  it('wins a game in an untrusted workspace, and records it', async () => {
    const { page } = shared;
    await page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
    const { frame } = await assertWinIsRecorded(page);
    assert.equal(await frame.evaluate('origin'), await page.evaluate('origin'));
  });
});
