import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGameFile } from '../../src/engine';
import { dailyBoard } from '../../src/engine/rules/daily';
import { readChallenge } from '../../src/engine/formats/challenge';
import { writeGameFile } from '../../src/engine/formats/minesweeperFile';
import { localDay } from '../../src/extension/play/daily';
import { layoutOf, mark, open, recordingOf } from '../support/pictures';
import { WALLED } from './support/boards';
import { execute } from './support/commands';
import { Player, answer } from './support/player';
import { openAll } from './support/speedRun';
import { openFile, resetRecords, tab } from './support/surroundings';
import { FAR_AWAY, onLaptop } from './support/windows';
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

const FILES = {
  'ours.minesweeper': GAME,
  'cut.minesweeper': GAME.slice(0, -20),
  'misnamed.AVF': RAWVF.join('\r\n'),
  'recording.abf': 'ABF2 not a board',
  'board.mbf': Uint8Array.of(5, 3, 0, 1, 4, 2),
};

describe('replays and shared boards', () => {
  const shared = onLaptop();
  const clipboard = () => shared.page.evaluate(() => navigator.clipboard.readText());

  async function openInExplorer(name: keyof typeof FILES) {
    writeFileSync(join(shared.vscode.folder, name), FILES[name]);
    await execute(shared.page, 'workbench.files.action.refreshFilesExplorer');
    await openFile(shared.page, name);
  }

  async function openReplay(name: keyof typeof FILES, shows: string) {
    await openInExplorer(name);
    return new Player(shared.page, await webviewWith(shared.page, `body:not(:has(.game)) ${shows}`));
  }

  async function close(name: string) {
    await tab(shared.page, name).click({ button: 'middle' });
    await tab(shared.page, name).waitFor({ state: 'detached' });
  }

  it('opens a replay from the Explorer, scrubs, steps and plays it, copies its code, and follows its file', async () => {
    const replay = await openReplay('ours.minesweeper', '[data-testid=verdict]');
    assert.match(await replay.frame.locator('h1').innerText(), /^<img src=x> 王 · 6×3/);
    assert.deepEqual(await replay.rows(), Array(3).fill('######'));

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

    await runCommand(shared.page, 'Minesweeper: Copy Board Code');
    await replay.frame.locator('.messages').getByText('on the clipboard').waitFor();
    assert.deepEqual(readChallenge(await clipboard()).layout, layoutOf(WALLED));
    writeFileSync(
      join(shared.vscode.folder, 'ours.minesweeper'),
      writeGameFile(recordingOf('*..\n...', [open(2, 1)])),
    );
    await replay.frame.locator('[aria-colcount="3"]').waitFor();
    await close('ours.minesweeper');
  });

  it('leaves an .abf file to its usual editor', async () => {
    await openInExplorer('recording.abf');
    await shared.page.locator('.monaco-editor .view-line', { hasText: 'ABF2' }).waitFor();
    await close('recording.abf');
  });

  it("reads a community replay by its content, and draws the mouse's path", async () => {
    const replay = await openReplay('misnamed.AVF', '[data-testid=mouse-path]');
    assert.equal(await replay.frame.locator('h1').innerText(), 'Somebody · 3×2, 1 mine · RAWVF');
    assert.match(await replay.byId('result').innerText(), /^Won in 1\.10 s/);
    await replay.byId('timeline').press('End');
    await replay.waitForStatus('won');
    assert.ok((await replay.frame.locator('.trail polyline').getAttribute('points')).split(' ').length >= 3);
    await close('misnamed.AVF');
  });

  it('names the cause for a cut file', async () => {
    const { frame } = await openReplay('cut.minesweeper', '[role=alert]');
    assert.match(await frame.getByRole('alert').innerText(), /cut short|ends too soon/);
    await close('cut.minesweeper');
  });

  it('shows a board file, plays it when asked to, and saves the game as a file', async () => {
    const file = await openReplay('board.mbf', '[aria-colcount="5"]');
    assert.deepEqual(
      [await file.byId('board-facts').innerText(), await file.rows(), await file.byId('timeline').count()],
      ['A board of 5×3 with 1 mine.', Array(3).fill('#####'), 0],
    );
    await file.button('Play this board').click();
    const player = new Player(shared.page, await webviewWith(shared.page, '.game [aria-colcount="5"]'));
    assert.equal(await tab(shared.page, 'board.mbf').count(), 1);
    await player.open(0);
    await player.waitForStatus('won');
    await player.show('review', '[data-testid=timeline]');
    await runCommand(shared.page, 'Minesweeper: Save Last Game as File');
    const name = new RegExp(`^.*/${localDay(new Date())}-\\d{6}-5x3.minesweeper$`);
    const [path] = await until(
      async () => name.exec(await quickInput(shared.page).inputValue()),
      'the save dialog',
    );
    await shared.page.keyboard.press('Enter');
    await player.frame.locator('.messages').getByText('The file was saved.').waitFor();
    assert.deepEqual(readGameFile(readFileSync(path), path).layout.minesAt, [14]);
    await close('board.mbf');
  });

  it('shares a board by a code that survives a chat message, or by a link', async () => {
    const player = await Player.dealRandom(shared.page, 'Hard');
    await player.open(200);
    const opening = await player.rows();
    await player.playBadly(99);
    await player.openDetails();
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

  it("plays Today's Board of the player's date, off the leaderboard, and copies the result then or later", async () => {
    const day = localDay(new Date(), FAR_AWAY.offset);
    const { layout, start } = dailyBoard(day);
    const result = new RegExp(`^Minesweeper, ${day}: I won in [\\d.]+ s.*streak 1`);
    await resetRecords(shared);
    await execute(shared.page, 'minesweeper.showStatistics');
    const player = new Player(shared.page, await webviewWith(shared.page, '.daily-standing'));
    await player.button('Play it').click();
    await player.frame.locator(`[data-cell="${start}"][data-light=start]`).waitFor();
    await player.byId('daily').getByText('extends your streak').waitFor();
    await player.open(start);
    await openAll(
      player,
      [...Array(256).keys()].filter((cell) => !layout.minesAt.includes(cell)),
    );
    await player.waitForStatus('won');
    await player.frame.locator('.messages').getByText('Daily streak: 1').waitFor();
    assert.equal(await player.byId('player-name').count(), 0);

    async function assertCopies() {
      await shared.page.evaluate(() => navigator.clipboard.writeText(''));
      await player.button('Copy result').click();
      assert.match(await until(clipboard, 'the result'), result);
    }
    await player.openDetails();
    await assertCopies();
    await player.show('showStatistics', '.daily-standing');
    await assertCopies();
    await execute(shared.page, 'minesweeper.daily');
    await player.byId('daily').getByText('Only the first attempt of the day counts').waitFor();
  });
});
