import assert from 'node:assert/strict';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { boardOf, retrySetup } from '../../../src/extension/play/gameSetup';
import { assertBoard, open as opening, recordingOf } from '../../support/pictures';
import { openWindow, settingsWith } from './window';

const BOARD = '* . . .\n. . . .\n. . . *\n. . . .';
const showStatistics = ({ screens, session }) =>
  screens.showStatistics({ difficulty: 'medium', page: 0 }, () => session.today);

describe('one game after another', () => {
  it('offers a game of another size that was left behind, with its board, marks and time', async () => {
    const { session, panel, open, mark, wait, flush } = openWindow();
    session.newGame(PRESETS.hard);
    mark(0);
    open(200);
    wait(4321);
    const { id, faces } = panel.game;
    session.newGame(PRESETS.easy);
    await flush();
    const { size, duration, isPrevious } = panel.state.offer;
    assert.deepEqual([size, duration, isPrevious], [PRESETS.hard, 4321, false]);
    await session.resume(id);
    assert.deepEqual([panel.game.id, panel.game.faces, panel.game.clock.elapsed], [id, faces, 4321]);
  });

  it('starts the next game at the size of the one resumed', async () => {
    const { session, panel, mark } = openWindow();
    session.newGame(PRESETS.easy);
    mark(0);
    const { id } = panel.game;
    session.newGame(PRESETS.medium);
    await session.resume(id);
    session.newGame();
    assert.deepEqual(panel.game.size, PRESETS.easy);
  });

  const WAYS_ON = {
    'a restart': [true, ({ session }) => session.newGame()],
    'a restart, asked for twice': [true, ({ session }) => (session.newGame(), session.newGame())],
    'a restart, and then another size': [
      false,
      ({ session }) => (session.newGame(), session.newGame(PRESETS.easy)),
    ],
    'a new board over a paused game': [false, ({ host }) => (host.pause('player'), host.newGame())],
    'a new board from another screen': [false, ({ run }) => (run('about'), run('newGame'))],
    'another size': [false, ({ session }) => session.newGame(PRESETS.hard)],
    "Today's Board": [false, ({ session }) => session.startDaily()],
    'a code': [false, ({ deal }) => deal(BOARD)],
  };
  for (const [way, [givesUp, goOn]] of Object.entries(WAYS_ON))
    it(`${givesUp ? 'gives a game up at the first click after' : 'keeps a game saved past'} ${way}`, async () => {
      const window = openWindow();
      const { session, storage, panel, mark, settle } = window;
      session.newGame(PRESETS.medium);
      mark(0);
      const { id } = panel.game;
      void goOn(window);
      await settle();
      assert.deepEqual([await storage.records.game(id), panel.state.offer.isPrevious], [undefined, givesUp]);
      mark(0);
      await settle();
      const isSaved = (await session.savedGames()).some((game) => game.id === id);
      const { played } = await storage.records.statistics({ page: 0 });
      assert.deepEqual([isSaved, played], [!givesUp, Number(givesUp)]);
    });

  it("never gives up Today's Board for a restart", async () => {
    const { session, storage, panel, mark, settle } = openWindow();
    void session.startDaily();
    await settle();
    mark(0);
    const { id, size } = panel.game;
    session.newGame(size);
    mark(0);
    await settle();
    assert.deepEqual([await storage.records.game(id), (await session.savedGames())[0].id], [undefined, id]);
  });

  for (const help of ['hint', 'toggleOdds'])
    it(`takes the time limit off a game after ${help}, also in its save and its record`, async () => {
      const window = openWindow({ settings: { timeLimit: 5 } });
      window.session.newGame(PRESETS.hard);
      window.open(200);
      void window.run(help);
      await window.settle();
      window.wait(9000);
      window.host.close();
      await window.session.restore();
      window.host.resume();
      window.wait(1000);
      window.win();
      await window.settle();
      const { result, duration } = window.panel.state.ending.summary;
      assert.deepEqual([result, duration], ['won', 10_000]);
    });

  it('tells of the key at the first pause only', async () => {
    const { host, session, panel, mark } = openWindow();
    session.newGame();
    mark(0);
    const told = [1, 2].map(() => {
      host.pause('player');
      const { tellsOfKey } = panel.state;
      host.resume();
      return tellsOfKey;
    });
    assert.deepEqual(told, [true, false]);
  });

  it('applies new rules to an untouched board only', () => {
    const { session, panel, mark } = openWindow();
    session.newGame();
    session.applySettings(settingsWith({ timeLimit: 5 }));
    mark(0);
    session.applySettings(settingsWith({ timeLimit: 6 }));
    assert.deepEqual([panel.game.rules.timeLimit, panel.game.status], [5, 'playing']);
  });

  it('takes back the losing move as a new, assisted game', () => {
    const { session, deal, open } = openWindow();
    deal(BOARD);
    open(5);
    open(0, 900);
    const lost = session.game;
    session.undo();
    const { board, setup: again, clock } = session.game;
    assertBoard(board, '####\n#1##\n####\n####');
    assert.deepEqual([again.assisted, again.id === lost.setup.id, clock.elapsed], [true, false, 900]);
  });

  it("never shows a game's rank or loss on the next board", async () => {
    for (const end of ['win', 'lose']) {
      const window = openWindow();
      window.session.newGame(PRESETS.medium);
      window.open(0);
      window[end]();
      window.session.newGame();
      await window.settle();
      assert.deepEqual([window.panel.state.ending, window.panel.state.loss], [null, null]);
    }
  });
});

