import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGameFile } from '../../src/engine';
import { dailyBoard } from '../../src/engine/rules/daily';
import { readBoardCode } from '../../src/engine/formats/boardCode';
import { writeGameFile } from '../../src/engine/formats/minesweeperFile';
import { localDay } from '../../src/extension/play/daily';
import { layoutOf, mark, open, recordingOf } from '../support/pictures';
import { WALLED } from './support/boards';
import { Player, answer } from './support/player';
import { sharedWindow } from './support/shared';
import { tab } from './support/surroundings';
import { quickInput, runCommand, until, webviewWith } from './support/workbench';

const GAME = writeGameFile({
  ...recordingOf(WALLED, [open(1, 1), mark(0, 0), open(1, 1), open(5, 0), open(4, 0)]),
  player: '<img src=x> 王',
});
const RAWVF = [
  'Player: Somebody',
  'Width: 3',
  'Height: 2',
  'Mines: 1',
  'Board:',
  '00*',
  '000',
  'Events:',
  '0.00 lc (5 9)',
  '0.00 lr (5 9)',
  '0.50 mv (20 20)',
  '1.00 lc (40 24)',
  '1.10 lr (40 24)',
];

/** Whichever of two far ends of the world is on another date than the host now. */
const FAR_AWAY = [
  { zone: 'Etc/GMT-14', offset: -840 },
  { zone: 'Etc/GMT+12', offset: 720 },
].find(({ offset }) => localDay(new Date(), offset) !== localDay(new Date()));

