// The panel's real input and store, joined to the real host by a link that is as slow as the test likes.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { COVERED, FLAG, isOpen } from '../../../src/engine/core/face';
import { checkRecording, replay } from '../../../src/engine/rules/recording';
import { panelWithoutBrowser } from '../../support/panel';
import { openWindow, settingsWith } from './window';

const SIZE = { width: 6, height: 5, mines: 5 };
const asSent = (value) => JSON.parse(JSON.stringify(value));
const pages = [];
const closePages = () => pages.splice(0).forEach(({ input }) => input.game?.dispose());

/** Gives the window a new page, as VS Code does when it opens, moves or reloads the panel. */
function loadPage(window) {
  const [toHost, toPanel] = [[], []];
  const page = panelWithoutBrowser((message) => toHost.push(asSent(message)));
  pages.push(page);
  const opening = window.host.opening();
  if (opening) page.input.receive(asSent(opening));
  window.host.link.connect((message) => toPanel.push(asSent(message)));
  window.host.receive({ type: 'ready', drawn: page.store.state.game?.id });
  const hearHost = () => toPanel.length > 0 && page.input.receive(toPanel.shift());
  const hearPanel = () => toHost.length > 0 && void window.host.receive(toHost.shift());
  return {
    ...page,
    hearHost,
    hearPanel,
    ask: (name, argument?) => toHost.push({ type: 'action', name, argument }),
    click(kind, cell) {
      const { game, screen } = page.store.state;
      if (game && screen.name === 'game' && page.input.mayPress())
        page.input.onAction({ kind, cell: cell % game.faces.length });
    },
    press: (key) => page.input.pressKey({ key, repeat: false }),
    /** Delivers every message, and lets the disk and the worker finish. */
    async quiet() {
      do {
        while (toHost.length > 0) hearPanel();
        while (toPanel.length > 0) hearHost();
        await window.settle();
      } while (toHost.length + toPanel.length > 0);
    },
  };
}

function assertAgree(window, { store, input, view }) {
  const { game } = window.session;
  const { id, faces, counter, status, clock } = game.snapshot();
  const { state } = store;
  assert.deepEqual(
    [state.game.id, state.counter, state.status, state.pause, input.game.pending],
    [id, counter, status, game.finished ? undefined : clock.pause, []],
  );
  assert.deepEqual(
    faces.map((_, cell) => view.faceAt(cell)),
    state.pause ? faces.map(() => COVERED) : faces,
  );
  for (const [key, value] of Object.entries(asSent(window.host.state())))
    assert.deepEqual(state[key], value, key);
}

function assertHostIsSound({ session: { game }, host }) {
  const { id, faces, status } = game.snapshot();
  const { hint, odds, ending, loss } = host.state();
  assert.equal(game.clock.running, game.phase.name === 'playing');
  assert.equal(ending?.summary.id, game.finished && id);
  assert.ok(!loss || status === 'lost');
  if (hint ?? odds) assert.ok(game.setup.assisted && !game.finished);
  if (hint) assert.ok(!isOpen(faces[hint.hint.cell]));
  if (hint?.hint.kind === 'safe') assert.ok(!game.board.layout.minesAt.includes(hint.hint.cell));
  if (odds)
    assert.deepEqual(
      odds.chances.map((chance) => chance < 0),
      faces.map(isOpen),
    );
}

