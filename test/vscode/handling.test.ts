import assert from 'node:assert/strict';
import { contrast } from '../../src/webview/board/palette';
import { WALLED, WALLED_CHORDED } from './support/boards';
import { execute } from './support/commands';
import { paintedColours } from './support/pixels';
import { Player } from './support/player';
import { savedWith, tab } from './support/surroundings';
import { switchTheme } from './support/themes';
import { onLaptop, onRemotePc } from './support/windows';
import { openPalette, quickInput, until } from './support/workbench';

const moveTo = async (player: Player, cell: number) =>
  player.page.mouse.move(...(await player.centreOf(cell)));

const pressed = ({ frame }: Player) =>
  frame.locator('[data-pressed]').evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));

describe('a mouse', () => {
  const shared = onLaptop();
  const deal = () => Player.deal(shared.page, WALLED);
  const down = (button) => shared.page.mouse.down({ button });
  const up = (button) => shared.page.mouse.up({ button });

  it('opens on release, where the pressed look has followed the pointer', async () => {
    const player = await deal();
    await moveTo(player, 0);
    await down('left');
    assert.deepEqual(await pressed(player), [0]);
    await player.frame.locator('[data-mood=tense]').waitFor();
    await moveTo(player, 7);
    assert.deepEqual([await pressed(player), await player.status()], [[7], 'ready']);
    await up('left');
    await player.waitForFace(7, '1');
  });

  it('cancels on a release outside the panel', async () => {
    const player = await deal();
    await moveTo(player, 0);
    await down('left');
    await shared.page.mouse.move(120, 400, { steps: 4 });
    await up('left');
    await moveTo(player, 0);
    assert.deepEqual(await pressed(player), []);
    await player.open(7);
    assert.deepEqual(await player.rows(), ['######', '#1####', '######']);
  });

  it('marks on press, with no context menu even after sliding off the board', async () => {
    const player = await deal();
    await moveTo(player, 0);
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
    const player = await deal();
    await player.open(7);
    await player.press('p');
    await player.waitForStatus('paused');
    await shared.page.mouse.dblclick(...(await player.centreOf(0)));
    await player.open(1);
    assert.deepEqual(await player.rows(), ['#1####', '#1####', '######']);
  });

  it('is told when a number has too many flags, and dims a finished one on request', async () => {
    const player = await deal();
    await player.open(7);
    for (const cell of [0, 1]) await player.click(cell, 'right');
    await player.frame.getByRole('gridcell', { name: '1, too many flags, row 2, column 2' }).waitFor();
    await player.click(1);
    await player.click(7);
    await player.waitForFace(14, '0');
    assert.equal(await player.frame.locator('[data-number]').count(), 0);
    await shared.withSettings({ 'minesweeper.dimFinishedNumbers': true }, async () => {
      await player.frame.locator('[data-cell="7"][data-number=finished]').waitFor();
      assert.equal(await player.cell(9).getAttribute('data-number'), null);
    });
  });

  it('makes exactly one move of each way to chord', async () => {
    const player = await deal();
    async function bothButtons(pressedFirst, releasedFirst) {
      const other = { left: 'right', right: 'left' };
      await moveTo(player, 7);
      await down(pressedFirst);
      await down(other[pressedFirst]);
      assert.deepEqual(await pressed(player), [0, 1, 2, 6, 8, 12, 13, 14]);
      await up(releasedFirst);
      await moveTo(player, 5);
      await up(other[releasedFirst]);
    }
    // With no flag beside the number a chord opens nothing, but it is still a move.
    await player.open(7);
    await player.click(7, 'middle');
    await player.cell(7).click({ modifiers: ['Shift'] });
    await bothButtons('left', 'left');
    await bothButtons('left', 'right');
    await bothButtons('right', 'left');
    // The 1.5 click flags a mine, and chords with the right button still down.
    await moveTo(player, 0);
    await down('right');
    await moveTo(player, 7);
    await down('left');
    await up('left');
    await up('right');
    await player.waitForFace(14, '0');
    assert.deepEqual(await player.rows(), WALLED_CHORDED);
    await savedWith(shared.vscode, 'o7 c7 c7 c7 c7 c7 m0 c7');
  });

  it('marks exactly once on Ctrl+click, with the context-menu event that macOS adds', async () => {
    const player = await deal();
    await player.cell(0).click({ modifiers: ['Control'] });
    await player.cell(0).dispatchEvent('contextmenu', { ctrlKey: true });
    await player.open(7);
    assert.equal((await player.rows())[0], 'F#####');
  });

  it('swaps the buttons in flag mode, on a number too', async () => {
    const player = await deal();
    await player.button(/^Flag mode/).click();
    await player.click(0);
    await player.click(7, 'right');
    await player.waitForFace(7, '1');
    await player.click(7, 'right');
    await player.waitForFace(14, '0');
    assert.deepEqual(await player.rows(), WALLED_CHORDED);
    await player.press('\\');
    await player.hear('Flag mode off');
  });

  it('finds no dead gap between cells', async () => {
    const player = await deal();
    const { x, y, width, height } = await player.cell(1).boundingBox();
    await shared.page.mouse.click(x + width - 0.5, y + height - 0.5, { button: 'right' });
    await player.frame.locator('[role=gridcell][data-face=flag]').waitFor();
  });

  it('is shown the wrong flag and the mine that its chord hit', async () => {
    const player = await deal();
    await player.open(7);
    await player.click(1, 'right');
    await player.click(7);
    await player.openDetails();
    await player.byId('loss').getByText('made the number look finished').waitFor();
    assert.match((await player.rows())[0], /^XW/);
  });

  it('chords a blank beside a removed flag', async () => {
    const player = await deal();
    await player.click(12, 'right');
    await player.open(14);
    await player.click(12);
    await player.waitForFace(12, 'covered');
    await player.click(13);
    await player.waitForFace(12, '0');
  });
});