describe('replays and shared boards', () => {
  const shared = sharedWindow({
    browser: { timezoneId: FAR_AWAY.zone },
    files: {
      'ours.minesweeper': GAME,
      'cut.minesweeper': GAME.slice(0, -20),
      'misnamed.AVF': RAWVF.join('\r\n'),
      'recording.abf': 'ABF2 not a board',
      'board.mbf': Uint8Array.of(5, 3, 0, 1, 4, 2),
    },
  });
  const clipboard = () => shared.page.evaluate(() => navigator.clipboard.readText());

  async function openFromExplorer(name: string, shows: string) {
    await shared.page.locator('.explorer-item', { hasText: name }).dblclick();
    return new Player(shared.page, await webviewWith(shared.page, shows));
  }

  it('opens a replay from the Explorer, and scrubs, steps and plays it', async () => {
    const replay = await openFromExplorer('ours.minesweeper', '[data-testid=verdict]');
    assert.match(await replay.frame.locator('h1').innerText(), /^<img src=x> 王 · 6×3/);
    assert.equal(await replay.status(), 'lost');

    const { x, y, width, height } = await replay.byId('timeline').boundingBox();
    await shared.page.mouse.move(x + width - 8, y + height / 2);
    await shared.page.mouse.down();
    await shared.page.mouse.move(x + width * 0.37, y + height / 2, { steps: 5 });
    await shared.page.mouse.up();
    await replay.waitForStatus('playing');
    assert.deepEqual(
      [await replay.rows(), await replay.counter(), await replay.clock()],
      [['F#####', '#1####', '######'], 3, 1],
    );

    await shared.page.keyboard.press('ArrowRight');
    await replay.waitForFace(14, '0');
    await shared.page.keyboard.press('Home');
    await replay.waitForStatus('ready');
    for (const key of ['=', '=', 'Space']) await shared.page.keyboard.press(key);
    await replay.waitForStatus('lost');
  });

  it('copies the code of the replay in view, and follows its file when that is saved over', async () => {
    const replay = await openFromExplorer('ours.minesweeper', '[data-testid=verdict]');
    await runCommand(shared.page, 'Minesweeper: Copy Board Code');
    await replay.frame.locator('.messages').getByText('on the clipboard').waitFor();
    assert.deepEqual(readBoardCode(await clipboard()).layout, layoutOf(WALLED));
    writeFileSync(
      join(shared.vscode.folder, 'ours.minesweeper'),
      writeGameFile(recordingOf('*..\n...', [open(2, 1)])),
    );
    await replay.frame.locator('[aria-colcount="3"]').waitFor();
  });

  it('leaves an .abf file to its usual editor', async () => {
    await shared.page.locator('.explorer-item', { hasText: 'recording.abf' }).dblclick();
    await shared.page.locator('.monaco-editor .view-line', { hasText: 'ABF2' }).waitFor();
  });

  it("reads a community replay by its content, and draws the mouse's path", async () => {
    const replay = await openFromExplorer('misnamed.AVF', '[data-testid=mouse-path]');
    assert.equal(await replay.frame.locator('h1').innerText(), 'Somebody · 3×2, 1 mine · RAWVF');
    assert.match(await replay.byId('result').innerText(), /^Won in 1\.10 s/);
    assert.ok((await replay.frame.locator('.trail polyline').getAttribute('points')).split(' ').length >= 3);
  });

  it('names the cause for a cut file', async () => {
    const { frame } = await openFromExplorer('cut.minesweeper', '[role=alert]');
    assert.match(await frame.getByRole('alert').innerText(), /cut short|ends too soon/);
  });

  it('shows a board file, plays it when asked to, and saves the game as a file', async () => {
    const file = await openFromExplorer('board.mbf', '[aria-colcount="5"]');
    assert.deepEqual(
      [await file.rows(), await tab(shared.page, /^\s*Minesweeper/).count()],
      [Array(3).fill('#####'), 0],
    );
    await file.button('Play this board').click();
    const player = await Player.find(shared.page, 'ready');
    assert.equal(await tab(shared.page, 'board.mbf').count(), 1);
    await player.open(0);
    await player.waitForStatus('won');
    await player.button('Review').click();
    await player.byId('timeline').waitFor();
    await runCommand(shared.page, 'Minesweeper: Save Last Game as File');
    const name = new RegExp(`^.*/${localDay(new Date())}-\\d{6}-5x3.minesweeper$`);
    const [path] = await until(
      async () => name.exec(await quickInput(shared.page).inputValue()),
      'the save dialog',
    );
    await shared.page.keyboard.press('Enter');
    await player.frame.locator('.messages').getByText('The file was saved.').waitFor();
    assert.deepEqual(readGameFile(readFileSync(path), path).layout.minesAt, [14]);
  });

  it('shares a board by a code that survives a chat message, or by a link', async () => {
    const player = await Player.choose(shared.page, 'Hard');
    await player.open(200);
    const opening = await player.rows();
    await player.playBadly(99);
    await player.button('Copy board code').click();
    await player.frame.locator('.messages').getByText('on the clipboard').waitFor();
    const code = await clipboard();
    assert.ok(code.length <= 105, code);

    await runCommand(shared.page, 'Minesweeper: Play Board Code');
    await answer(
      shared.page,
      'Play Board Code',
      `“\`${code.slice(0, 40)} ${code.slice(40).toLowerCase()}\`”`,
    );
    await player.frame.locator('[data-cell="200"][data-light=start]').waitFor();
    await player.open(200);
    assert.deepEqual(await player.rows(), opening);

    await runCommand(shared.page, 'Developer: Open URL');
    await quickInput(shared.page).fill(`code-oss://minesweeper.minesweeper/play?code=${code}`);
    await shared.page.keyboard.press('Enter');
    await shared.page.getByRole('button', { name: 'Open', exact: true }).click();
    await player.frame.locator('[data-cell="200"][data-light=start]').waitFor();
  });

  it("plays Today's Board from its marked cell, off the leaderboard, and copies the result", async () => {
    const day = localDay(new Date(), FAR_AWAY.offset);
    await runCommand(shared.page, "Minesweeper: Play Today's Board");
    const player = new Player(
      shared.page,
      await webviewWith(shared.page, '[aria-colcount="16"] [data-light=start]'),
    );
    const { start } = dailyBoard(day);
    assert.equal(await player.cell(start).getAttribute('data-light'), 'start');
    await player.byId('daily').getByText('This attempt counts').waitFor();
    await player.open(start);
    assert.equal(await player.playWell(40), 'won');
    await player.byId('daily').getByText('Daily streak: 1 · Done').waitFor();
    assert.equal(await player.byId('player-name').count(), 0);
    await player.button('Copy result').click();
    await player.frame.locator('.messages').getByText('on the clipboard').waitFor();
    assert.match(
      await clipboard(),
      new RegExp(`^Minesweeper ${day}: won in [\\d.]+ s, [\\d.]+ 3BV/s, streak 1$`),
    );
  });
});
