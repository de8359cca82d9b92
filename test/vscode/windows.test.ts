import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { seconds } from '../../src/webview/ui/format';
import { COVERED_CELL, assertResumesTo, startGame } from './support/midGame';
import { Player } from './support/player';
import {
  extensionHostOf,
  finishedGames,
  movesOf,
  notification,
  openFile,
  reloadWindow,
  savedGames,
  savedWith,
  tab,
  untilTabIsStored,
} from './support/surroundings';
import { openAll, playToTheBrink } from './support/speedRun';
import { pick, runCommand, startVSCode, until, webviewWith, type VSCode } from './support/workbench';

const GAMES_EACH = 12;
const STALL = 1500;

/** Makes one move, in a game that may be paused. */
async function playOn(player: Player, cell: number, button: 'left' | 'right' = 'right') {
  if ((await player.status()) === 'paused') await player.click(COVERED_CELL);
  await player.waitForStatus('playing');
  await player.click(cell, button);
  await player.waitForFace(cell, button === 'right' ? 'flag' : 'exploded');
}

describe('two windows', () => {
  let vscode: VSCode;
  let first: Page;
  let second: Page;
  let firstGame: Awaited<ReturnType<typeof startGame>>;

  before(async () => {
    vscode = await startVSCode({
      settings: { 'minesweeper.noGuess': true },
      files: { 'notes.txt': 'notes' },
    });
    first = await vscode.openWindow();
    second = await vscode.openWindow('ew=true');
  });
  after(() => vscode?.stop());

  async function leaderboardOf(page: Page) {
    await runCommand(page, 'Minesweeper: Show Leaderboard');
    return (await webviewWith(page, '#easy')).getByTestId('record');
  }

  const finishedMoves = () => finishedGames(vscode).map(movesOf).sort();

  it('leave a game that is behind a file in a reloaded window, when the other starts one and clicks', async () => {
    firstGame = await startGame(first, 3);
    await savedWith(vscode, firstGame.moves);
    await openFile(first, 'notes.txt');
    await reloadWindow(first);

    await savedWith(vscode, (await startGame(second, 12)).moves);
    await tab(first, 'Minesweeper').click();
    firstGame.player = await Player.find(first, 'paused');
    await assertResumesTo(firstGame.player, firstGame.rows);
    assert.deepEqual(finishedGames(vscode), []);
  });

  it('leave a game whose host has stalled, and keep its later moves', async () => {
    await first.keyboard.press('p');
    await firstGame.player.waitForStatus('paused');
    // The first window has the newest host, since it reloaded.
    const host = extensionHostOf(vscode);
    process.kill(host, 'SIGSTOP');
    try {
      await savedWith(vscode, (await startGame(second, 18)).moves);
      await sleep(STALL);
    } finally {
      process.kill(host, 'SIGCONT');
    }
    await playOn(firstGame.player, 19);
    await savedWith(vscode, 'o0 m3 m19');
    assert.deepEqual(finishedMoves(), ['o0 m12']);
  });

  it('each offer their own game first', async () => {
    await tab(second, 'Minesweeper').click({ button: 'middle' });
    await playOn(firstGame.player, 20);
    await savedWith(vscode, 'o0 m3 m19 m20');
    const player = await Player.newGame(second);
    await player.button('Resume saved game').click();
    await player.waitForFace(18, 'flag');
    await player.open(21);
    await player.waitForStatus('lost');
  });

  it('fork a game that both play: both say so, and both sets of moves are kept, unranked', async () => {
    await runCommand(second, 'Minesweeper: Resume Saved Game');
    await pick(second, 'Shared board');
    const other = await Player.find(second, 'playing');
    await other.waitForFace(20, 'flag');
    await playOn(other, 12);
    await playOn(firstGame.player, 18);
    for (const player of [firstGame.player, other])
      await player.frame.getByText('also played in another window').first().waitFor();

    for (const player of [firstGame.player, other]) await playOn(player, 21, 'left');
    await until(() => finishedGames(vscode).length === 4, 'both games to end');
    const forks = finishedGames(vscode).filter(({ forked, version }) => forked && version === 2);
    assert.deepEqual(forks.map(movesOf).sort(), ['o0 m3 m19 m20 m12 o21', 'o0 m3 m19 m20 m18 o21']);
    await until(() => savedGames(vscode).length === 0, 'the saves to go');
  });

  it('pick up a game whose window has closed, which is no fork', async () => {
    firstGame = await startGame(first, 3);
    await untilTabIsStored(first, (await savedWith(vscode, firstGame.moves)).id);
    await first.close({ runBeforeUnload: true });
    await until(() => first.isClosed(), 'the window to close');
    const player = await Player.newGame(second);
    await player.button('Resume saved game').click();
    await player.waitForStatus('playing');
    assert.deepEqual(await player.rows(), firstGame.rows);
    await player.open(21);
    const game = await until(
      () => finishedGames(vscode).find((game) => movesOf(game) === 'o0 m3 o21'),
      'the game to end',
    );
    assert.equal(game.forked, undefined);

    first = await vscode.openWindow();
    await tab(first, 'Minesweeper').click();
    assert.equal(await (await Player.find(first)).status(), 'ready');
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

  it('keep all of the wins that they make at the same moments, and agree on the top ten', async () => {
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
      assert.equal(parseInt(await statistics.locator('.totals dd').nth(1).textContent()), wins.length);
      assert.equal(await notification(page, /./).count(), 0);
    }
  });
});
