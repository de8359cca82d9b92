import assert from 'node:assert/strict';
import axe from 'axe-core';
import { untilFadedIn } from './support/animations';
import { Player } from './support/player';
import { LAPTOP, layoutFaults, moveTo, setUpDesk } from './support/rooms';
import { sharedWindow } from './support/shared';
import { pick, runCommand, until } from './support/workbench';

/** Opening the bottom left shows 1 1 1 1 under the top row, which proves its middle cells safe. */
const WALL = `
  * . . *
  . . . .
  . . . .`;

describe('learning', () => {
  const shared = sharedWindow({ ...LAPTOP, setUp: ({ page }) => setUpDesk(page) });

  const cells = ({ frame }: Player, selector: string) =>
    frame
      .locator(`[role=gridcell]${selector}`)
      .evaluateAll((found) => found.map((cell) => Number(cell.dataset.cell)));
  const says = (player: Player, text: string | RegExp) =>
    player.byId('practice-words').getByText(text).first().waitFor();
  const hears = ({ frame }: Player, text: RegExp) =>
    frame.getByRole('log').getByText(text).last().waitFor({ state: 'attached' });

  async function assertTidy({ frame }: Player) {
    assert.deepEqual(await layoutFaults(frame), []);
    await frame.evaluate(axe.source);
    await untilFadedIn(frame);
    const { violations } = await frame.evaluate(() => window.axe.run(document, { iframes: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }

  it('offers the first lesson once, and a newcomer takes it by reading the screen', async () => {
    const { page } = shared;
    const player = await Player.newGame(page);
    await player.byId('offer').getByRole('button').first().click();

    await says(player, 'Open the marked cell');
    await player.click((await cells(player, '[data-light=start]'))[0]);
    await says(player, 'Flag the striped cell');
    await assertTidy(player);
    const [mine] = await cells(player, '[data-shade]');
    await player.click(mine);
    await says(player, 'Flag it instead');
    await player.click(mine, 'right');
    await says(player, 'Open the striped cell');
    await hears(player, /Open the striped cell.*row 4, column 4/);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await says(player, 'Click the number itself');
    await player.click((await cells(player, '[data-light=clue]'))[0]);

    await says(player, 'open the other safe cells');
    while ((await player.byId('practice').getAttribute('data-done')) !== 'true') {
      await player.button('Show me a move').click();
      await says(player, 'Solution');
      const [safe] = await cells(player, '[data-light=target]');
      const [unflagged] = await cells(player, '[data-light=deduced][data-face=covered]');
      await player.click(safe ?? unflagged, safe === undefined ? 'right' : 'left');
      await player.frame.locator('[data-testid=practice]:not([data-feedback])').waitFor();
    }
    await says(player, 'You won');
    await page.keyboard.press('Enter');
    await player.waitForStatus('ready');
    await Player.newGame(page);
    assert.equal(await player.byId('offer').count(), 0);
  });

  it('brings a lost position back in Practice until it is solved, and leaves the game in progress alone', async () => {
    const { page } = shared;
    const player = await Player.known(page, WALL);
    await player.open(8);
    const missed = await player.rows();
    await player.open(0);
    await player.waitForStatus('lost');
    await Player.choose(page, 'Medium');
    await player.open(136);
    const inProgress = await player.rows();

    await runCommand(page, 'Minesweeper: Practise');
    await player.byId('practice').getByText('From your own game').waitFor();
    assert.deepEqual(await player.rows(), missed);
    await player.click(0);
    await says(player, 'Not that one');
    assert.deepEqual(await player.rows(), missed);
    await assertTidy(player);
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await says(player, 'Correct');
    await page.keyboard.press('Enter');
    for (const puzzle of [2, 3, 4, 5]) {
      await hears(player, new RegExp(`Puzzle ${puzzle} of 5`));
      await player.button('Skip').click();
    }
    await player.byId('round').getByText('You solved 1 of 5').waitFor();
    await assertTidy(player);
    await page.keyboard.press('Enter');
    await says(player, /Find one certain move|Open one of the safest/);
    assert.doesNotMatch(await player.byId('practice').innerText(), /From your own game/);

    await player.button('More').click();
    await player.frame.getByRole('menuitem', { name: 'Learn' }).click();
    await player.frame.locator('[data-skill=one-one]').getByText('1 solved').waitFor();
    await assertTidy(player);
    await page.keyboard.press('Escape');
    await player.waitForStatus('paused');
    await page.keyboard.press('Enter');
    await until(async () => (await player.rows()).join() === inProgress.join(), 'the game as it was');
    await runCommand(page, 'Minesweeper: Show Statistics');
    await player
      .byId('skills')
      .getByText('Your last loss was avoidable. There is too little evidence')
      .waitFor();
    assert.equal(await player.byId('past-game').count(), 1);
  });

  it('plays on from a moment of a review, and goes back to it', async () => {
    const { page } = shared;
    const player = await Player.known(page, WALL);
    await player.open(8);
    await player.open(3);
    await runCommand(page, 'Minesweeper: Review Last Game');
    await player.button(/Next marked moment/).click();
    await player.button(/Play on/).click();
    await says(player, 'Play on from here');
    assert.deepEqual(await player.rows(), ['####', '1111', '0000']);
    await player.open(1);
    await player.open(2);
    await says(player, 'Cleared');
    await page.keyboard.press('Escape');
    await player.frame.locator('.review').waitFor();
  });

  it('runs a sprint from the picker, which pauses as a game does and ends with its misses', async () => {
    const { page } = shared;
    const player = await Player.newGame(page);
    await player.frame.locator('.board-name').click();
    await pick(page, 'Sprint');
    const sprint = player.byId('sprint');
    await sprint.getByText('0 solved').waitFor();

    /** Flags or opens a provable cell, the right way or the wrong way, and waits for what follows. */
    async function answer(isRight: boolean) {
      const [rows, odds] = [await player.rows(), await player.odds(8)];
      const cell = [...rows.join('')].findIndex((symbol, at) => symbol === '#' && odds[at] % 1 === 0);
      await player.click(cell, (odds[cell] === 1) === isRight ? 'right' : 'left');
      const hasMovedOn = async () =>
        (await player.rows()).join() !== rows.join() || (await player.clock()) === 0;
      await until(hasMovedOn, 'the next puzzle');
      return rows;
    }
    await answer(true);
    await sprint.getByText('1 solved').waitFor();
    const missed = await answer(false);
    assert.ok((await player.clock()) <= 27);

    const puzzle = await player.rows();
    await page.keyboard.press('Escape');
    await player.waitForStatus('paused');
    assert.match((await player.rows()).join(''), /^#+$/);
    await assertTidy(player);
    await page.keyboard.press('Enter');
    await player.waitForStatus('playing');
    assert.deepEqual(await player.rows(), puzzle);

    await page.keyboard.press('Shift+F2');
    await page.locator('.tab.active', { hasText: 'main.ts' }).waitFor();
    await page.keyboard.press('Shift+F2');
    await player.waitForStatus('paused');
    await player.frame.waitForFunction(() => document.hasFocus());
    await page.keyboard.press('Enter');
    await player.waitForStatus('playing');
    assert.deepEqual(await player.rows(), puzzle);

    while ((await player.clock()) > 3) await answer(false);
    await player.byId('ending').getByText('Personal best').waitFor();
    await player.button(/See the misses/).click();
    await says(player, 'Miss 1: All');
    assert.deepEqual(await player.rows(), missed);
    await assertTidy(player);
  });

  it('keeps the text of a reduced number within its label', async () => {
    const player = await Player.newGame(shared.page);
    await runCommand(shared.page, 'Minesweeper: How to Play');
    await player.button('All lessons').click();
    await player.button('Lesson: Reduction').click();
    const reduced = player.frame.getByRole('gridcell', { name: /^3, boxed, needs 1 more/ });
    const count = await reduced.locator('b').evaluate((b) => getComputedStyle(b, '::before').content);
    assert.deepEqual([await reduced.textContent(), count], ['3', '"1"']);
    await assertTidy(player);
  });

  it('teaches a skill in the side bar, by keys alone, and goes back to Learn as it was', async () => {
    const { vscode, page } = shared;
    await Player.newGame(page);
    const player = new Player(page, await moveTo(vscode, page, 'sideBar'));
    await runCommand(page, 'Minesweeper: How to Play');
    await player.button('All lessons').press('Enter');
    await player.button('Lesson: Guessing').focus();
    const scrolled = () => player.frame.locator('.page').evaluate((sheet) => sheet.scrollTop);
    await player.button('Lesson: The 1-2').focus();
    const top = await scrolled();
    assert.ok(top > 0);
    await page.keyboard.press('Enter');
    await hears(player, /Flag the one cell.*row 1, column 3/);
    await assertTidy(player);
    for (const key of ['ArrowUp', 'End', 'f']) await page.keyboard.press(key);
    await says(player, 'That is the 1-2');
    await page.keyboard.press('/');
    await says(player, 'Solution');
    for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await says(player, 'Now try one by yourself');
    await page.keyboard.press('Enter');
    await says(player, 'Your turn');
    await page.keyboard.press('Escape');
    await player.byId('learn').waitFor({ state: 'attached' });
    assert.equal(await scrolled(), top);
  });
});
