import assert from 'node:assert/strict';
import { WALLED } from './support/boards';
import { Player } from './support/player';
import { sharedWindow } from './support/shared';
import { runCommand, until, webviewWith } from './support/workbench';

describe('hints, odds and fair boards', () => {
  const shared = sharedWindow({ settings: { 'minesweeper.noGuess': true } });
  const lit = (player: Player, light: string) =>
    player.frame
      .locator(`[data-light=${light}]`)
      .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));

  it('shows where to look, then the cell and its reason, and points out a wrong flag', async () => {
    const player = await Player.known(shared.page, WALLED);
    await player.open(14);
    await player.click(5, 'right');
    await shared.page.keyboard.press('/');
    await player.byId('hint').getByText('Ask again').waitFor();
    assert.ok((await lit(player, 'clue')).length > 0);
    assert.deepEqual([await lit(player, 'target'), await lit(player, 'wrong')], [[], [5]]);
    await runCommand(shared.page, 'Minesweeper: Hint');
    await player.byId('hint').locator('li').first().waitFor();
    assert.match(
      await player.byId('hint').innerText(),
      /Your flag at row 1, column 6 is wrong[^]*is safe[^]*Count the mines that are left/,
    );
    const [target] = await lit(player, 'target');
    assert.equal((await player.odds(4))[target], 0);
    await player.open(target);
    assert.deepEqual([await player.byId('hint').count(), await lit(player, 'clue')], [0, []]);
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
    assert.equal(await player.cell(5).innerText(), '33');
    await player.open(14);
    await spoken(0, 'certainly a mine');
    await spoken(2, 'certainly safe');
  });

  it('wins a game on hints alone, and does not rank it', async () => {
    const player = await Player.choose(shared.page, 'Easy');
    await player.open(40);
    while ((await player.status()) === 'playing') {
      for (const key of ['/', '/']) await shared.page.keyboard.press(key);
      await player.frame.locator('[data-light=target]:focus').waitFor();
      await shared.page.keyboard.press('Enter');
      await player.byId('hint').waitFor({ state: 'detached' });
    }
    assert.equal(await player.status(), 'won');
    await player.button('Statistics').click();
    await player.button('Assisted').click();
    await player.byId('past-game').getByText('Won').waitFor();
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
    await player.frame.locator('.badge', { hasText: 'Ordinary board' }).waitFor();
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
    await player
      .byId('loss')
      .getByText('That cell was provably a mine. This 1 has only one cell left for its mine.')
      .waitFor();
    await player.button('Take it back').click();
    await player.waitForStatus('playing');
    assert.deepEqual(await player.rows(), before);
    await player.open(4);
    await player.button('Try this board again').click();
    await player.waitForStatus('ready');
    assert.deepEqual(await lit(player, 'start'), [14]);

    await runCommand(shared.page, 'Minesweeper: Show Statistics');
    await webviewWith(shared.page, '.totals');
    await player.button('Custom').click();
    await player.frame.locator('[aria-pressed=true]', { hasText: 'Custom' }).waitFor();
    await player.button('Shared').click();
    await until(
      async () => /6×3, 4 mines\s+Lost/.test(await player.byId('past-game').first().innerText()),
      'the loss',
    );
  });

  it('says that a forced guess was forced, after the game and in its review', async () => {
    const player = await Player.known(shared.page, '. . . *\n. . . .');
    await player.open(0);
    await player.open(3);
    await player
      .byId('loss')
      .getByText('A guess was forced, and yours was as safe as the best: a 50% risk.')
      .waitFor();
    await runCommand(shared.page, 'Minesweeper: Review Last Game');
    await player.byId('verdict').getByText('Luck 50%').waitFor();
    await player.frame.locator('.mark.forced-guess').click();
    await player.byId('hint').getByText('No cell is certainly safe').waitFor();
    assert.equal(await player.cell(7).innerText(), '50');
  });
});
