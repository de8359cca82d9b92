import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PRESETS } from '../../src/engine/core/boardSize';
import { columnOf, rowOf } from '../../src/engine/core/grid';
import { divideTime } from '../../src/engine/review/timeSpent';
import { avf, type Mouse } from '../engine/formats/builders';
import { gameWith } from '../engine/review/habits';
import { closeWindows, machine, puzzle, win } from '../extension/storage/support';
import { execute } from './support/commands';
import { Player } from './support/player';
import { LAPTOP, layoutFaults, setUpDesk } from './support/rooms';
import { sharedWindow } from './support/shared';
import { openFile } from './support/surroundings';
import { webviewWith, type VSCode } from './support/workbench';

/** Oldest first: three Easy games of double clicks, three Hard ones, and three Hard games of needless flags. */
const GAMES = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => ({
  ...win(`game-${n}`, 1000 * (n + 1)),
  ...gameWith(
    n < 6 ? { clicksTwice: true } : { flagsEveryMine: true },
    n < 3 ? PRESETS.easy : PRESETS.hard,
    n,
  ),
}));
const LAST = GAMES[8];

async function storeHistory({ storage }: VSCode) {
  const home = machine();
  const window = home.open();
  for (const game of GAMES) await window.records.add(game);
  for (const n of [0, 1]) await window.practice.add(puzzle(n));
  await window.flush().finally(closeWindows);
  for (const [path, bytes] of home.files.contents) {
    mkdirSync(dirname(join(storage, path)), { recursive: true });
    writeFileSync(join(storage, path), bytes);
  }
}

function avfOf({ layout, moves }) {
  const mouse = moves.flatMap(({ at, cell }) =>
    ['lc', 'lr'].map((kind): Mouse => [at, kind, columnOf(layout, cell) * 16, rowOf(layout, cell) * 16]),
  );
  return avf({ layout, mouse, name: [] });
}

describe('where the time went', () => {
  const shared = sharedWindow({
    ...LAPTOP,
    files: { ...LAPTOP.files, 'other.avf': avfOf(gameWith({ clicksTwice: true }, PRESETS.hard, 20)) },
    setUp: ({ vscode, page }) => Promise.all([storeHistory(vscode), setUpDesk(page)]),
  });
  const screenWith = async (id: string) =>
    new Player(shared.page, await webviewWith(shared.page, `[data-testid=${id}]`));
  const outlined = ({ frame }: Player) =>
    frame
      .locator('[role=gridcell][data-light=played]')
      .evaluateAll((cells) => cells.map(({ dataset }) => Number(dataset.cell)));

  it('opens a review, lights the cells of a part, and steps through its moments', async () => {
    const flags = divideTime(LAST).moments.filter(({ kind }) => kind === 'unusedFlags');
    await execute(shared.page, 'minesweeper.review');
    const player = await screenWith('verdict');
    assert.match(
      await player.byId('time-sentence').innerText(),
      new RegExp(`^\\d+ s went on ${flags.length} flags that no chord used`),
    );
    assert.deepEqual(await layoutFaults(player.frame), []);

    await player.button(/^Unused flags/).click();
    await player.cell(flags[0].cell).and(player.frame.locator('[data-light]')).waitFor();
    assert.deepEqual(
      await outlined(player),
      flags.map(({ cell }) => cell).sort((a, b) => a - b),
    );
    await player.button('Step through').click();
    await player.byId('moment-count').getByText(`1 of ${flags.length}`).waitFor();
    await shared.page.keyboard.press(']');
    await player.byId('moment-count').getByText(`2 of ${flags.length}`).waitFor();
    assert.deepEqual(await outlined(player), [flags[1].cell]);
    await player.button('Back to the summary').click();
    await player.waitForStatus('won');
  });

  it("sets another program's replay against the player's best on that size", async () => {
    await openFile(shared.page, 'other.avf');
    const player = await screenWith('mouse-path');
    assert.match(await player.byId('time-sentence').innerText(), /clicks that got you nowhere/);
    await player.byId('timeline').press('End');
    const behind =
      Number(await player.byId('timeline').getAttribute('max')) -
      Math.min(...GAMES.slice(3).map(({ duration }) => duration));
    await player
      .byId('pace')
      .getByText(`${Math.round(behind / 1000)} s behind your best`)
      .waitFor();
  });

  it('is added up in Statistics for the games that pass the filter, beside the practice', async () => {
    await execute(shared.page, 'minesweeper.showStatistics');
    const player = await screenWith('time-trend');
    await player.byId('practice-standing').getByText('2 solved').waitFor();
    await player.button(/^Hard$/).click();
    await player.byId('time-trend').getByText('The 3 before').waitFor();
    assert.match(
      await player.byId('time-trend').innerText(),
      /flags that no chord used[^]*Unused flags\s+[1-9]\d%\s+was 0%/,
    );
    await player.button(/^Easy$/).click();
    await player.byId('time-trend').getByText('clicks that got you nowhere').waitFor();
    assert.match((await player.byId('skills').textContent())!, /latest games \(3\)/);
  });
});