describe('the panel and the host', () => {
  afterEach(closePages);

  it('leave the cursor on a wrong flag that is being cleared after a hint', async () => {
    const window = openWindow();
    const page = loadPage(window);
    window.deal('. . . .\n. . . .\n. . . .\n* . . *\n. . . .');
    await page.quiet();
    page.click('open', 0);
    page.click('mark', 13);
    for (const name of ['hint', 'hint']) await Promise.all([page.ask(name), page.quiet()]);
    assert.deepEqual(page.store.state.hint.hint.wrongFlags, [13]);
    page.view.moveCursor(13);
    for (const key of [' ', ' ']) await Promise.all([page.press(key), page.quiet()]);
    const { faces } = window.session.game.board;
    assert.deepEqual(
      [page.view.cursor, faces[13], faces.includes(FLAG), page.store.state.hint.hint.wrongFlags],
      [13, COVERED, false, []],
    );
  });

  it('keep flag mode and the zoom when the game moves to another place', async () => {
    const window = openWindow();
    const page = loadPage(window);
    await page.quiet();
    page.input.perform('toggleFlagMode');
    page.store.update({ zooms: { 'game 9x9': 2 } });
    await page.quiet();
    const next = loadPage(window);
    await next.quiet();
    assert.deepEqual([next.store.state.flagMode, next.store.state.zooms], [true, { 'game 9x9': 2 }]);
  });

  it("show a live board when Today's Board is lost here and goes on from another window", async () => {
    const here = openWindow();
    const page = loadPage(here);
    void here.session.startDaily();
    await page.quiet();
    page.click('open', page.store.state.start);
    await page.quiet();
    const there = openWindow({ files: here.files, memento: here.memento, time: here.time, workspace: 'two' });
    void there.session.startDaily();
    await there.settle();
    there.mark(there.panel.game.faces.indexOf(COVERED));
    await there.settle();
    page.click('open', here.session.game.board.layout.minesAt[0]);
    await page.quiet();
    assert.equal(page.store.state.status, 'lost');
    void here.session.startDaily();
    await page.quiet();
    assert.notEqual(page.store.state.status, 'lost');
    assertAgree(here, page);
  });

  const ask = (name, argument?) => (_, page) => page.ask(name, argument);
  const STEPS = {
    open: (_, page, cell) => page.click('open', cell),
    openSafe: ({ session }, page, cell) =>
      session.game.board.layout?.minesAt.includes(cell) || page.click('open', cell),
    mark: (_, page, cell) => page.click('mark', cell),
    chord: (_, page, cell) => page.click('chord', cell),
    key: (_, page, n) =>
      page.store.state.game &&
      page.store.state.screen.name === 'game' &&
      page.press(['Enter', ' ', ']', 'j'][n % 4]),
    hearHost: (_, page) => page.hearHost(),
    hearPanel: (_, page) => page.hearPanel(),
    quiet: (_, page) => page.quiet(),
    leave: ({ host }, _, n) => host.pause(['away', 'task'][n % 2]),
    newGame: ({ host }, _, n) =>
      host.newGame({ ...SIZE, mines: 4 + (n % 3) }, settingsWith({ noGuess: n % 2 === 0, timeLimit: 20 })),
    restart: ask('newGame'),
    pause: ask('pause'),
    hint: ask('hint'),
    odds: ask('toggleOdds'),
    offer: ask('acceptOffer'),
    undo: ask('undo'),
    review: ask('review'),
    statistics: ask('showStatistics'),
    help: ask('about'),
    practise: ask('practise', { skill: 'one-one' }),
    back: ask('back'),
    cancel: ask('cancelJobs'),
    answer: ({ workers }) => workers.answer(),
    wait: ({ wait }, _, n) => wait(n * 300),
    silence: ({ time }) => time.advance(6000),
  };
  const common = ['openSafe', 'hearHost', 'hearPanel', 'hearPanel', 'quiet', 'answer', 'back'];
  const names = [...Object.keys(STEPS), 'reopen', ...common, ...common, ...common];
  const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(29), fc.boolean()), {
    maxLength: 80,
    size: 'max',
  });

  it('agree once all is quiet and lose no game, after any order of input, commands and late answers', async () => {
    const property = fc.asyncProperty(steps, async (plan) => {
      const window = openWindow();
      const { host, session, storage } = window;
      const played = new Map();
      const restarted = new Set();
      const newGame = session.newGame.bind(session);
      session.newGame = (size = session.size, changes) => {
        const { game } = session;
        if (game?.phase.name === 'playing' && size.mines === game.setup.size.mines)
          restarted.add(game.setup.id);
        newGame(size, changes);
      };
      host.newGame(SIZE);
      let page = loadPage(window);
      for (const [name, number, letsDiskRun] of plan) {
        if (name === 'reopen') {
          host.close();
          page = loadPage(window);
          host.newGame(SIZE);
        } else await STEPS[name](window, page, number);
        // Each message reaches the host in a turn of its own.
        await (letsDiskRun ? window.flush() : new Promise(setImmediate));
        assertHostIsSound(window);
        if (name === 'quiet') assertAgree(window, page);
        played.set(session.game.setup.id, session.game);
      }
      await page.quiet();
      assertAgree(window, page);
      assert.notEqual(session.game.phase.name, 'dealing');
      const problems = window.problems.filter(({ code }) => code !== 'no-game');
      assert.deepEqual([problems, page.store.state.progress], [[], null]);

      played.set(session.game.setup.id, session.game);
      for (const [id, game] of played) {
        if (game.moves.length === 0 || (game === session.game && !game.finished)) continue;
        const record = await storage.records.game(id);
        assert.ok(!record || game.finished || restarted.has(id), 'Only a restart gives a game up.');
        const kept = record ?? (await storage.saves.resume(id));
        assert.deepEqual(kept?.moves, game.moves);
        if (!game.finished) continue;
        checkRecording(kept);
        assert.equal(replay(kept).status, game.board.status);
      }
    });
    await fc.assert(property.afterEach(closePages), { seed: 10, numRuns: 200 });
  });
});
