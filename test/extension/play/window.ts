// One window's host, wired as in the product, with a fake clock, worker, panel and disk.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { playActions } from '../../../src/extension/play/actions';
import { sharedSetup } from '../../../src/extension/play/gameSetup';
import { Host } from '../../../src/extension/play/host';
import { Preferences, parseSettings } from '../../../src/extension/workbench/settings';
import { openStorage } from '../../../src/extension/storage/storage';
import { serve } from '../../../src/extension/worker/jobs';
import { memoryFiles, memoryMemento } from '../../support/memoryStorage';
import { layoutOf } from '../../support/pictures';

export function fakeTime() {
  const now = { steady: 5000, wall: 1.8e12 };
  const timers = new Set<{ at: number; callback: () => void }>();
  return {
    now,
    timers,
    steady: () => now.steady,
    wall: () => now.wall,
    after(ms, callback) {
      const timer = { at: now.steady + ms, callback };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(ms) {
      const end = now.steady + ms;
      const moveTo = (at) => Object.assign(now, { steady: at, wall: now.wall + at - now.steady });
      for (;;) {
        const [due] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!due) return void moveTo(end);
        timers.delete(due);
        moveTo(Math.max(due.at, now.steady));
        due.callback();
      }
    },
  };
}

/** Workers that answer only when the test says so. */
export function fakeWorkers() {
  const started = [];
  return {
    started,
    start(reply, crash) {
      const worker = { calls: [], stopped: false, reply, crash };
      started.push(worker);
      return { post: (call) => worker.calls.push(call), stop: () => (worker.stopped = true) };
    },
    /** Says whether there was a call to answer. */
    answer() {
      const worker = started.at(-1);
      const call = worker && !worker.stopped && worker.calls.shift();
      if (call) serve(structuredClone(call), worker.reply);
      return Boolean(call);
    },
  };
}

/** What a page knows, from the messages alone. */
function fakePanel() {
  const panel = { state: {}, game: undefined, messages: [], acks: [] };
  const receive = (sent) => {
    const message = JSON.parse(JSON.stringify(sent));
    panel.messages.push(message);
    panel.state = { ...panel.state, ...message.state };
    if (message.type === 'snapshot') Object.assign(panel, { game: message.snapshot, acks: [] });
    if (message.type === 'clock') panel.game.clock = message.clock;
    if (message.type !== 'patch' || message.patch.game !== panel.game.id) return;
    const { cells, faces, counter, status, ack, clock = panel.game.clock } = message.patch;
    cells.forEach((cell, index) => (panel.game.faces[cell] = faces[index]));
    Object.assign(panel.game, { counter, status, clock });
    if (ack !== undefined) panel.acks.push(ack);
  };
  return { panel, receive };
}

export const settingsWith = (changes = {}) => parseSettings((name) => changes[name]);

/** Windows that are given the same `files` and `memento` share their storage. */
export function openWindow({
  settings = {},
  workspace = 'one',
  files = memoryFiles(),
  memento = memoryMemento(),
  time = fakeTime(),
} = {}) {
  const workers = fakeWorkers();
  const { panel, receive } = fakePanel();
  const problems = [];
  const storage = openStorage({
    files,
    memento,
    workspace,
    now: time.wall,
    report: (error) => problems.push(error),
  });
  const attempt = (work) => (async () => work())().catch((error) => void problems.push(error));
  const run = (name, argument?) => attempt(() => actions[name](host.source, argument));
  const host = new Host({
    time,
    storage,
    preferences: new Preferences(memento),
    startWorker: workers.start,
    settings: settingsWith(settings),
    place: () => 'editor',
    activity: () => null,
    reveal: () => undefined,
    onChange: () => undefined,
    run,
    attempt,
  });
  const actions = playActions(host, '1.0.0');
  const { session, screens, practice } = host;
  const { jobs } = host.services;
  host.link.connect(receive);
  screens.restore();

  let moves = 0;
  const send = (kind) => (cell, at?) => {
    const { setup, clock } = session.game;
    session.game.move({ game: setup.id, number: ++moves, kind, cell, at: at ?? clock.elapsed });
    return moves;
  };
  /** Lets the disk finish, but not the worker. */
  const flush = async () => {
    await nextTurn();
    await storage.flush();
    await nextTurn();
  };
  return {
    ...{ time, workers, panel, storage, session, screens, practice, jobs, files, memento, problems, flush },
    host,
    run,
    open: send('open'),
    mark: send('mark'),
    chord: send('chord'),
    deal: (picture, start?) =>
      session.start(sharedSetup({ layout: layoutOf(picture), start }, session.settings)),
    /** Lets time pass, with the panel ticking. */
    wait(ms) {
      for (let left = ms; left > 0; left -= 1000) {
        time.advance(Math.min(left, 1000));
        session.game?.recordHeartbeat();
      }
    },
    /** Lets the disk and the worker finish. */
    async settle() {
      do await flush();
      while (workers.answer());
    },
    /** Opens every safe cell. The mines must have been laid. */
    win() {
      const { board } = session.game;
      board.faces.forEach(
        (face, cell) => face === 9 && !board.layout.minesAt.includes(cell) && this.open(cell),
      );
    },
    lose() {
      this.open(session.game.board.layout.minesAt[0]);
    },
  };
}
