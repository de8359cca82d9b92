import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { seconds } from '../../src/webview/ui/format';
import { execute } from './support/commands';
import { COVERED_CELL, startSavedGame } from './support/midGame';
import { Player } from './support/player';
import { openAll, playToTheBrink, winQuickly } from './support/speedRun';
import { finishedGames, movesOf, notification, resetRecords, savedGames } from './support/surroundings';
import { withNotes } from './support/windows';
import { pick, runCommand, until, webviewWith } from './support/workbench';

const ROUNDS = 5;

/** Makes one move, in a game that may be paused. */
async function playOn(player: Player, cell: number, button: 'left' | 'right' = 'right') {
  if ((await player.status()) === 'paused') await player.click(COVERED_CELL);
  await player.waitForStatus('playing');
  await player.click(cell, button);
  await player.waitForFace(cell, button === 'right' ? 'flag' : 'exploded');
}

async function leaderboardOf(page: Page) {
  await execute(page, 'minesweeper.showLeaderboard');
  const frame = await webviewWith(page, '#easy');
  await frame.locator('.page').getByRole('button', { name: 'No-guess' }).click();
  return frame.getByTestId('record');
}

describe('two windows, one with no folder', () => {
  const shared = withNotes();
  const otherWindow = () => shared.vscode.context.pages().find((page) => page !== shared.page);
  const secondWindow = async () => otherWindow() ?? shared.vscode.openWindow('ew=true');
  after(() => otherWindow()?.close());

  it('fork a game that both play: both say so, and both sets of moves are kept, unranked', async () => {
    const second = await secondWindow();
    const { player: mine } = await startSavedGame(shared);
    await runCommand(second, 'Minesweeper: Resume Saved Game');
    await pick(second, 'Shared board');
    const other = await Player.find(second);
    await playOn(other, 12);
    await playOn(mine, 18);
    for (const player of [mine, other])
      await player.frame.getByText('also played in another window').first().waitFor();

    for (const player of [mine, other]) await playOn(player, 21, 'left');
    const forks = () => finishedGames(shared.vscode).filter(({ forked }) => forked);
    await until(() => forks().length === 2, 'both games to end');
    assert.deepEqual(forks().map(movesOf).sort(), ['o0 m3 m12 o21', 'o0 m3 m18 o21']);
    await mine.show('showStatistics', '[data-testid=past-game]:has-text("Played in two windows")');
  });

  it('carry one game between them, when the player comes back to it', async () => {
    const { vscode } = shared;
    const second = await secondWindow();
    const { player: mine, id } = await startSavedGame(shared);
    const before = await mine.counter();
    await mine.press('Shift+F2');
    await until(async () => (await mine.status()) === 'paused', 'the pause');
    await runCommand(second, 'Minesweeper: Resume Saved Game');
    await pick(second, 'Shared board');
    await playOn(await Player.find(second), 12);
    await until(() => savedGames(vscode).some((game) => movesOf(game) === 'o0 m3 m12'), 'the move');

    await mine.press('Shift+F2');
    await until(async () => (await mine.counter()) === before - 1, "the other window's flag");
    await playOn(mine, 21, 'left');
    const game = await until(() => finishedGames(vscode).find((game) => game.id === id), 'the end');
    assert.deepEqual([movesOf(game), game.forked], ['o0 m3 m12 o21', undefined]);
  });

  it("show each other's wins at once, keep those made at the same moments, and agree on the top ten", async () => {
    const pages = [shared.page, await secondWindow()];
    await resetRecords(shared);
    const records = await leaderboardOf(pages[0]);
    const winner = await Player.dealRandom(pages[1], 'Easy');
    await winQuickly(winner);
    await records.waitFor();
    await winner.byId('player-name').fill('Grace');
    await winner.press('Enter');
    await records.filter({ hasText: 'Grace' }).waitFor();

    const players = await Promise.all(pages.map((page) => Player.dealRandom(page, 'Easy')));
    for (let round = 0; round < ROUNDS; round++) {
      const lastCells = await Promise.all(players.map(playToTheBrink));
      await Promise.all(players.map((player, index) => openAll(player, lastCells[index])));
      await Promise.all(players.map((player) => player.waitForStatus('won')));
    }
    const wins = () => finishedGames(shared.vscode).filter(({ origin }) => origin === 'random');
    await until(() => wins().length >= 1 + 2 * ROUNDS, 'every game');
    const times = wins().map(({ duration }) => duration);
    assert.equal(times.length, 1 + 2 * ROUNDS);

    const topTen = times
      .sort((a, b) => a - b)
      .slice(0, 10)
      .map(seconds);
    for (const page of pages) {
      const shown = (await leaderboardOf(page)).locator('td:nth-child(3)');
      await until(async () => `${await shown.allTextContents()}` === `${topTen}`, `the top ten, ${topTen}`);
      await execute(page, 'minesweeper.showStatistics');
      const statistics = await webviewWith(page, '.totals');
      assert.equal(parseInt(await statistics.locator('.totals dd').nth(1).textContent()), times.length);
      assert.equal(await notification(page, /./).count(), 0);
    }
  });
});
