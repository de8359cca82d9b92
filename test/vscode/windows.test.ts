import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { seconds } from '../../src/webview/words/format';
import { assertResumesTo, startGame } from './support/midGame';
import { Player } from './support/player';
import {
  finishedGames,
  notification,
  savedWith,
  storedNames,
  untilTabIsStored,
} from './support/surroundings';
import { openAll, playToTheBrink } from './support/speedRun';
import { runCommand, startVSCode, until, webviewWith, type VSCode } from './support/workbench';

const GAMES_EACH = 50;

describe('two windows', () => {
  let vscode: VSCode;
  let first: Page;
  let second: Page;
  let firstGame: Awaited<ReturnType<typeof startGame>>;

  before(async () => {
    vscode = await startVSCode({ settings: { 'minesweeper.noGuess': true } });
    first = await vscode.openWindow();
    second = await vscode.openWindow('ew=true');
  });
  after(() => vscode?.stop());

  async function leaderboardOf(page: Page) {
    await runCommand(page, 'Minesweeper: Show Leaderboard');
    return (await webviewWith(page, '#easy')).getByTestId('record');
  }

  it('each have a game, and neither takes or overwrites the other’s', async () => {
    firstGame = await startGame(first, 3);
    await first.keyboard.press('p');
    await savedWith(vscode, firstGame.moves);

    // This would pick up the game if it were free.
    await runCommand(second, 'Minesweeper: Show or Hide Game');
    const fresh = await Player.find(second, 'ready');
    assert.equal(await fresh.button('Resume previous game').count(), 0);
    const secondGame = await startGame(second, 12);
    await savedWith(vscode, secondGame.moves);
    await savedWith(vscode, firstGame.moves);
    assert.deepEqual(finishedGames(vscode), []);
    await assertResumesTo(firstGame.player, firstGame.rows);
    await secondGame.player.open(21);
  });

  it('pick up a game whose window has gone, which does not take it back when it opens again', async () => {
    await untilTabIsStored(first, (await savedWith(vscode, firstGame.moves)).id);
    await first.close({ runBeforeUnload: true });
    await until(() => first.isClosed(), 'the window to close');
    const player = await Player.newGame(second);
    await player.button('Resume previous game').click();
    await player.waitForStatus('playing');
    assert.deepEqual(await player.rows(), firstGame.rows);

    first = await vscode.openWindow();
    assert.equal(await (await Player.find(first)).status(), 'ready');
    await player.open(21);
    await until(() => storedNames(vscode, 'saved').length === 0, 'the game to end');
  });

  it('update an open leaderboard when the other wins', async () => {
    const records = await leaderboardOf(first);
    assert.equal(await records.count(), 0);
    const player = await Player.choose(second, 'Easy');
    assert.equal(await player.playWell(10), 'won');
    await records.waitFor();
    await player.byId('player-name').fill('Grace');
    await second.keyboard.press('Enter');
    await records.filter({ hasText: 'Grace' }).waitFor();
  });

  it('keep all of 100 wins made at the same moments, and agree on the top ten', async function () {
    this.timeout(300_000);
    const randomBoards = () => finishedGames(vscode).filter(({ origin }) => origin === 'random');
    const total = randomBoards().length + 2 * GAMES_EACH;
    const players = [await Player.choose(first, 'Easy'), await Player.choose(second, 'Easy')];
    for (let round = 0; round < GAMES_EACH; round++) {
      const lastCells = await Promise.all(players.map(playToTheBrink));
      await Promise.all(players.map((player, index) => openAll(player, lastCells[index])));
      await Promise.all(players.map((player) => player.waitForStatus('won')));
    }
    await until(() => randomBoards().length >= total, 'every game');
    const wins = randomBoards();
    assert.equal(wins.length, total);

    const bestTimes = wins
      .map(({ duration }) => duration)
      .sort((a, b) => a - b)
      .slice(0, 10);
    for (const page of [first, second]) {
      const times = (await leaderboardOf(page)).locator('td:nth-child(3)');
      assert.deepEqual(await times.allTextContents(), bestTimes.map(seconds));
      await runCommand(page, 'Minesweeper: Show Statistics');
      const statistics = await webviewWith(page, '.totals');
      assert.equal(await statistics.locator('.totals dd').nth(1).textContent(), `${wins.length} (100%)`);
      assert.equal(await notification(page, /./).count(), 0);
    }
  });
});
