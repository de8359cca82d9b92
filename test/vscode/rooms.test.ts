import assert from 'node:assert/strict';
import { PRESETS } from '../../src/engine/core/boardSize';
import { execute } from './support/commands';
import { Player } from './support/player';
import { LAPTOP, cellsInSight, layoutFaults } from './support/rooms';
import { inAnyPlace, startIn } from './support/windows';
import { until, type VSCode } from './support/workbench';

/** The least size of each preset's cells. Hard can't be whole in the side bar. */
const ROOMS = {
  sideBar: { Easy: 30, Medium: 16 },
  beside: { Easy: 30, Medium: 16, Hard: 12 },
  editor: { Easy: 30, Medium: 18, Hard: 18 },
};

describe('on a laptop with the Explorer and the terminal open', () => {
  const shared = inAnyPlace();
  let busyWindow: VSCode;

  const boxesOf = ({ frame }: Player) =>
    frame
      .locator('[role=grid], .display, .toolbar button')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

  /** The line takes room from the board, and shows once a command has run for a few seconds. */
  async function showBuildLine(player: Player) {
    const running = player.frame.locator('[data-testid=activity][data-state=running]');
    if (busyWindow !== shared.vscode) {
      busyWindow = shared.vscode;
      await shared.page.locator('.terminal-command-decoration.default').waitFor({ state: 'attached' });
      await execute(shared.page, 'workbench.action.terminal.sendSequence', { text: 'sleep 900\n' });
    }
    await running.waitFor();
  }

  /** Takes a hint and loses. */
  async function assertNothingMoves(player: Player, mines: number) {
    const before = await boxesOf(player);
    await player.open(0);
    await player.button(/^Hint/).click();
    await player.byId('hint').waitFor();
    await player.frame.getByText('Unranked', { exact: true }).waitFor();
    assert.deepEqual([await boxesOf(player), await layoutFaults(player.frame)], [before, []]);
    await player.playBadly(mines);
    await player.openDetails();
    await player.byId('loss').waitFor();
    await player.frame.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
    assert.deepEqual([await boxesOf(player), await layoutFaults(player.frame)], [before, []]);
  }

  async function assertEveryScreenFits(player: Player) {
    for (const [command, shows] of [
      ['review', '[data-testid=verdict]'],
      ['showStatistics', '[data-testid=past-game]'],
      ['showLeaderboard', '#easy'],
      ['about', '.keys'],
      ['practise', '[data-testid=practice] [role=grid]'],
    ]) {
      await player.show(command, shows);
      assert.deepEqual(await layoutFaults(player.frame), [], command);
    }
  }

  for (const [location, presets] of Object.entries(ROOMS)) {
    it(`shows each preset whole, moves nothing during a game, and fits every screen in "${location}"`, async () => {
      let player = await startIn(shared, location);
      await showBuildLine(player);
      for (const [name, least] of Object.entries(presets)) {
        const { width, height, mines } = PRESETS[name.toLowerCase()];
        player = await Player.dealRandom(shared.page, name);
        assert.equal(await cellsInSight(player), width * height, name);
        assert.ok((await player.cell(0).boundingBox()).width >= least, name);
        await assertNothingMoves(player, mines);
      }
      await assertEveryScreenFits(player);
    });
  }

  it('works from a 4K tab down to 220 px, where the keys still reach the menu', async () => {
    const { page } = shared;
    await startIn(shared, 'editor');
    await execute(page, 'workbench.action.closeSidebar');
    await execute(page, 'workbench.action.closePanel');
    async function resize(width: number, height: number) {
      await page.setViewportSize({ width: width + 48, height });
      await until(
        () => player.frame.evaluate((width) => Math.abs(innerWidth - width) < 2, width),
        'the size',
      );
    }
    const player = await Player.dealRandom(page, 'Hard');
    await resize(3792, 2160);
    assert.deepEqual(await layoutFaults(player.frame), []);
    assert.ok((await player.frame.getByRole('grid').boundingBox()).width > 3792 * 0.6);

    await resize(220, 768);
    await Player.dealRandom(page, 'Medium');
    assert.deepEqual([await cellsInSight(player), await layoutFaults(player.frame)], [256, []]);
    await player.open(0);
    await player.playBadly(40);
    await player.button('More').press('Enter');
    await player.frame.getByRole('menu').waitFor();
    await player.press('Escape');
    await player.frame.locator('[role=gridcell]:focus').waitFor();
    await player.button('More').press('Enter');
    const item = player.frame.locator('[role=menuitem]:focus', { hasText: 'How to Play' });
    await until(() => player.press('ArrowUp').then(() => item.count()), 'How to Play');
    await player.press('Enter');
    await player.frame.locator('.keys').waitFor();
    await assertEveryScreenFits(player);

    await page.setViewportSize(LAPTOP.browser.viewport);
    await execute(page, 'workbench.view.explorer');
    await execute(page, 'workbench.action.togglePanel');
  });
});
