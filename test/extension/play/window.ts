// One window's host, with a fake clock, worker, panel and disk.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PanelLink } from '../../../src/extension/panel/link';
import { deriveState } from '../../../src/extension/panel/state';
import { sharedSetup } from '../../../src/extension/play/gameSetup';
import { Practice } from '../../../src/extension/practice/practice';
import { Screens } from '../../../src/extension/play/screens';
import { Session } from '../../../src/extension/play/session';
import { Preferences, parseSettings } from '../../../src/extension/workbench/settings';
import { openStorage } from '../../../src/extension/storage/storage';
import { JobRunner } from '../../../src/extension/worker/jobRunner';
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
    if (message.type === 'state') panel.state = { ...panel.state, ...message.state };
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
  const preferences = new Preferences(memento);
  const link = new PanelLink(() =>
    deriveState({
      place: 'editor',
      screens,
      jobs,
      session,
      practice,
      preferences,
      settings: session.settings,
    }),
  );
  const onChange = () => link.sendState();
  const jobs = new JobRunner(workers.start, time, onChange);
  const services = { time, jobs, storage, preferences, onChange, post: (message) => link.post(message) };
  const session = new Session(services, settingsWith(settings));
  const practice = new Practice(services);
  const screens = new Screens(services, practice, (isGame) => isGame || session.leave());
  link.connect(receive);
  screens.showGame();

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
