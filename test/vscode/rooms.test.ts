import assert from 'node:assert/strict';
import { PRESETS } from '../../src/engine/core/boardSize';
import { Player } from './support/player';
import { LAPTOP, layoutFaults, moveTo, setUpDesk } from './support/rooms';
import { sharedWindow } from './support/shared';
import { runCommand, until } from './support/workbench';

/** The least size of each preset's cells. Where there is none, the board can't be whole. */
const ROOMS = {
  editor: { Easy: 30, Medium: 18, Hard: 18 },
  beside: { Easy: 30, Medium: 16, Hard: 12 },
  sideBar: { Easy: 30, Medium: 16, Hard: undefined },
};

describe('on a laptop with the Explorer and the terminal open', () => {
  const shared = sharedWindow({ ...LAPTOP, settings: { 'minesweeper.noGuess': true } });
  before(async () => {
    await setUpDesk(shared.page);
    await shared.page.keyboard.type('sleep 600\n');
    await Player.newGame(shared.page);
  });

  const boxesOf = ({ frame }: Player) =>
    frame
      .locator('[role=grid], .display, .toolbar button')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

  /** The cells that a click at their middle would reach. */
  const cellsInSight = ({ frame }: Player) =>
    frame.getByRole('gridcell').evaluateAll(
      (cells) =>
        cells.filter((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).length,
    );

  async function assertEveryScreenFits(player: Player) {
    for (const [command, shows] of [
      ['Review Last Game', '[data-testid=verdict]'],
      ['Show Statistics', '[data-testid=past-game]'],
      ['Show Leaderboard', '.page h2'],
      ['How to Play', '.keys'],
      ['Practise', '[data-testid=practice] [role=grid]'],
    ]) {
      await runCommand(shared.page, `Minesweeper: ${command}`);
      await player.frame.locator(shows).first().waitFor();
      assert.deepEqual(await layoutFaults(player.frame), [], command);
    }
  }

  for (const [location, presets] of Object.entries(ROOMS)) {
    describe(`with the location "${location}"`, () => {
      before(() => moveTo(shared.vscode, shared.page, location));

      for (const [name, least] of Object.entries(presets).filter(([, least]) => least)) {
        it(`shows ${name} whole at ${least} px or more, and moves nothing as the game goes on and ends`, async () => {
          const { width, height, mines } = PRESETS[name.toLowerCase()];
          const player = await Player.choose(shared.page, name);
          await player.byId('activity').getByText('sleep').waitFor();
          assert.equal(await cellsInSight(player), width * height);
          assert.ok((await player.cell(0).boundingBox()).width >= least);
          const before = await boxesOf(player);

          await player.open(0);
          await player.button(/^Hint/).click();
          await player.byId('hint').waitFor();
          await player.frame.getByText('Unranked', { exact: true }).waitFor();
          assert.deepEqual([await boxesOf(player), await layoutFaults(player.frame)], [before, []]);
          await player.playBadly(mines);
          await player.byId('loss').waitFor();
          await player.frame.evaluate(() =>
            document.getAnimations().forEach((animation) => animation.cancel()),
          );
          assert.deepEqual([await boxesOf(player), await layoutFaults(player.frame)], [before, []]);
        });
      }

      it('fits every other screen', async () => assertEveryScreenFits(await Player.find(shared.page)));
    });
  }

  describe('with too little room', () => {
    it('scrolls Hard in the side bar, and takes the same game to the editor when asked', async () => {
      const cramped = await Player.choose(shared.page, 'Hard');
      await cramped.open(0);
      const rows = await cramped.rows();
      assert.ok((await cellsInSight(cramped)) < 480);
      await cramped.button('Open it in the editor').click();
      await shared.page.locator('.tab', { hasText: 'Minesweeper' }).waitFor();
      const player = await Player.find(shared.page, 'paused');
      await player.click(0);
      await player.waitForStatus('playing');
      assert.deepEqual([await player.rows(), await cellsInSight(player)], [rows, 480]);
    });

    it('works down to 220 px, with the navigation in a menu that the keys reach', async () => {
      const { page } = shared;
      await runCommand(page, 'View: Join All Editor Groups');
      await runCommand(page, 'View: Close Primary Side Bar');
      await runCommand(page, 'View: Toggle Panel Visibility');
      const player = await Player.choose(page, 'Medium');
      await page.setViewportSize({ width: 268, height: 768 });
      await until(() => player.frame.evaluate(() => innerWidth <= 221), 'a narrow tab');
      assert.deepEqual([await cellsInSight(player), await layoutFaults(player.frame)], [256, []]);

      await player.button('More').press('Enter');
      await player.frame.getByRole('menu').waitFor();
      await page.keyboard.press('Escape');
      await player.frame.locator('[role=gridcell]:focus').waitFor();
      await player.button('More').press('Enter');
      for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
      await player.frame.locator('.keys').waitFor();
      await assertEveryScreenFits(player);
    });
  });
});
