import assert from 'node:assert/strict';
import { readChallenge, writeChallenge } from '../../../src/engine/formats/challenge';
import { compareResults, finalShare, shareAt } from '../../../src/engine/protocol/race';
import { dailyBoard } from '../../../src/engine/rules/daily';
import { boardOf } from '../../../src/extension/play/gameSetup';
import { asRival, isOwnGame, playChallenge, raceReplay } from '../../../src/extension/play/race';
import { openWindow } from './window';

/** It takes four clicks: the opening at 0, then 5, 11 and 17. */
const BOARD = `
  . . . . * .
  . . . . * .
  . . . . * .`;

/** Wins with a click after each wait. */
async function win(window, ...waits: number[]) {
  window.open(0);
  [5, 11, 17].forEach((cell, index) => {
    window.wait(waits[index]);
    window.open(cell);
  });
  await window.settle();
}

async function copy({ session, storage }) {
  const game = await session.lastGame();
  return writeChallenge(boardOf(game), await asRival(game, storage.records, session.game.setup.rival));
}

async function paste(window, code: string) {
  const playing = playChallenge(window.host, readChallenge(code));
  await window.settle();
  await playing;
  await window.settle();
}

/** Ada wins in 12 seconds, and copies her challenge. */
async function challenge() {
  const ada = openWindow();
  ada.deal(BOARD);
  await win(ada, 2000, 2000, 8000);
  await ada.storage.records.rename(ada.session.newestId, 'Ada');
  return { ada, code: await copy(ada) };
}

describe('a race', () => {
  it('carries the board, its start, the name, the time and the pace', async () => {
    const { start, rival } = readChallenge((await challenge()).code);
    const { name, duration, paused, helped, repeated } = rival;
    assert.deepEqual(
      [start, name, duration, paused, helped, repeated],
      [0, 'Ada', 12_000, false, false, false],
    );
    assert.deepEqual(
      [1000, 3000, 8000, 12_000].map((ms) => shareAt(rival, ms)),
      [0.25, 0.5, 0.75, 1],
    );
  });

  it('survives a reload, and the reply shows both results to the first player', async () => {
    const { ada, code } = await challenge();
    const before = openWindow();
    await paste(before, code);
    assert.ok(before.panel.game.faces.every((face) => face === 9));
    assert.ok(before.panel.state.unranked);
    before.open(0);
    before.wait(5000);
    before.host.close();
    await before.settle();

    const bob = openWindow({ files: before.files, memento: before.memento });
    await bob.session.restore();
    await bob.settle();
    assert.deepEqual([bob.panel.state.race.rival.name, bob.panel.state.race.solved], ['Ada', 0.25]);
    bob.session.game.resume();
    await win(bob, 3000, 3000, 2500);
    const { own, rival } = bob.panel.state.race;
    assert.deepEqual(compareResults(own, rival), { lead: -1500, margin: 1500 });
    assert.equal(bob.panel.state.ending.rank, undefined);
    await bob.run('name', 'Bob');

    // A later, faster try is not the game that the reply answers.
    await ada.run('retry');
    await win(ada, 10, 10, 10);
    await paste(ada, await copy(bob));
    const { race } = ada.panel.state;
    assert.deepEqual([race.rival.name, race.rival.paused, race.own.duration], ['Bob', true, 12_000]);
    assert.deepEqual(compareResults(race.own, race.rival), { lead: 1500, margin: 1500 });
  });

  it('is lost to a mine, and a second try races again but says what it is', async () => {
    const bob = openWindow();
    await paste(bob, (await challenge()).code);
    bob.open(0);
    bob.wait(1000);
    bob.lose();
    await bob.settle();
    const lost = readChallenge(await copy(bob)).rival;
    assert.deepEqual([finalShare(lost), lost.against, lost.repeated], [0.25, 12_000, false]);
    assert.deepEqual(compareResults(lost, bob.panel.state.race.rival), { lead: -75 });

    await bob.run('retry');
    await win(bob, 100, 100, 100);
    const second = readChallenge(await copy(bob)).rival;
    assert.deepEqual([second.against, second.repeated, second.helped], [12_000, true, false]);
  });

  it('tells of a hint, and of a board that was pasted a second time', async () => {
    const { code } = await challenge();
    const bob = openWindow();
    await paste(bob, code);
    await win(bob, 100, 100, 100);
    await paste(bob, code);
    assert.equal(bob.panel.state.race.own.duration, 300);
    bob.open(0);
    assert.equal(bob.panel.state.race.own, undefined);
    void bob.run('hint');
    await bob.settle();
    await win(bob, 50, 50, 50);
    const { helped, repeated } = readChallenge(await copy(bob)).rival;
    assert.deepEqual([helped, repeated], [true, true]);
  });

  it("gives a time to beat, and no verdict, for the player's own challenge", async () => {
    const { ada, code } = await challenge();
    await paste(ada, code);
    const { rival, own } = ada.panel.state.race;
    assert.deepEqual([rival.duration, own], [12_000, undefined]);
  });

  it('joins a game that is under way on its board', async () => {
    const bob = openWindow();
    bob.deal(BOARD);
    bob.open(0);
    const { id } = bob.session.game.setup;
    await bob.settle();
    await paste(bob, (await challenge()).code);
    assert.deepEqual([bob.panel.game.id, bob.panel.state.race.rival.name], [id, 'Ada']);
    assert.equal((await bob.storage.saves.list())[0].rival.name, 'Ada');
  });

  it("is the day's attempt on today's board, and an ordinary race on another day's", async () => {
    const { rival } = readChallenge((await challenge()).code);
    const bob = openWindow();
    await paste(bob, writeChallenge(dailyBoard('2020-01-01'), rival));
    assert.deepEqual([bob.panel.game.origin, bob.panel.state.race.rival], ['shared', rival]);
    await paste(bob, writeChallenge(dailyBoard(bob.session.today), rival));
    assert.deepEqual([bob.panel.game.origin, bob.panel.state.race.rival], ['daily', rival]);
    bob.open(bob.panel.game.start);
    bob.win();
    await bob.settle();
    assert.equal(bob.panel.state.daily.streak, 1);
  });

  it('offers the board of a cut challenge alone, and says why', async () => {
    const bob = openWindow();
    await paste(bob, (await challenge()).code.slice(0, -9));
    assert.deepEqual([bob.panel.game.size.width, bob.panel.state.race], [6, null]);
    assert.match(bob.panel.state.notice.problem.template, /end of this challenge is missing/);
  });

  it("runs against a replay, and tells the player's own from another's", async () => {
    const { ada } = await challenge();
    const game = await ada.session.lastGame();
    const bob = openWindow();
    assert.equal(await isOwnGame(game, ada.storage.records), true);
    assert.equal(await isOwnGame(game, bob.storage.records), false);
    await raceReplay(ada.session, game);
    await raceReplay(bob.session, { ...game, format: 'AVF', player: 'Ada' });
    await Promise.all([ada.settle(), bob.settle()]);
    const seen = ({ panel }) => [panel.game.origin, panel.state.race.rival.name, panel.state.race.own];
    assert.deepEqual([ada, bob].map(seen), [
      ['retry', '', undefined],
      ['shared', 'Ada', undefined],
    ]);
  });
});