describe('a saved game', () => {
  /** Half-plays a game, and gives a function that opens more windows on the same storage. */
  async function halfPlayed(start = ({ session }) => session.newGame(PRESETS.hard)) {
    const first = openWindow();
    void start(first);
    await first.settle();
    first.open(first.panel.game.start ?? 200);
    await first.flush();
    const { files, memento, time } = first;
    return {
      first,
      id: first.panel.game.id,
      another: (workspace = 'one') => openWindow({ files, memento, time, workspace }),
    };
  }

  async function assertOutlivesANewGame(window, id, size = PRESETS.easy) {
    window.session.newGame(size);
    window.mark(0);
    await window.settle();
    assert.equal(await window.storage.records.game(id), undefined);
    assert.ok((await window.session.savedGames()).some((game) => game.id === id));
  }

  it("outlives another window's first click", async () => {
    const { id, another } = await halfPlayed();
    await assertOutlivesANewGame(another(), id);
  });

  it('outlives a first click in a new tab of the same window', async () => {
    const { first, id } = await halfPlayed();
    first.session.close();
    await assertOutlivesANewGame(first, id);
  });

  it('outlives a first click in a window that has only shown it', async () => {
    const { id, another } = await halfPlayed();
    const second = another();
    await second.session.restore();
    assert.deepEqual([second.panel.game.id, second.panel.game.clock.pause], [id, 'away']);
    await assertOutlivesANewGame(second, id);
  });

  describe('that is shown in two windows', () => {
    const focus = ({ host }) => host.receive({ type: 'keys', scope: 'board' });

    async function playedOnElsewhere() {
      const { first, another } = await halfPlayed();
      first.host.pause('away');
      await first.flush();
      const second = another('two');
      await second.session.restore();
      second.host.resume();
      second.wait(3000);
      second.mark(second.session.game.board.layout.minesAt[0]);
      second.host.pause('away');
      await second.flush();
      return { first, second };
    }

    for (const wasResumed of [false, true])
      it(`catches up with the other's moves and time, and is ranked${wasResumed ? ', after a click that resumed it' : ''}`, async () => {
        const { first, second } = await playedOnElsewhere();
        focus(first);
        if (wasResumed) first.host.resume();
        await first.settle();
        const { faces, clock } = first.panel.game;
        assert.deepEqual([faces, clock.elapsed, clock.pause], [second.panel.game.faces, 3000, 'away']);
        first.host.resume();
        first.win();
        await first.settle();
        assert.equal(first.panel.state.ending.rank, 1);
        assert.deepEqual(await first.storage.saves.list(), []);
      });

    it('is left alone where it is the newer, or has moves of its own', async () => {
      const { first, second } = await playedOnElsewhere();
      const games = [first.session.game, second.session.game];
      [first, second].forEach(focus);
      first.host.resume();
      first.mark(first.session.game.board.layout.minesAt[1]);
      await Promise.all([first.settle(), second.settle()]);
      assert.ok(first.session.game === games[0] && second.session.game === games[1]);
      assert.equal(first.session.game.phase.name, 'playing');
    });
  });

  it('outlives a new board in the tab that it was restored to', async () => {
    const { id, another } = await halfPlayed();
    const reloaded = another();
    await reloaded.session.restore(id);
    await assertOutlivesANewGame(reloaded, id, PRESETS.hard);
  });

  it('comes back to a tab that remembers an earlier board, gone or still saved', async () => {
    const { first, id: earlier, another } = await halfPlayed();
    first.session.newGame(PRESETS.medium);
    first.wait(1000);
    first.mark(0);
    await first.flush();
    for (const remembered of [earlier, 'never-played']) {
      const reloaded = another();
      await reloaded.host.restore(remembered);
      assert.deepEqual(
        [reloaded.panel.game.id, reloaded.panel.game.clock.pause],
        [first.panel.game.id, 'away'],
      );
    }
  });

  it('is what the key comes back to from a finished or an untouched board, and then a fresh one is', async () => {
    const { first, id } = await halfPlayed();
    const comeBack = async () => {
      await first.settle();
      await first.host.returnToPlay();
      return [first.panel.game.id === id, first.session.game.phase.name];
    };
    first.session.newGame(PRESETS.medium);
    assert.deepEqual(await comeBack(), [true, 'paused']);
    first.session.newGame(PRESETS.medium);
    first.open(0);
    first.lose();
    assert.deepEqual(await comeBack(), [true, 'paused']);
    first.lose();
    assert.deepEqual(await comeBack(), [false, 'ready']);
  });

  it("is offered before a newer one of another window's", async () => {
    const { first, id, another } = await halfPlayed();
    first.session.close();
    const second = another('two');
    second.wait(5000);
    second.session.newGame();
    second.mark(0);
    await second.flush();
    const reloaded = another();
    reloaded.session.newGame();
    await reloaded.flush();
    const { offer } = reloaded.panel.state;
    assert.deepEqual([offer.id, offer.others, offer.isPrevious], [id, 1, false]);
  });

  it("is what Today's Board goes to, while it is the attempt that counts", async () => {
    const { id, another } = await halfPlayed(({ session }) => session.startDaily());
    const second = another('two');
    void second.session.startDaily();
    await second.settle();
    assert.deepEqual([second.panel.game.id, second.panel.state.daily.counts], [id, true]);
    second.win();
    await second.settle();
    void second.session.startDaily();
    await second.settle();
    const { counts, done, streak } = second.panel.state.daily;
    assert.deepEqual([second.panel.game.status, counts, done, streak], ['ready', false, true, 1]);
  });

  it('comes before the first lesson, which is offered once', async () => {
    const { session, panel, mark, flush } = openWindow();
    const offers = [];
    for (const act of [() => mark(0), () => session.discard(session.offer.id), () => undefined]) {
      session.newGame();
      await flush();
      offers.push(panel.state.offer?.kind);
      await act();
    }
    assert.deepEqual(offers, ['lesson', 'saved', undefined]);
  });
});

