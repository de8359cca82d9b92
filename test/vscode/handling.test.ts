import assert from 'node:assert/strict';
import { contrast } from '../../src/webview/board/palette';
import { WALLED, WALLED_CHORDED } from './support/boards';
import { paintedColours } from './support/pixels';
import { Player } from './support/player';
import { sharedWindow } from './support/shared';
import { switchTheme } from './support/themes';
import { openPalette, quickInput, runCommand, until, webviewWith } from './support/workbench';

describe('handling', () => {
  const shared = sharedWindow({ browser: { hasTouch: true }, files: { 'notes.txt': '' } });
  let player: Player;
  const moveTo = async (cell: number) => shared.page.mouse.move(...(await player.centreOf(cell)));
  const down = (button) => shared.page.mouse.down({ button });
  const up = (button) => shared.page.mouse.up({ button });
  const keys = async (...names: string[]) => {
    for (const name of names) await shared.page.keyboard.press(name);
  };
  const pressed = () =>
    player.frame
      .locator('[data-pressed]')
      .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));
  const focused = () => player.frame.evaluate(() => Number(document.activeElement.dataset.cell));
  const heard = (text: string) =>
    player.frame.locator('[aria-live] p', { hasText: text }).last().waitFor({ state: 'attached' });

  /** Loses the game, and reads from its result how many clicks the host counted. */
  async function assertChordedIn(clicks: number) {
    await player.waitForFace(14, '0');
    assert.deepEqual(await player.rows(), WALLED_CHORDED);
    await player.click(4);
    await player.button('Review').click();
    await player.frame.getByText(`move ${clicks + 1} of ${clicks + 1}`).waitFor();
  }

  beforeEach(async () => {
    player = await Player.known(shared.page, WALLED);
  });

  describe('with a mouse', () => {
    it('opens on release, where the pressed look has followed the pointer', async () => {
      await moveTo(0);
      await down('left');
      assert.deepEqual(await pressed(), [0]);
      await player.frame.locator('[data-mood=tense]').waitFor();
      await moveTo(7);
      assert.deepEqual([await pressed(), await player.status()], [[7], 'ready']);
      await up('left');
      await player.waitForFace(7, '1');
    });

    it('cancels on a release outside the panel', async () => {
      await moveTo(0);
      await down('left');
      await shared.page.mouse.move(120, 400, { steps: 4 });
      await up('left');
      await moveTo(0);
      assert.deepEqual(await pressed(), []);
      await player.open(7);
      assert.deepEqual(await player.rows(), ['######', '#1####', '######']);
    });

    it('marks on press, with no context menu even after sliding off the board', async () => {
      await moveTo(0);
      await down('right');
      await player.waitForFace(0, 'flag');
      await up('right');
      // Windows sends the event on release, to whatever is under the pointer. VS Code's menu opens unless it is handled.
      const unhandled = await player.frame.evaluate(() =>
        [...document.querySelectorAll('html, body, body *')]
          .filter((element) =>
            element.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
          )
          .map(({ outerHTML }) => outerHTML),
      );
      assert.deepEqual(unhandled, []);
    });

    it('only resumes on a double-click on a paused board', async () => {
      await player.open(7);
      await keys('p');
      await player.waitForStatus('paused');
      await shared.page.mouse.dblclick(...(await player.centreOf(0)));
      await player.open(1);
      assert.deepEqual(await player.rows(), ['#1####', '#1####', '######']);
    });

    it('says when a number has too many flags, and dims a finished one on request', async () => {
      await player.open(7);
      for (const cell of [0, 1]) await player.click(cell, 'right');
      await player.frame.getByRole('gridcell', { name: '1, too many flags, row 2, column 2' }).waitFor();
      await player.click(1);
      await player.click(7);
      await player.waitForFace(14, '0');
      assert.equal(await player.frame.locator('[data-number]').count(), 0);
      shared.vscode.configure({ 'minesweeper.dimFinishedNumbers': true });
      await player.frame.locator('[data-cell="7"][data-number=finished]').waitFor();
      assert.equal(await player.cell(9).getAttribute('data-number'), null);
      shared.vscode.configure({});
    });

    const chords = {
      'a left click': () => player.click(7),
      'the middle button': () => player.click(7, 'middle'),
      'Shift+left': () => player.cell(7).click({ modifiers: ['Shift'] }),
      'both buttons, left released first': () => bothButtons('left', 'right'),
      'both buttons, right released first': () => bothButtons('right', 'left'),
    };
    async function bothButtons(first, second) {
      await moveTo(7);
      await down('left');
      await down('right');
      assert.deepEqual(await pressed(), [1, 2, 6, 8, 12, 13, 14]);
      await up(first);
      await moveTo(5);
      await up(second);
    }
    for (const [name, chord] of Object.entries(chords)) {
      it(`chords once with ${name}`, async () => {
        await player.open(7);
        await player.click(0, 'right');
        await chord();
        await assertChordedIn(3);
      });
    }

    it('flags and chords with the 1.5 click', async () => {
      await player.open(7);
      await moveTo(0);
      await down('right');
      await moveTo(7);
      await down('left');
      await up('left');
      await up('right');
      await assertChordedIn(3);
    });

    it('marks exactly once on Ctrl+click, with the context-menu event that macOS adds', async () => {
      await player.cell(0).click({ modifiers: ['Control'] });
      await player.cell(0).dispatchEvent('contextmenu', { ctrlKey: true });
      await player.open(7);
      assert.equal((await player.rows())[0], 'F#####');
    });

    it('swaps the buttons in flag mode, where a number still chords', async () => {
      await player.button(/Flag mode/).click();
      await player.click(0);
      await player.click(7, 'right');
      await player.waitForFace(7, '1');
      await player.click(7);
      await keys('\\');
      await heard('Flag mode off');
      await assertChordedIn(3);
    });

    it('has no dead gap between cells', async () => {
      const { x, y, width, height } = await player.cell(1).boundingBox();
      await shared.page.mouse.click(x + width - 0.5, y + height - 0.5, { button: 'right' });
      await player.frame.locator('[data-face=flag]').waitFor();
    });

    it('shows the wrong flag and the mine that its chord hit', async () => {
      await player.open(7);
      await player.click(1, 'right');
      await player.click(7);
      await player.byId('loss').getByText('made the number look finished').waitFor();
      assert.match((await player.rows())[0], /^XW/);
    });

    it('chords a blank beside a removed flag', async () => {
      await player.click(12, 'right');
      await player.open(14);
      await player.click(12);
      await player.waitForFace(12, 'covered');
      await player.click(13);
      await player.waitForFace(12, '0');
    });
  });

  describe('on a board too large to be drawn as elements', () => {
    const WIDTH = 50;
    const large = Array.from({ length: WIDTH }, (_, row) =>
      [WALLED.trim().split('\n')[row] ?? '* '.repeat(6), '. '.repeat(WIDTH - 6)].join(' '),
    );

    beforeEach(async () => {
      shared.vscode.configure({ 'minesweeper.cellSize': 40 });
      await until(async () => (await player.cell(0).boundingBox())?.width === 40, 'the cell size');
    });
    after(() => shared.vscode.configure({}));

    /** The commonest colour of a number, a flag and a covered cell, and the number's strongest. */
    async function colours(cells: number[]) {
      await player.open(cells[0]);
      await player.click(cells[1], 'right');
      await player.waitForFace(cells[1], 'flag');
      await shared.page.mouse.move(0, 0);
      const painted = [];
      for (const cell of cells) painted.push(await paintedColours(player.cell(cell)));
      return painted.map((all, index) => all.slice(0, index < 2 ? 2 : 1));
    }

    it('paints what a small board does, and follows the theme', async () => {
      const small = await colours([7, 0, 2]);
      player = await Player.known(shared.page, large.join('\n'));
      assert.deepEqual(await colours([WIDTH + 1, 0, 2]), small);
      await switchTheme(shared.vscode, player.frame, 'vscode-high-contrast', { 'minesweeper.cellSize': 40 });
      const [[covered], [before]] = [await paintedColours(player.cell(2)), small[2]];
      assert.ok(contrast(covered, before) > 2, `${covered} after ${before}`);
    });

    it('zooms about the pointer, and keeps its place behind another screen', async () => {
      player = await Player.known(shared.page, large.join('\n'));
      const cell = 6 * WIDTH + 10;
      const [x, y] = await player.centreOf(cell);
      const { width } = await player.cell(cell).boundingBox();
      await player.click(cell, 'right');
      await shared.page.keyboard.down('Control');
      for (let step = 0; step < 4; step++) await shared.page.mouse.wheel(0, -100);
      await shared.page.keyboard.up('Control');
      await until(async () => (await player.cell(cell).boundingBox())?.width > 1.6 * width, 'larger cells');
      const zoomed = await player.centreOf(cell);
      assert.ok(Math.hypot(zoomed[0] - x, zoomed[1] - y) < 4, `from ${[x, y]} to ${zoomed}`);

      await keys('Shift+/');
      await player.frame.locator('#keys:focus').waitFor();
      await keys('Escape');
      await player.frame.locator(`[data-cell="${cell}"]:focus`).waitFor();
      assert.deepEqual(await player.centreOf(cell), zoomed);
    });
  });

  describe('with a finger', () => {
    it('opens with a tap and marks with a long press', async () => {
      await shared.page.touchscreen.tap(...(await player.centreOf(7)));
      await player.waitForFace(7, '1');
      const [x, y] = await player.centreOf(0);
      const devTools = await shared.vscode.context.newCDPSession(shared.page);
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      await player.waitForFace(0, 'flag');
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await shared.page.touchscreen.tap(...(await player.centreOf(7)));
      await assertChordedIn(3);
    });
  });

  describe('with the keyboard', () => {
    beforeEach(() =>
      until(async () => (await focused()) >= 0, 'the focus to be on a cell').then(() =>
        keys('PageUp', 'Home'),
      ),
    );

    it('moves, opens, marks and chords, and says what happened', async () => {
      await keys('Space', 'j', 'ArrowRight', 'Enter');
      await heard('1 cell opened: 1');
      assert.deepEqual(
        [await focused(), await player.cell(7).getAttribute('aria-label')],
        [7, '1, row 2, column 2'],
      );
      assert.equal(await player.frame.locator('[role=grid] [tabindex="0"]').count(), 1);
      await keys(',');
      await heard('Above left: flag. Above: covered.');
      await keys(';');
      await heard('Mines left: 3.');
      await keys('f');
      await heard('10 cells opened');
      await keys(']');
      assert.equal(await focused(), 10);
    });

    it('moves the cursor with the pointer only when asked to', async () => {
      await moveTo(9);
      assert.equal(await focused(), 0);
      shared.vscode.configure({ 'minesweeper.keysFollowPointer': true });
      await until(async () => {
        await moveTo(8);
        await moveTo(9);
        return (await focused()) === 9;
      }, 'the cursor to follow');
      shared.vscode.configure({});
    });

    it('lists the keys on ?, and comes back on Escape with the keys working', async () => {
      await keys('Shift+/');
      await player.frame.locator('#keys:focus').waitFor();
      await keys('Escape');
      await player.frame.locator('[role=gridcell]:focus').waitFor();
      await keys('Space');
      await player.waitForFace(0, 'flag');
    });

    it('leaves the keys alone in the palette and in an editor', async () => {
      await player.open(7);
      await openPalette(shared.page);
      await keys('p', 'f', '/');
      assert.equal(await quickInput(shared.page).inputValue(), '>pf/');
      await keys('Escape');
      await quickInput(shared.page).waitFor({ state: 'hidden' });
      await shared.page.locator('.explorer-item', { hasText: 'notes.txt' }).dblclick();
      await shared.page.locator('.monaco-editor.focused').waitFor();
      await shared.page.keyboard.type('p/.f');
      await shared.page.locator('.view-line', { hasText: 'p/.f' }).waitFor();
      await runCommand(shared.page, 'Minesweeper: Show or Hide Game');
      await Player.find(shared.page, 'paused');
      await player.frame.locator('[role=gridcell]:focus').waitFor();
      await keys('Enter');
      await player.waitForStatus('playing');
      assert.deepEqual(await player.rows(), ['######', '#1####', '######']);
    });

    it('plays a whole game, from F2 to the name, with no mouse', async () => {
      shared.vscode.configure({ 'minesweeper.noGuess': true });
      await player.frame.getByRole('button', { name: 'No-guess', pressed: true }).waitFor();
      await keys('F2');
      await webviewWith(shared.page, '[aria-colcount="9"]');
      while ((await player.status()) !== 'won') {
        const odds = [...(await player.odds(10))];
        const cell = Math.max(odds.indexOf(0), 0);
        await keys(
          'PageUp',
          'Home',
          ...Array(cell % 9).fill('l'),
          ...Array(Math.floor(cell / 9)).fill('j'),
          'Enter',
        );
        await player.frame.locator(`[data-cell="${cell}"]:not([data-face=covered])`).waitFor();
      }
      await player.frame.locator('[data-testid=player-name]:focus').waitFor();
      await shared.page.keyboard.type('pf hjkl/?.0');
      await keys('Enter');
      await runCommand(shared.page, 'Minesweeper: Show Leaderboard');
      await player.byId('record').getByText('pf hjkl/?.0', { exact: true }).waitFor();
    });
  });
});
