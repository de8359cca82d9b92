import assert from 'node:assert/strict';
import { dailyBoard } from '../../../src/engine/rules/daily';
import { sharedSetup } from '../../../src/extension/play/gameSetup';
import { openWindow } from './window';

const DAY = 24 * 60 * 60 * 1000;

describe("Today's Board", () => {
  const opened = [];
  afterEach(() => {
    for (const { storage, problems } of opened.splice(0)) {
      storage.dispose();
      assert.deepEqual(problems, []);
    }
  });

  /** With `beside`, it is a second window on the same machine. */
  function open(beside?) {
    const { files, memento, time } = beside ?? {};
    const window = openWindow({ files, memento, time, workspace: `w${opened.length}` });
    window.storage.watch();
    opened.push(window);
    return window;
  }
  const run = (window, work) => Promise.all([work, window.settle()]).then(() => window.settle());
  const show = (window) => run(window, window.session.startDaily());
  const begin = (window) => run(window, window.open(window.session.game.setup.start));
  const play = async (window, end: 'win' | 'lose') => {
    await show(window);
    await begin(window);
    window.wait(2000);
    await run(window, window[end]());
  };
  const shown = ({ panel }) => {
    const { streak, obstacle, done } = panel.state.daily;
    assert.equal(panel.state.daily.counts, !obstacle);
    return `${obstacle ?? 'counts'}, ${done ? 'done' : 'open'}, streak ${streak}`;
  };

  for (const help of ['hint', 'toggleOdds']) {
    it(`says at once that a win no longer counts after ${help}`, async () => {
      const window = open();
      await show(window);
      await begin(window);
      assert.equal(shown(window), 'counts, open, streak 0');
      await run(window, window.run(help));
      assert.equal(shown(window), 'helped, open, streak 0');
      await run(window, window.win());
      assert.equal(shown(window), 'helped, done, streak 0');
    });
  }

  for (const isOneGame of [true, false]) {
    it(`gives no streak for a win after the odds in another window, in ${isOneGame ? 'the same' : 'another'} game`, async () => {
      const first = open();
      const second = open(first);
      await show(first);
      if (isOneGame) await begin(first);
      await show(second);
      if (!isOneGame)
        await begin(first)
          .then(() => first.wait(1000))
          .then(() => begin(second));
      first.session.pause('away');
      await run(second, second.run('toggleOdds'));
      await run(first, first.run('resumePlay'));
      assert.equal(shown(first), 'forked, open, streak 0');
      await run(first, first.win());
      assert.equal(shown(first), 'forked, done, streak 0');
    });
  }

  it("takes the day's board from its code as the day's attempt, and no other board", async () => {
    const window = open();
    const { session } = window;
    const paste = (day) => run(window, session.startKnown(sharedSetup(dailyBoard(day), session.settings)));
    await paste('2020-01-01');
    assert.deepEqual([session.game.setup.origin, window.panel.state.daily], ['shared', null]);
    await paste(session.today);
    assert.equal(shown(window), 'counts, open, streak 0');
    await begin(window);
    await run(window, window.lose());
    await play(window, 'win');
    assert.equal(shown(window), 'repeat, done, streak 0');
  });

  it('keeps the streak when the clock is set back and the board is then lost', async () => {
    const window = open();
    await play(window, 'win');
    for (let day = 1; day < 5; day++) {
      window.time.now.wall += DAY;
      await play(window, 'win');
    }
    assert.equal(shown(window), 'counts, done, streak 5');
    window.time.now.wall -= 60_000;
    await play(window, 'lose');
    assert.equal(shown(window), 'repeat, done, streak 5');
    assert.equal((await open(window).storage.records.daily(window.session.today)).streak, 5);
  });

  it('shows no streak and no result after a reset, in any window', async () => {
    const window = open();
    await play(window, 'win');
    await run(window, open(window).storage.backup.reset());
    assert.deepEqual(
      [shown(window), window.panel.state.daily.attempt],
      ['counts, open, streak 0', undefined],
    );
  });

  it('stops counting when another window finishes the attempt', async () => {
    const window = open();
    await show(window);
    await begin(window);
    await play(open(window), 'lose');
    await window.settle();
    assert.equal(shown(window), 'repeat, done, streak 0');
  });

  it('still counts when another window discards the attempt and this one plays on', async () => {
    const window = open();
    await show(window);
    await begin(window);
    await run(window, open(window).session.discard(window.session.game.setup.id));
    assert.equal(shown(window), 'counts, open, streak 0');
    await run(window, window.win());
    assert.equal(shown(window), 'counts, done, streak 1');
  });
});
