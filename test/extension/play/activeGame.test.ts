import assert from 'node:assert/strict';
import { checkRecording, recordOf, replay } from '../../../src/engine/rules/recording';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { FLAG } from '../../../src/engine/core/face';
import { randomSetup } from '../../../src/extension/play/gameSetup';
import { openWindow, settingsWith } from './window';

const BOARD = '* . . .\n. . . .\n. . . *\n. . . .';

function start(picture = BOARD) {
  const window = openWindow();
  window.deal(picture);
  return { ...window, game: window.session.game };
}

function startNoGuess() {
  const window = openWindow({ settings: { noGuess: true } });
  window.session.newGame(PRESETS.medium);
  return { ...window, game: window.session.game };
}

describe("a game's clock", () => {
  it('starts at the first click of either button', () => {
    const { game, wait, mark } = start();
    wait(3000);
    mark(0);
    wait(1234);
    assert.equal(game.clock.elapsed, 1234);
  });

  it("takes the panel's time for a move, so lag is not charged", () => {
    const { game, wait, open } = start();
    open(5);
    wait(2400);
    open(0, 2000);
    assert.equal(game.finished.record.duration, 2000);
  });

  it('believes a stamp only so far, and never goes back', () => {
    const { game, wait, open, mark } = start();
    open(5);
    wait(60_000);
    for (const at of [1, 900_000, 2]) mark(0, at);
    assert.deepEqual(
      game.moves.map(({ at }) => at),
      [0, 56_000, 64_000, 64_000],
    );
    checkRecording(recordOf(game.toSaved()));
  });

  it('does not count a pause, and the game is marked as paused', () => {
    const { game, wait, open } = start();
    open(5);
    wait(1500);
    game.pause('player');
    wait(60_000);
    game.resume();
    wait(500);
    assert.deepEqual([game.clock.elapsed, game.setup.paused], [2000, true]);
  });

  for (const clocks of [['wall'], ['wall', 'steady']]) {
    it(`does not count sleep that shows on the ${clocks.join(' and ')} clock`, () => {
      const { panel, time, wait, open } = start();
      open(5);
      wait(2000);
      for (const clock of clocks) time.now[clock] += 3_600_000;
      time.advance(1000);
      assert.deepEqual(panel.game.clock, { elapsed: 2000, running: false, pause: 'away' });
    });
  }

  it('loses the game at the limit, even before any mine was laid', () => {
    const { session, panel, mark, wait } = openWindow();
    session.newGame(PRESETS.easy);
    mark(0);
    wait(999_000);
    const { record } = session.game.finished;
    assert.deepEqual([record.duration, replay(record).status, panel.game.status], [999_000, 'lost', 'lost']);
  });

  it('loses it in place of a move stamped at the limit', () => {
    const { game, open, wait } = start();
    open(5);
    wait(998_000);
    open(1, 999_000);
    assert.deepEqual([game.board.status, game.moves.length], ['lost', 1]);
  });

  it('has a limit only up to 480 cells', () => {
    const limitOn = (width) => randomSetup({ width, height: 16, mines: 1 }, settingsWith()).rules.timeLimit;
    assert.deepEqual([limitOn(30), limitOn(31)], [999, 0]);
  });

  it('leaves no timer running while the game is paused or over', () => {
    const { game, time, open } = start();
    open(5);
    game.pause('away');
    assert.equal(time.timers.size, 0);
    game.resume();
    for (const cell of [3, 12, 1, 4, 7, 14, 15]) open(cell);
    assert.deepEqual([game.board.status, time.timers.size], ['won', 0]);
  });
});

describe('a move', () => {
  it("tells the panel and the solver nothing of the mines' places", () => {
    const seen = [BOARD, '. . * .\n. . . .\n. . . .\n* . . .'].map((picture) => {
      const { game, panel, workers, open } = start(picture);
      open(5);
      void game.coach.giveHint();
      return JSON.stringify([panel.messages, workers.started[0].calls]).replaceAll(game.setup.id, '');
    });
    assert.equal(seen[0], seen[1]);
  });

  it('is turned away after a build has paused the game, but not after the player has', () => {
    const played = ['task', 'player'].map((reason) => {
      const { game, panel, open, mark } = start();
      open(5);
      game.pause(reason);
      mark(0);
      assert.deepEqual([panel.acks, game.phase.name], [[1, 2], 'paused']);
      return game.moves.length;
    });
    assert.deepEqual(played, [1, 2]);
  });

  it('never lands on the next board', () => {
    const { game, session, deal } = start();
    deal(BOARD);
    session.game.move({ game: game.setup.id, number: 1, kind: 'open', cell: 0, at: 0 });
    assert.equal(session.game.phase.name, 'ready');
  });

  it('is refused off the board', () => assert.throws(() => start().open(16), { code: 'bad-move' }));
});

