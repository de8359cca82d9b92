// Plays the game as a person does: it reads the screen, and uses the real mouse and keyboard.
import type { Frame, Page } from 'playwright-core';
import { writeBoardCode } from '../../../src/engine/formats/boardCode';
import { mineProbabilities, parsePosition } from '../../../src/engine';
import { PRESETS, parseSize } from '../../../src/engine/core/boardSize';
import { layoutOf } from '../../support/pictures';
import { execute } from './commands';
import { pick, quickInput, runCommand, until, webviewWith } from './workbench';

const SYMBOLS = { covered: '#', flag: 'F', question: '?', mine: '*', exploded: 'X', 'wrong-flag': 'W' };

const painted = new WeakSet<Frame>();
const takesMouse = new WeakSet<Frame>();
const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

export class Player {
  constructor(
    readonly page: Page,
    readonly frame: Frame,
  ) {}

  /** Finds the game tab, once its board has the given status. */
  static async find(page: Page, status?: string) {
    const frame = await webviewWith(
      page,
      `.game [data-testid=face]${status ? `[data-status=${status}]` : ''}`,
    );
    await frame.locator('[role=gridcell]').first().waitFor();
    // The browser sends the mouse to a frame in another process only once both have been painted.
    if (!painted.has(frame)) for (const target of [frame, page]) await target.evaluate(twoFrames);
    painted.add(frame);
    return new Player(page, frame);
  }

  static async newGame(page: Page) {
    await runCommand(page, 'New Minesweeper Game');
    return Player.find(page, 'ready');
  }

  /** `Easy`, `Medium`, `Hard`, or a custom size such as `30x16 99`. */
  static async choose(page: Page, board: string) {
    const presets = { Easy: '9x9', Medium: '16x16', Hard: '30x16' };
    await runCommand(page, 'Minesweeper: Choose Difficulty');
    await pick(page, board in presets ? board : 'Custom');
    if (!(board in presets)) await answer(page, 'Custom Board', board);
    const [width, height] = (presets[board] ?? board).match(/\d+/g);
    return Player.withBoard(page, width, height);
  }

  /** Starts a board whose mines the test knows, by its code. `*` is a mine. */
  static async known(page: Page, picture: string, start?: number) {
    const layout = layoutOf(picture);
    await runCommand(page, 'Minesweeper: Play Board Code');
    await answer(page, 'Play Board Code', writeBoardCode(layout, start));
    return Player.withBoard(page, layout.width, layout.height);
  }

  /** As `known`, but with no palette, and so five times as fast. */
  static deal(page: Page, picture: string, start?: number) {
    const layout = layoutOf(picture);
    return Player.dealBy(page, layout, 'minesweeper.playBoardCode', writeBoardCode(layout, start));
  }

  /** As `choose`, but with no palette, and always a fresh board. */
  static dealRandom(page: Page, board: string) {
    const size = PRESETS[board.toLowerCase()] ?? parseSize(board);
    return Player.dealBy(page, size, 'minesweeper.newGame', size);
  }

  private static async dealBy(page: Page, { width, height }, command: string, argument: unknown) {
    // An untouched board of the same size would be taken for the new one.
    const lookalike = `.game:has([data-status=ready]) [aria-colcount="${width}"][aria-rowcount="${height}"]`;
    const counts = page.frames().map((frame) =>
      frame
        .locator(lookalike)
        .count()
        .catch(() => 0),
    );
    if ((await Promise.all(counts)).some(Boolean))
      await Player.dealRandom(page, `${width === 2 ? 3 : 2}x2 1`);
    await execute(page, command, argument);
    return Player.withBoard(page, width, height);
  }

  private static async withBoard(page: Page, width: number, height: number) {
    const grid = `[aria-colcount="${width}"][aria-rowcount="${height}"]`;
    return new Player(
      page,
      await webviewWith(page, `.game:has([data-status=ready]) ${grid} [role=gridcell]`),
    );
  }

  cell = (cell: number) => this.frame.locator(`[data-cell="${cell}"]`);
  byId = (id: string) => this.frame.getByTestId(id);
  button = (name: string | RegExp) => this.frame.getByRole('button', { name });
  status = () => this.byId('face').getAttribute('data-status');
  counter = async () => Number(await this.byId('counter').getAttribute('data-value'));
  clock = async () => Number(await this.byId('clock').getAttribute('data-value'));

