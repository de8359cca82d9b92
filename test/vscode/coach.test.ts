import assert from 'node:assert/strict';
import { generateNoGuess } from '../../src/engine';
import { PRESETS } from '../../src/engine/core/boardSize';
import { WALLED } from './support/boards';
import { Player } from './support/player';
import { sharedWindow } from './support/shared';
import { runCommand, webviewWith } from './support/workbench';

const START = 136;
const { minesAt } = generateNoGuess(PRESETS.medium, START, 1);
const MEDIUM = Array.from({ length: 256 }, (_, cell) => (minesAt.includes(cell) ? '*' : '.'))
  .join('')
  .replace(/.{16}/g, '$&\n');

describe('hints, odds and fair boards', () => {
  const shared = sharedWindow({
    settings: { 'minesweeper.noGuess': true },
    files: { 'board.mbf': Uint8Array.of(5, 3, 0, 1, 4, 2) },
  });
  const press = async (...keys: string[]) => {
    for (const key of keys) await shared.page.keyboard.press(key);
  };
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
    const player = await Player.known(shared.page, WALLED);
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
    const player = await Player.known(shared.page, MEDIUM);
    await player.open(START);
    await press('/', '/');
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

    await press('Enter');
    await player.byId('hint').waitFor({ state: 'detached' });
    assert.equal(await player.frame.locator('[data-light], [data-shade]').count(), 0);
    await press('/', '/');
    await assertAtFirstStep(player, 40);

    await press('>');
    await player.byId('step-count').getByText(/^2\//).waitFor();
    await press('F2');
    await player.waitForStatus('ready');
    await player.byId('hint').waitFor({ state: 'detached' });
    assert.equal(await player.frame.locator('[data-light], [data-shade]').count(), 0);
    const next = await Player.known(shared.page, MEDIUM);
    await next.open(START);
    await press('/', '/');
    await assertAtFirstStep(next, 40);
  });

  it('shows and speaks exact odds that ignore flags and follow each move', async () => {
    const player = await Player.known(shared.page, WALLED);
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
  });

  it('wins a game on hints alone, and does not rank it', async () => {
    const player = await Player.choose(shared.page, 'Easy');
    await player.open(40);
    while ((await player.status()) === 'playing') {
      await press('/', '/');
      await player.frame.locator('[data-light=target]:focus').waitFor();
      await shared.page.keyboard.press('Enter');
      await player.byId('hint').waitFor({ state: 'detached' });
    }
    assert.equal(await player.status(), 'won');
    await player.button('Statistics').click();
    await player
      .byId('past-game')
      .filter({ hasText: /Assisted\s*Won/ })
      .waitFor();
    await player.button('Leaderboard').click();
    await player.frame.getByText('No wins yet.').first().waitFor();
    assert.equal(await player.byId('record').count(), 0);
  });

  it('says when there is no no-guess board, and offers fewer mines or an ordinary one', async () => {
    const player = await Player.choose(shared.page, '30x16 475');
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
    const player = await Player.choose(shared.page, '200x200 20000');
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
    assert.equal(await (await Player.choose(shared.page, 'Medium')).playWell(40), 'won');
  });

  it('explains a loss, takes it back or tries again, and keeps the loss', async () => {
    const player = await Player.known(shared.page, WALLED);
    await player.open(14);
    const before = await player.rows();
    await player.open(0);
    await player.byId('loss').getByText('Opened a provable mine.').waitFor();
    assert.match(await player.byId('step').innerText(), /1\s+needs 1 mine, and touches only one cell/);
    await player.button('Take it back').click();
    await player.waitForStatus('playing');
    assert.deepEqual(await player.rows(), before);
    await player.open(4);
    await player.button('Try this board again').click();
    await player.waitForStatus('ready');
    assert.deepEqual(await lit(player, 'start'), [14]);

    await runCommand(shared.page, 'Minesweeper: Show Statistics');
    await webviewWith(shared.page, '.totals');
    await player
      .byId('past-game')
      .filter({ hasText: /6×3, 4 mines\s*Shared\s*Lost/ })
      .waitFor();
  });

  it('gives one explanation of a guess after the game and in its review', async () => {
    const player = await Player.known(shared.page, '. . . *\n. . . .');
    await player.open(0);
    await player.open(3);
    const explanation = await player.byId('loss').innerText();
    assert.match(explanation, /^Unavoidable guess\. No number could ever settle this 50\/50/);
    await runCommand(shared.page, 'Minesweeper: Review Last Game');
    await player.byId('verdict').getByText('Chance of surviving the one guess: 50%').waitFor();
    assert.match(await player.byId('result').innerText(), /Estimated time/);
    assert.equal(await player.byId('clicks').innerText(), 'Clicks 2 · ZiNi 2 · Left 2, right 0, chord 0');
    await player.frame.locator('.mark.unavoidable').click();
    assert.equal(await player.byId('explanation').innerText(), explanation);
    await player.cell(7).getByText('50').waitFor();
  });

  it('jumps to what matters in a review, proves each verdict, and plays on from there', async () => {
    const player = await Player.known(shared.page, MEDIUM);
    await player.open(START);
    await player.click(START);
    const firstWhere = async (fits) => (await player.odds(40)).findIndex(fits);
    for (let guesses = 0; guesses < 2; guesses++)
      await player.open(await firstWhere((risk, cell) => risk > 0 && !minesAt.includes(cell)));
    const mine = await firstWhere((risk) => risk === 1);
    await player.open(mine);
    await player.button('Review').click();
    await player.byId('verdict').waitFor();
    const jumpTo = async (name: string) => {
      // A slow machine may add hesitations.
      do await press(']');
      while ((await player.byId('explanation').innerText()).startsWith('Hesitation'));
      assert.ok((await player.byId('explanation').innerText()).startsWith(name), name);
    };

    await jumpTo('Needless guess');
    await assertAtFirstStep(player, 40);
    await press('>');
    await player.byId('step-count').getByText(/^2\//).waitFor();
    await jumpTo('Needless guess');
    await assertAtFirstStep(player, 40);
    await jumpTo('Opened a provable mine');
    assert.ok((await lit(player, 'deduced')).includes(mine));
    assert.deepEqual(await lit(player, 'target'), []);
    await jumpTo('Wasted click');
    assert.deepEqual([await lit(player, 'clue'), await lit(player, 'played')], [[], [START]]);

    await player.button('One move on').click();
    await press('Space');
    await player.waitForStatus('lost');
    await press(',');
    await player.waitForStatus('playing');
    const before = await player.rows();
    await player.button('Play on from here').click();
    await player.frame.locator('.practice [role=gridcell]').first().waitFor();
    assert.deepEqual(await player.rows(), before);
  });

  it('shows a board file covered, and plays it when asked', async () => {
    await shared.page.locator('.explorer-item', { hasText: 'board.mbf' }).dblclick();
    const preview = new Player(shared.page, await webviewWith(shared.page, '[data-testid=board-facts]'));
    assert.equal(await preview.byId('board-facts').innerText(), 'A board of 5×3 with 1 mine.');
    assert.deepEqual(
      [await preview.rows(), await preview.byId('timeline').count()],
      [Array(3).fill('#####'), 0],
    );
    await preview.button('Play this board').click();
    await webviewWith(shared.page, '.game [aria-colcount="5"]');
  });
});
