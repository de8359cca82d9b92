import assert from 'node:assert/strict';
import { WALLED } from './support/boards';
import { Player } from './support/player';
import { onRemotePc } from './support/windows';

describe('over a link with 200 ms added each way', () => {
  const shared = onRemotePc();
  afterEach(() => (shared.vscode.link.delay = 0));

  it('shows marks at once, keeps quick moves in order, and leaves the lag out of the time', async () => {
    const { page, vscode } = shared;
    const player = await Player.deal(page, WALLED);
    vscode.link.delay = 200;
    // Notes, right after the game has handled each event, what is on screen and when.
    await player.frame.evaluate(() => {
      window.seen = [];
      for (const type of ['mousedown', 'mouseup']) {
        addEventListener(type, ({ target }) => {
          window.seen.push({
            type,
            face: target.dataset.face,
            pressed: 'pressed' in target.dataset,
            at: performance.now(),
          });
        });
      }
    });
    const places = await Promise.all([...Array(18).keys()].map((cell) => player.centreOf(cell)));
    // The flag on cell 1 must be lifted before the chord, or the chord would be refused.
    const clicks = [
      [0, 'right'],
      [7, 'left'],
      [1, 'right'],
      [1, 'left'],
      [7, 'left'],
      [5, 'left'],
      [11, 'left'],
      [17, 'left'],
    ];
    for (const [cell, button] of clicks) await page.mouse.click(...places[cell], { button });
    await player.waitForStatus('won');

    const seen = await player.frame.evaluate(() => window.seen);
    assert.deepEqual(
      [seen[0].face, seen[2].pressed, seen[3].pressed, seen[4].face, seen[7].face],
      ['flag', true, true, 'flag', 'covered'],
    );
    const recorded = Number(/Won in ([\d.]+) s/.exec(await player.byId('result').innerText())[1]) * 1000;
    const byHand = seen.at(-1).at - seen[0].at;
    assert.ok(Math.abs(recorded - byHand) < 150, `${recorded} ms recorded for a game of ${byHand} ms`);
  });

  it('says so when a move goes unanswered, and plays it when the link is back', async () => {
    const { link } = shared.vscode;
    const player = await Player.deal(shared.page, WALLED);
    await player.open(7);
    link.delay = 1800;
    await player.click(14);
    await player.frame.locator('.messages').getByText('VS Code is not answering').waitFor();
    link.delay = 0;
    await player.waitForFace(14, '0');
    assert.equal(await player.frame.locator('.messages .bad').count(), 0);
  });
});