describe('today', () => {
  it("is the page's date, wherever the host is", () => {
    const { session, time } = openWindow();
    time.now.wall = Date.parse('2027-01-02T20:00:00Z');
    const days = [-480, 0, 600, 1260].map(
      (offset) => Object.assign(session, { timezoneOffset: offset }).today,
    );
    assert.deepEqual(days, ['2027-01-03', '2027-01-02', '2027-01-02', '2027-01-01']);
  });
});

describe('a marked start', () => {
  it('is kept by the record, an undo, a hint, a retry and the code after a mine was opened instead', async () => {
    const { session, storage, panel, deal, open, settle } = openWindow();
    deal(BOARD, 3);
    open(0);
    await settle();
    assert.equal(panel.state.loss.kind, 'missed-start');
    const record = await storage.records.lastGame();
    assert.deepEqual([record.start, retrySetup(boardOf(record), session.settings).start], [3, 3]);
    session.undo();
    await session.game.coach.giveHint();
    assert.deepEqual([panel.game.start, panel.state.notice.kind], [3, 'start-marked']);
  });

  it('is otherwise the first opened cell, unless that was a mine', () => {
    assert.deepEqual(
      [opening(1, 1), opening(0, 0)].map((first) => boardOf(recordingOf(BOARD, [first])).start),
      [5, undefined],
    );
  });
});

