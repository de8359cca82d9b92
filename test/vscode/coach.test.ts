import assert from 'node:assert/strict';
import { generateNoGuess } from '../../src/engine';
import { PRESETS } from '../../src/engine/core/boardSize';
import { COIN_TOSS, WALLED, pictureOf } from './support/boards';
import { Player } from './support/player';
import { onLaptop } from './support/windows';
import { runCommand } from './support/workbench';

const START = 136;
const layout = generateNoGuess(PRESETS.medium, START, 1);
const MEDIUM = pictureOf(layout);

describe('hints, odds and fair boards', () => {
  const shared = onLaptop();
  const lit = (player: Player, light: string) =>
    player.frame
      .locator(`[role=gridcell][data-light=${light}]`)
      .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));

  /** Waits for a proof's first step, and checks that all that is lit is true of the board as it is now. */
  async function assertAtFirstStep(player: Player, mines: number) {
    await player.byId('step-count').getByText(/^1\//).waitFor();
    const odds = await player.odds(mines);
    const risks = async (light: string) => (await lit(player, light)).map((cell) => odds[cell]);
    assert.deepEqual(await risks('target'), [0]);
    assert.ok((await risks('safe')).every((risk) => risk === 0));
    assert.ok((await risks('deduced')).every((risk) => risk === 1));
    const pictured = await player.byId('step').locator('[data-shape]').first().getAttribute('data-face');
    await player.frame.locator(`[role=gridcell][data-light=clue][data-face="${pictured}"]`).first().waitFor();
  }

  it('shows where to look, then the cell and its reason, and points out a wrong flag', async () => {
    const player = await Player.deal(shared.page, WALLED);
    await player.open(14);
    await player.click(5, 'right');
    await shared.page.keyboard.press('/');
    await player.byId('hint').getByText('Ask again').waitFor();
    assert.ok((await lit(player, 'clue')).length > 0);
    assert.deepEqual([await lit(player, 'target'), await lit(player, 'wrong')], [[], [5]]);
    await runCommand(shared.page, 'Minesweeper: Hint');
    await player.byId('step').waitFor();
    assert.match(await player.byId('hint').innerText(), /^This flag\s+is wrong[^]*This cell\s+is safe/);
    await player.frame.getByRole('log').getByText('This flag (row 1, column 6) is wrong').last().waitFor();
    const [target] = await lit(player, 'target');
    assert.equal((await player.odds(4))[target], 0);
    await player.open(target);
    assert.deepEqual([await player.byId('hint').count(), await lit(player, 'clue')], [0, []]);
  });

  it('shows one step at a time, and forgets the step with its hint, also after a new game', async () => {
    const player = await Player.deal(shared.page, MEDIUM);
    await player.open(START);
    await player.press('/', '/');
    await assertAtFirstStep(player, 40);
    const first = await player.byId('step').innerHTML();
    await player.button('Next step').click();
    await player.byId('step-count').getByText(/^2\//).waitFor();
    assert.notEqual(await player.byId('step').innerHTML(), first);
    await player.frame
      .getByRole('log')
      .getByText(/^Step 2 of \d.*row \d+, column \d+/)
      .waitFor();
    assert.doesNotMatch(await player.byId('hint').innerText(), /row|column/);

    await player.press('Enter');
    await player.byId('hint').waitFor({ state: 'detached' });
    assert.equal(await player.frame.locator('[data-light], [data-shade]').count(), 0);
    await player.press('/', '/');
    await assertAtFirstStep(player, 40);

    await player.press('>');
    await player.byId('step-count').getByText(/^2\//).waitFor();
    await player.press('F2');
    await player.waitForStatus('ready');
    await player.byId('hint').waitFor({ state: 'detached' });
    assert.equal(await player.frame.locator('[data-light], [data-shade]').count(), 0);
    const next = await Player.deal(shared.page, MEDIUM);
    await next.open(START);
    await player.press('/', '/');
    await assertAtFirstStep(next, 40);
  });

  it('shows and speaks exact odds that ignore flags and follow each move', async () => {
    const player = await Player.deal(shared.page, WALLED);
    const spoken = (cell: number, text: string) =>
      player.frame.locator(`[data-cell="${cell}"][aria-label*="${text}"]`).waitFor();
    await player.click(2, 'right');
    await player.open(7);
    await shared.page.keyboard.press('.');
    await spoken(0, 'covered, 13% chance of a mine');
    await spoken(2, 'flag, 13% chance of a mine');
    assert.match(await player.byId('other-odds').innerText(), /33%/);
    await player.open(14);
    await spoken(0, 'certainly a mine');
    await spoken(2, 'certainly safe');
    await player.press('.');
    await player.frame.locator('[data-odds]').first().waitFor({ state: 'detached' });
  });

  it('says when there is no no-guess board, and offers fewer mines or an ordinary one', async () => {
    const player = await Player.dealRandom(shared.page, '30x16 475');
    await player.click(200);
    await player.button('Try 380 mines').waitFor({ timeout: 60_000 });
    assert.deepEqual(
      [await player.status(), await player.clock(), (await player.rows()).join('')],
      ['ready', 0, '#'.repeat(480)],
    );
    await player.button('Play an ordinary board').click();
    await player.frame.getByText('This is an ordinary board').first().waitFor();
    await player.open(200);
  });

  it('shows progress on a long search, and cancels it', async () => {
    const player = await Player.dealRandom(shared.page, '200x200 20000');
    await player.click(0);
    await player.frame.getByRole('progressbar').waitFor();
    await shared.page.keyboard.press('Escape');
    await player.waitForStatus('ready');
    assert.equal(
      await player.frame
        .locator('.messages')
        .getByText(/no-guess/)
        .count(),
      0,
    );
    // The worker was ended, and a new one deals the next board.
    await (await Player.dealRandom(shared.page, 'Medium')).open(START);
  });

  it('explains a loss, and takes it back or tries again', async () => {
    const player = await Player.deal(shared.page, WALLED);
    await player.open(14);
    const before = await player.rows();
    await player.open(0);
    await player.openDetails();
    await player.byId('loss').getByText('Opened a provable mine.').waitFor();
    assert.match(await player.byId('step').innerText(), /1\s+needs 1 mine, and touches only one cell/);
    await player.button('Take it back').click();
    await player.waitForStatus('playing');
    assert.deepEqual(await player.rows(), before);
    await player.open(4);
    await player.openDetails();
    await player.button('Try this board again').click();
    await player.waitForStatus('ready');
    assert.deepEqual(await lit(player, 'start'), [14]);
  });

  it('gives one explanation of a guess after the game and in its review', async () => {
    const player = await Player.deal(shared.page, COIN_TOSS);
    await player.open(0);
    await player.open(3);
    await player.openDetails();
    const explanation = await player.byId('loss').innerText();
    assert.match(explanation, /^Unavoidable guess\. No number could ever settle this 50\/50/);
    await player.show('review', '[data-testid=verdict]');
    await player.frame.locator('.mark.unavoidable').click();
    assert.equal(await player.byId('explanation').innerText(), explanation);
    await player.cell(7).getByText('50').waitFor();
  });

  it('jumps to what matters in a review, proves each verdict, and plays on from there', async () => {
    const player = await Player.deal(shared.page, MEDIUM);
    await player.open(START);
    const firstWhere = async (fits) => (await player.odds(40)).findIndex(fits);
    for (let guesses = 0; guesses < 2; guesses++)
      await player.open(await firstWhere((risk, cell) => risk > 0 && !layout.minesAt.includes(cell)));
    const mine = await firstWhere((risk) => risk === 1);
    await player.open(mine);
    await player.openDetails();
    await player.button(/^Review$/).click();
    await player.byId('verdict').waitFor();
    const jumpTo = async (name: string) => {
      // A slow machine may add hesitations.
      do await player.press(']');
      while ((await player.byId('explanation').innerText()).startsWith('Hesitation'));
      assert.ok((await player.byId('explanation').innerText()).startsWith(name), name);
    };

    await jumpTo('Needless guess');
    await assertAtFirstStep(player, 40);
    await player.press('>');
    await player.byId('step-count').getByText(/^2\//).waitFor();
    await jumpTo('Needless guess');
    await assertAtFirstStep(player, 40);
    await jumpTo('Opened a provable mine');
    assert.ok((await lit(player, 'deduced')).includes(mine));
    assert.deepEqual(await lit(player, 'target'), []);

    await player.press('Space');
    await player.waitForStatus('lost');
    await player.press(',');
    await player.waitForStatus('playing');
    const before = await player.rows();
    await player.button('Play on from here').click();
    await player.frame.locator('.practice [role=gridcell]').first().waitFor();
    assert.deepEqual(await player.rows(), before);
  });
});