describe('a board too large to be drawn as elements', () => {
  const shared = onLaptop();
  const WIDTH = 50;
  const LARGE = Array.from({ length: WIDTH }, (_, row) =>
    [WALLED.trim().split('\n')[row] ?? '* '.repeat(6), '. '.repeat(WIDTH - 6)].join(' '),
  ).join('\n');
  const BIG_CELLS = { 'minesweeper.cellSize': 40 };

  /** The commonest colour of a number, a flag and a covered cell, and the ink of the first two. */
  async function colours(player: Player, cells: number[]) {
    await player.open(cells[0]);
    await player.click(cells[1], 'right');
    await player.waitForFace(cells[1], 'flag');
    await shared.page.mouse.move(0, 0);
    await player.frame.locator('.effects').waitFor({ state: 'hidden' });
    return (await paintedColours(player, cells)).map((all, index) => all.slice(0, index < 2 ? 2 : 1));
  }

  it('paints what a small board does, and follows the theme', () =>
    shared.withSettings(BIG_CELLS, async () => {
      const small = await colours(await Player.deal(shared.page, WALLED), [7, 0, 2]);
      const player = await Player.deal(shared.page, LARGE);
      assert.deepEqual(await colours(player, [WIDTH + 1, 0, 2]), small);
      await switchTheme(shared.vscode, player.frame, 'vscode-high-contrast', BIG_CELLS);
      const [[covered]] = await paintedColours(player, [2]);
      assert.ok(contrast(covered, small[2][0]) > 2, `${covered} after ${small[2][0]}`);
    }));

  it('zooms about the pointer, and keeps its place behind another screen', async () => {
    const player = await Player.deal(shared.page, LARGE);
    const cell = 3 * WIDTH + 10;
    const zoomIn = async () => {
      const { width } = await player.cell(cell).boundingBox();
      await shared.page.keyboard.down('Control');
      for (let step = 0; step < 4; step++) await shared.page.mouse.wheel(0, -100);
      await shared.page.keyboard.up('Control');
      await until(async () => (await player.cell(cell).boundingBox())?.width > 1.6 * width, 'larger cells');
    };
    await shared.withSettings(BIG_CELLS, async () => {
      await until(async () => (await player.cell(cell).boundingBox())?.width === 40, 'the cell size');
      const [x, y] = await player.centreOf(cell);
      await player.click(cell, 'right');
      await zoomIn();
      const zoomed = await player.centreOf(cell);
      assert.ok(Math.hypot(zoomed[0] - x, zoomed[1] - y) < 4, `from ${[x, y]} to ${zoomed}`);

      await player.press('Shift+/');
      await player.frame.locator('#keys:focus').waitFor();
      await player.press('Escape');
      await player.frame.locator(`[data-cell="${cell}"]:focus`).waitFor();
      assert.deepEqual(await player.centreOf(cell), zoomed);
      await execute(shared.page, 'minesweeper.zoomReset');
      await until(async () => (await player.cell(cell).boundingBox())?.width === 40, 'the usual size');
    });
  });

  it('scrolls and zooms 200×200 with few cells in the DOM, the displays in sight and the cursor in view', async () => {
    const player = await Player.dealRandom(shared.page, '200x200 400');
    const isInView = (selector: string) =>
      player.frame.locator(selector).evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    await player.frame.locator('[role=gridcell]:focus').waitFor();
    await player.press('End', ...Array(25).fill('PageDown'), 'Space');
    await player.waitForFace(39_999, 'flag');
    assert.deepEqual(
      [await isInView('[data-cell="39999"]:focus'), await isInView('[data-testid=clock]')],
      [true, true],
    );
    assert.ok((await player.frame.getByRole('gridcell').count()) < 2500);

    const { width } = await player.cell(39_999).boundingBox();
    await player.press('=');
    await until(async () => (await player.cell(39_999).boundingBox()).width > width, 'larger cells');
    assert.ok(await isInView('[data-cell="39999"]'));
    await moveTo(player, 39_999);
    await shared.page.mouse.wheel(-99_999, -99_999);
    await player.cell(0).waitFor();
    assert.equal(await player.cursor(), 39_999);
    await player.press('0');
    await until(async () => (await player.cell(39_999).boundingBox()).width === width, 'the usual size');
  });
});