  /** The cell that has the keyboard. */
  cursor = () => this.frame.evaluate(() => Number(document.activeElement.dataset.cell));

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
    if (keys.includes('Shift+F2')) takesMouse.delete(this.frame);
  }

  /** Runs `minesweeper.<command>`, and waits for the screen that has `selector`. */
  async show(command: string, selector: string) {
    await execute(this.page, `minesweeper.${command}`);
    await this.frame.locator(selector).first().waitFor();
  }

  /** Goes to another screen by the toolbar's menu. */
  async goTo(screen: string) {
    await this.button(/^More/).click();
    await this.frame.getByRole('menuitem', { name: screen }).click();
  }

  /** Waits until a screen reader has been told `text`. */
  async hear(text: string | RegExp) {
    await this.frame.locator('[aria-live] p', { hasText: text }).last().waitFor({ state: 'attached' });
  }

  async waitForKeyboard() {
    await until(() => this.frame.evaluate(() => document.hasFocus()), 'the game to have the keyboard');
  }

  /** Opens the details of a finished game. They stay open for later games. */
  async openDetails() {
    const disclosure = this.byId('ending').locator('.disclosure');
    if ((await disclosure.getAttribute('aria-expanded')) === 'false') await disclosure.click();
    await this.byId('details').waitFor();
  }

  async waitForStatus(status: string) {
    await this.frame.locator(`[data-testid=face][data-status=${status}]`).waitFor();
  }

  async waitForFace(cell: number, face: string) {
    await this.frame.locator(`[data-cell="${cell}"][data-face="${face}"]`).waitFor();
  }

  /** The board in the symbols of test/support/pictures.ts, one string a row. */
  rows() {
    return this.frame.evaluate(
      (symbols) =>
        [...document.querySelectorAll('[role=row]')].map((row) =>
          [...row.children].map((cell) => symbols[cell.dataset.face] ?? cell.dataset.face).join(''),
        ),
      SYMBOLS,
    );
  }

  async centreOf(cell: number) {
    const { x, y, width, height } = (await this.cell(cell).boundingBox())!;
    return [x + width / 2, y + height / 2] as const;
  }

  /**
   * Until a page that has just appeared or come back has been painted into the window, the browser sends
   * some mouse events elsewhere. So three moves in a row must first reach the cell.
   */
  private async reachWithMouse(cell: number) {
    await until(async () => {
      await this.cell(cell).evaluate((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        window.movesOnCell = new Set();
        window.onmousemove = ({ x, y }) =>
          x > left && x < right && y > top && y < bottom && window.movesOnCell.add(x);
      });
      const [x, y] = await this.centreOf(cell);
      for (const offset of [2, 1, 0]) {
        await this.page.evaluate(twoFrames);
        await this.page.mouse.move(x + offset, y);
      }
      await this.frame.evaluate(twoFrames);
      return this.frame.evaluate(() => window.movesOnCell.size === 3);
    }, 'the page to get the mouse');
    takesMouse.add(this.frame);
  }

  async click(cell: number, button: 'left' | 'right' | 'middle' = 'left') {
    if (!takesMouse.has(this.frame)) await this.reachWithMouse(cell);
    await this.page.mouse.click(...(await this.centreOf(cell)), { button });
  }

  async open(cell: number) {
    await this.click(cell);
    await this.frame.locator(`[data-cell="${cell}"]:not([data-face=covered])`).waitFor();
  }

  /** The chance of a mine in each cell, from what is on screen. */
  async odds(mines: number) {
    return mineProbabilities(parsePosition(await this.rows(), mines));
  }

  /** Opens the safest cell until the game ends, or until `isEnough` says so. It wins any no-guess board. */
  async playWell(mines: number, isEnough: (opened: number) => boolean = () => false) {
    for (
      let opened = 0;
      ['ready', 'playing'].includes((await this.status())!) && !isEnough(opened);
      opened++
    ) {
      const odds = [...(await this.odds(mines))];
      await this.open(odds.indexOf(Math.min(...odds.filter((chance) => chance >= 0))));
    }
    return this.status();
  }

  /** Opens the riskiest cell until the game ends. */
  async playBadly(mines: number) {
    while (['ready', 'playing'].includes((await this.status())!)) {
      const symbols = (await this.rows()).join('');
      const odds = [...(await this.odds(mines))].map((chance, cell) => (symbols[cell] === '#' ? chance : -1));
      await this.open(odds.indexOf(Math.max(...odds)));
    }
    return this.status();
  }
}

/** Types into the input box of that title, and confirms. */
export async function answer(page: Page, title: string, text: string) {
  const heading = page.locator('.quick-input-title', { hasText: title });
  await heading.waitFor();
  await quickInput(page).fill(text);
  await quickInput(page).press('Enter');
  await heading.waitFor({ state: 'hidden' });
}
