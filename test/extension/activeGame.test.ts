import assert from 'node:assert/strict';
import { checkRecording, replay } from '../../src/engine/rules/recording';
import { PRESETS } from '../../src/engine/shared/boardSize';
import { ActiveGame } from '../../src/extension/game/activeGame';
import { boardOf, localDay, randomDeal, sharedDeal, undoDeal } from '../../src/extension/game/deal';
import { parseSettings } from '../../src/extension/settings';
import { assertBoard, layoutOf, open, recordingOf } from '../support/pictures';

const settings = parseSettings(() => undefined);
const BOARD = '* . . .\n. . . .\n. . . *\n. . . .';

function start(deal = sharedDeal({ layout: layoutOf(BOARD) }, settings)) {
  const now = { steady: 5000, wall: 1e12 };
  const time = { steady: () => now.steady, wall: () => now.wall };
  const game = new ActiveGame(deal, time);
  /** Lets time pass with the panel ticking. */
  const wait = (ms: number) => {
    for (let left = ms; left > 0; left -= 1000) {
      now.steady += Math.min(left, 1000);
      now.wall += Math.min(left, 1000);
      game.clock.hearPlayer();
    }
  };
  return { game, now, time, wait };
}

describe('a game in the host', () => {
  it('starts its clock at the first click of either button', () => {
    const { game, wait } = start();
    wait(3000);
    game.play({ kind: 'mark', cell: 0, at: 0 });
    wait(1234);
    assert.equal(game.clock.elapsed, 1234);
  });

  it("records the panel's time for a move, so lag is not charged", () => {
    const { game, wait } = start();
    game.play({ kind: 'open', cell: 5, at: 0 });
    wait(2400);
    game.play({ kind: 'open', cell: 0, at: 2000 });
    assert.equal(game.toRecord().duration, 2000);
  });

  it('believes a stamp only so far, and never lets time go back', () => {
    const { game, wait } = start();
    game.play({ kind: 'open', cell: 5, at: 0 });
    wait(60_000);
    for (const at of [1, 900_000, 2]) game.play({ kind: 'mark', cell: 0, at });
    assert.deepEqual(
      game.toRecord().moves.map(({ at }) => at),
      [0, 56_000, 64_000, 64_000],
    );
    checkRecording(game.toRecord());
  });

  it('does not count a pause, and marks the game as paused', () => {
    const { game, wait } = start();
    game.play({ kind: 'open', cell: 5, at: 0 });
    wait(1500);
    game.pause('player');
    wait(60_000);
    game.resume();
    wait(500);
    assert.deepEqual([game.clock.elapsed, game.toRecord().paused], [2000, true]);
  });

  for (const clocks of [['wall'], ['wall', 'steady']]) {
    it(`does not count sleep that shows on the ${clocks.join(' and ')} clock`, () => {
      const { game, now, wait } = start();
      game.play({ kind: 'open', cell: 5, at: 0 });
      wait(2000);
      for (const clock of clocks) now[clock] += 3_600_000;
      assert.deepEqual([game.clock.playerIsGone, game.clock.elapsed], [true, 2000]);
    });
  }

  it('loses on time in place of a move made at the limit, even before any mine was laid', () => {
    const { game, wait } = start(randomDeal(PRESETS.easy, settings));
    game.play({ kind: 'mark', cell: 0, at: 0 });
    wait(999_000);
    assert.equal(game.play({ kind: 'open', cell: 40, at: 999_000 }).status, 'lost');
    const record = game.toRecord();
    assert.deepEqual([record.duration, record.moves.length, replay(record).status], [999_000, 1, 'lost']);
  });

  it('has a time limit only up to 480 cells', () => {
    const limitOn = (width: number) => randomDeal({ width, height: 16, mines: 1 }, settings).rules.timeLimit;
    assert.deepEqual([limitOn(30), limitOn(31)], [999, 0]);
  });

  it('comes back from its saved form with the same board, marks and time', () => {
    const { game, time, wait } = start(randomDeal(PRESETS.hard, settings));
    game.play({ kind: 'mark', cell: 0, at: 0 });
    game.play({ kind: 'open', cell: 200, at: 10 });
    wait(4321);
    game.pause('player');
    const restored = new ActiveGame(game.toSaved(), time);
    restored.pause('player');
    assert.deepEqual(restored.snapshot(), game.snapshot());
  });

  it("tells the panel and the solver nothing of the mines' places", () => {
    const seen = [BOARD, '. . * .\n. . . .\n. . . .\n* . . .'].map((picture) => {
      const { game } = start({ ...sharedDeal({ layout: layoutOf(picture) }, settings), id: 'same' });
      return [game.play({ kind: 'open', cell: 5, at: 0 }), game.snapshot(), game.position];
    });
    assert.deepEqual(seen[0], seen[1]);
  });

  it('takes back the losing move as a new, assisted game', () => {
    const { game, time } = start();
    game.play({ kind: 'open', cell: 5, at: 0 });
    game.play({ kind: 'open', cell: 0, at: 900 });
    const again = new ActiveGame(undoDeal(game.toRecord(), settings), time);
    assertBoard(again.board, '####\n#1##\n####\n####');
    assert.deepEqual(
      [again.deal.assisted, again.deal.id === game.deal.id, again.clock.elapsed],
      [true, false, 900],
    );
  });

  it('shares the first opened cell as the start, unless it was a mine', () => {
    assert.deepEqual(
      [open(1, 1), open(0, 0)].map((first) => boardOf(recordingOf(BOARD, [first])).start),
      [5, undefined],
    );
  });

  it('dates the daily board by the local calendar', () => {
    assert.deepEqual([new Date(2027, 0, 2, 0, 1), new Date(2027, 0, 2, 23, 59)].map(localDay), [
      '2027-01-02',
      '2027-01-02',
    ]);
  });
});