describe('the screens', () => {
  async function afterALoss() {
    const window = openWindow();
    window.session.newGame(PRESETS.medium);
    window.open(0);
    window.lose();
    await window.settle();
    return window;
  }

  it('go back from a review to the statistics that it was opened from', async () => {
    const { screens, session, panel, settle } = await afterALoss();
    void showStatistics({ screens, session });
    await settle();
    void screens.showReview(session.lastGame());
    await settle();
    assert.equal(panel.state.screen.name, 'review');
    void screens.back();
    await settle();
    assert.deepEqual([panel.state.screen.statistics.difficulty, panel.state.review], ['medium', null]);
    await screens.back();
    assert.equal(panel.state.screen.name, 'game');
  });

  /** Runs each action in turn, and gives the screen that each one leaves, with its kind of practice. */
  async function screensAfter(window, ...actions) {
    const seen = [];
    for (const action of actions) {
      void window.run(...[action].flat());
      await window.settle();
      const { screen, practice } = window.panel.state;
      seen.push(screen.name === 'practice' ? practice?.name : screen.name);
    }
    return seen.join(' ');
  }

  for (const [actions, expected] of [
    [['lesson', 'about', 'review', 'back', 'back', 'back'], 'lesson help review help lesson game'],
    [['learn', ['lesson', 'start'], 'back', 'back'], 'menu lesson menu game'],
    [['about', 'lesson', 'back', 'back'], 'help lesson help game'],
    [
      ['showStatistics', 'review', ['playOn', 1], 'back', 'back'],
      'statistics review play-on review statistics',
    ],
    [
      ['showStatistics', 'showLeaderboard', 'showStatistics', 'back'],
      'statistics leaderboard statistics game',
    ],
    [['lesson', 'review', ['playOn', 1], 'back', 'back'], 'lesson review play-on review game'],
  ])
    it(`go back the way they came: ${expected}`, async () => {
      assert.equal(await screensAfter(await afterALoss(), ...actions), expected);
    });

  it('go back to the same visit, and from Play on to the same moment', async () => {
    const window = await afterALoss();
    const visitAfter = async (...actions) => (
      await screensAfter(window, ...actions),
      window.panel.state.visit
    );
    const first = await visitAfter('showStatistics');
    await screensAfter(window, 'review', ['playOn', 1], 'back');
    assert.equal(window.panel.state.screen.replay.opensAt, 1);
    assert.equal(await visitAfter('back'), first);
    assert.notEqual(await visitAfter('back', 'showStatistics'), first);
  });

  for (const when of ['at once', 'while the worker has it']) {
    it(`stay on the game when it is asked for after a review, ${when}`, async () => {
      const { screens, session, panel, flush, settle } = await afterALoss();
      void screens.showReview(session.lastGame());
      if (when !== 'at once') await flush();
      screens.showGame();
      await settle();
      assert.deepEqual([panel.state.screen.name, panel.state.review], ['game', null]);
    });
  }

  it('go back when a review is cancelled before it shows', async () => {
    const { screens, session, jobs, flush, settle } = await afterALoss();
    void screens.showReview(session.lastGame());
    await flush();
    jobs.cancelAll();
    await settle();
    assert.equal(screens.isGame, true);
  });
});