describe('the keyboard', () => {
  const shared = onLaptop();

  async function deal() {
    const player = await Player.deal(shared.page, WALLED);
    await player.frame.locator('[role=gridcell]:focus').waitFor();
    await player.press('PageUp', 'Home');
    return player;
  }

  it('moves, opens, marks and chords, and says what happened', async () => {
    const player = await deal();
    await player.press('Space', 'j', 'ArrowRight', 'Enter');
    await player.hear('1 cell opened: 1');
    assert.deepEqual(
      [await player.cursor(), await player.cell(7).getAttribute('aria-label')],
      [7, '1, row 2, column 2'],
    );
    assert.equal(await player.frame.locator('[role=grid] [tabindex="0"]').count(), 1);
    await player.press(',');
    await player.hear('Above left: flag. Above: covered.');
    await player.press(';');
    await player.hear('Mines left: 3.');
    await player.press('f');
    await player.hear('10 cells opened');
    await player.press(']');
    assert.equal(await player.cursor(), 10);
  });

  it('moves its cursor with the pointer only when asked to', async () => {
    const player = await deal();
    await moveTo(player, 9);
    assert.equal(await player.cursor(), 0);
    await shared.withSettings({ 'minesweeper.keysFollowPointer': true }, () =>
      until(async () => {
        await moveTo(player, 8);
        await moveTo(player, 9);
        return (await player.cursor()) === 9;
      }, 'the cursor to follow'),
    );
  });

  it('is left alone in the palette and in an editor', async () => {
    const { page } = shared;
    const player = await deal();
    await player.open(7);
    await openPalette(page);
    await player.press('p', 'f', '/');
    assert.equal(await quickInput(page).inputValue(), '>pf/');
    await player.press('Escape');
    await quickInput(page).waitFor({ state: 'hidden' });
    await tab(page, 'main.ts').click();
    await page.locator('.monaco-editor.focused').waitFor();
    await page.keyboard.type('p/.f');
    await page.locator('.view-line', { hasText: 'p/.f' }).waitFor();
    await tab(page, 'Minesweeper').click();
    await Player.find(page, 'paused');
    await player.frame.locator('[role=gridcell]:focus').waitFor();
    await player.press('Enter');
    await player.waitForStatus('playing');
    assert.deepEqual(await player.rows(), ['######', '#1####', '######']);
  });
});

describe('a finger', () => {
  const shared = onRemotePc();

  it('opens with a tap and marks with a long press', async () => {
    const player = await Player.deal(shared.page, WALLED);
    await shared.page.touchscreen.tap(...(await player.centreOf(7)));
    await player.waitForFace(7, '1');
    const [x, y] = await player.centreOf(0);
    const devTools = await shared.vscode.context.newCDPSession(shared.page);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await player.waitForFace(0, 'flag');
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await shared.page.touchscreen.tap(...(await player.centreOf(7)));
    await player.waitForFace(14, '0');
    await savedWith(shared.vscode, 'o7 m0 o7');
  });
});