describe('while a no-guess board is drawn', () => {
  it('moves wait in order, and the wait is not counted', async () => {
    const { game, panel, open, mark, wait, settle } = startNoGuess();
    mark(255);
    wait(1000);
    open(0);
    mark(254);
    wait(3000);
    assert.deepEqual([game.phase.name, panel.acks], ['dealing', [1]]);
    await settle();
    assert.deepEqual([panel.acks, panel.game.faces[0], panel.game.faces[255]], [[1, 2, 3], 0, FLAG]);
    assert.deepEqual(panel.game.clock, { elapsed: 1000, running: true });
  });

  it('a pause waits too', async () => {
    const { game, panel, open, settle } = startNoGuess();
    open(0);
    game.pause('away');
    await settle();
    assert.deepEqual([panel.game.faces[0], panel.game.clock.pause], [0, 'away']);
  });

  it('cancelling gives the untouched board back', async () => {
    const { game, jobs, panel, open, settle } = startNoGuess();
    open(0);
    jobs.cancelAll();
    await settle();
    assert.deepEqual([game.phase.name, panel.acks, panel.game.clock.running], ['ready', [1], false]);
  });

  it('a crash is told, and the next click tries again', async () => {
    const { panel, workers, open, settle } = startNoGuess();
    open(0);
    workers.started[0].crash('out of memory');
    await settle();
    assert.equal(panel.state.notice.problem.code, 'worker-crashed');
    open(0);
    await settle();
    assert.deepEqual([panel.state.notice, panel.game.faces[0]], [null, 0]);
  });
});

describe('a board that can not be dealt', () => {
  async function noticeFor(size, settings) {
    const { session, panel, open, settle } = openWindow({ settings: { noGuess: true, ...settings } });
    session.newGame(size);
    open(0);
    await settle();
    assert.equal(session.game.phase.name, 'ready');
    return panel.state.notice;
  }

  it('never offers 0 mines', async () =>
    assert.deepEqual(await noticeFor({ width: 2, height: 2, mines: 1 }), { kind: 'no-board' }));

  it('names the level that the size can not have', async () =>
    assert.deepEqual(await noticeFor({ width: 5, height: 5, mines: 0 }, { noGuessLevel: 'deep' }), {
      kind: 'no-board',
      level: 'deep',
    }));
});

describe('a ranked win', () => {
  async function win(window = openWindow()) {
    window.session.newGame(PRESETS.medium);
    await window.settle();
    window.open(0);
    window.wait(5000);
    window.win();
    await window.flush();
    return window;
  }
  const names = async ({ storage }) => (await storage.records.leaderboard()).map(({ name }) => name);

  const WAYS_TO_LEAVE = {
    'a new game': ({ session }) => session.newGame(),
    'another screen': ({ screens }) => screens.showLeaderboard(),
    'closing the tab': ({ session }) => session.close(),
    'a reload a moment later': ({ time }) => time.advance(250),
  };
  for (const [way, leave] of Object.entries(WAYS_TO_LEAVE)) {
    it(`keeps what was typed of the name after ${way}`, async () => {
      const window = await win();
      for (const typed of ['A', 'Ad']) window.session.game.finished.typeName(typed);
      await leave(window);
      await window.flush();
      assert.deepEqual(await names(window), ['Ad']);
    });
  }

  for (const typed of ['Ada', '']) {
    it(`asks for a name once, and then uses "${typed}"`, async () => {
      const window = await win();
      assert.deepEqual(window.panel.state.ending.name, { value: '', asks: true });
      if (typed) window.session.game.finished.typeName(typed);
      window.session.newGame();
      await window.flush();
      await win(window);
      const { name, bestTime } = window.panel.state.ending;
      assert.deepEqual(
        [name, bestTime, await names(window)],
        [{ value: typed, asks: false }, 5000, [typed, typed]],
      );
    });
  }

  it('is not announced while the disk refuses it', async () => {
    const window = openWindow();
    window.files.intercept = (operation) => assert.notEqual(operation, 'write', 'The disk is full.');
    const { summary, rank, name } = (await win(window)).panel.state.ending;
    window.storage.dispose();
    assert.deepEqual([summary.result, rank, name], ['won', undefined, undefined]);
  });

  it('keeps its details open for later games, until the player closes them', async () => {
    const window = openWindow();
    const shown = [];
    for (const toggles of [false, false, false, true, false, true, false]) {
      shown.push((await win(window)).panel.state.showsDetails);
      if (toggles) await window.run('toggleDetails');
    }
    assert.deepEqual(shown, [false, false, false, false, true, true, false]);
  });

  it('is not one with a chosen level, which the record keeps', async () => {
    const window = openWindow({ settings: { noGuess: true, noGuessLevel: 'patterns' } });
    window.session.newGame(PRESETS.easy);
    window.open(40);
    await window.settle();
    window.win();
    await window.settle();
    const { unranked, ending } = window.panel.state;
    assert.deepEqual(
      [unranked, ending.rank, (await window.storage.records.lastGame()).level],
      [true, undefined, 'patterns'],
    );
  });
});

describe('the coach', () => {
  it('shows where to look and then the answer, and unranks the game', async () => {
    const { game, panel, open, settle } = start();
    open(3);
    const stages = [];
    for (let request = 0; request < 2; request++) {
      void game.coach.giveHint();
      await settle();
      stages.push(panel.state.hint.stage);
    }
    assert.deepEqual([stages, game.setup.assisted, game.setup.hints], [['area', 'answer'], true, [1]]);
  });

  it('drops a hint that comes after the next cell was opened', async () => {
    const { game, panel, open, settle } = start();
    open(5);
    void game.coach.giveHint();
    open(1);
    await settle();
    assert.deepEqual([panel.state.hint, game.setup.assisted], [null, false]);
  });

  it('keeps the odds up to date, and does not carry them into the next game', async () => {
    const { game, panel, open, deal, settle } = start();
    open(5);
    void game.coach.toggleOdds();
    open(1);
    await settle();
    assert.equal(panel.state.odds.chances[1], -1);
    open(4);
    deal(BOARD);
    open(5);
    await settle();
    assert.deepEqual([panel.state.oddsOn, panel.state.odds], [false, null]);
  });
});
