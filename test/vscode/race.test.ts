import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readChallenge, writeChallenge } from '../../src/engine/formats/challenge';
import { writeGameFile } from '../../src/engine/formats/minesweeperFile';
import { PACE_READINGS } from '../../src/engine/protocol/race';
import { layoutOf, open, recordingOf } from '../support/pictures';
import { execute } from './support/commands';
import { Player, answer } from './support/player';
import { openFile, resetRecords, tab } from './support/surroundings';
import { onLaptop } from './support/windows';
import { runCommand, until, webviewWith } from './support/workbench';

/** It takes three clicks: the opening at 0, then 6 and 13. */
const BOARD = `
  . . . . . * .
  . . . . . * .`;
const ADA = {
  name: 'Ada <b>',
  duration: 200_000,
  pace: Array.from({ length: PACE_READINGS }, (_, index) => (index + 1) / PACE_READINGS),
  paused: false,
  helped: true,
  repeated: false,
};

describe('racing', () => {
  const shared = onLaptop();
  const clipboard = () => shared.page.evaluate(() => navigator.clipboard.readText());
  const raceWith = async (text: string) =>
    new Player(shared.page, await webviewWith(shared.page, `[data-testid=rival]:has-text("${text}")`));

  async function copied(player: Player) {
    await player.byId('ending').getByText('Copied.').waitFor();
    return clipboard();
  }

  it('races a quoted message on bars that pause with the clock, and copies the reply', async () => {
    const { page } = shared;
    await resetRecords(shared);
    const plain = await Player.deal(page, BOARD, 0);
    const room = await plain.cell(0).boundingBox();
    const message = `Ada won.\n${writeChallenge({ layout: layoutOf(BOARD), start: 0 }, ADA)}`;
    await runCommand(page, 'Minesweeper: Play Board Code');
    await answer(page, 'Play Board Code', message.replace(/.{30}/g, '$&\n> '));
    const player = await raceWith('Beat Ada <b>: 200.00 s');
    assert.deepEqual(await player.rows(), ['#######', '#######']);
    assert.deepEqual(await player.cell(0).boundingBox(), room);

    const bars = () =>
      player.frame.locator('.race .bar').evaluateAll(async (bars) => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        return bars.map((bar) => parseFloat(getComputedStyle(bar).scale));
      });
    assert.deepEqual(await bars(), [0, 0]);
    await player.open(0);
    await until(async () => (await bars()).every((share) => share > 0), 'both bars to move');
    assert.doesNotMatch(await player.frame.locator('[aria-live]').textContent(), /ahead/);
    await player.press(';');
    await player.hear('You are ahead, 33% to');

    await player.press('p');
    await player.waitForStatus('paused');
    await bars();
    assert.deepEqual(await bars(), await bars());
    await player.press('p');
    await player.waitForStatus('playing');
    await player.open(6);
    await player.open(13);
    await player.hear(/^You won by \d+\.\d\d s$/);
    await player.button('Copy reply').click();
    const reply = await copied(player);
    assert.match(reply, /^Minesweeper, 7×2, 2 mines: .+ won in \d+\.\d\d s · paused\. To see both/);
    assert.equal(readChallenge(reply).rival.against, ADA.duration);
  });

  it("opens another's replay covered and races it, and copies the win as a challenge", async () => {
    const { page, vscode } = shared;
    const game = recordingOf('. . . . . . * .\n. . . . . . * .', [open(0, 0), open(7, 0), open(7, 1)]);
    writeFileSync(join(vscode.folder, 'bob.minesweeper'), writeGameFile({ ...game, player: 'Bob' }));
    await execute(page, 'workbench.files.action.refreshFilesExplorer');
    await openFile(page, 'bob.minesweeper');
    const replay = new Player(page, await webviewWith(page, 'body:not(:has(.game)) [data-testid=timeline]'));
    assert.deepEqual(await replay.rows(), ['########', '########']);
    await replay.button('Race this game').click();
    const player = await raceWith('Beat Bob');
    for (const cell of [0, 7, 15]) await player.open(cell);
    await player.waitForStatus('won');
    await runCommand(page, 'Minesweeper: Copy Challenge');
    const { layout, start, rival } = readChallenge(await copied(player));
    assert.deepEqual([layout, start, rival.against], [game.layout, 0, undefined]);
    await tab(page, 'bob.minesweeper').click({ button: 'middle' });
  });
});
