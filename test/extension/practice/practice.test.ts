import assert from 'node:assert/strict';
import * as v from 'valibot';
import type { GameRecord } from '../../../src/engine/rules/recording';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { COVERED, FLAG, QUESTION } from '../../../src/engine/core/face';
import {
  LESSON_IDS,
  SKILLS,
  type PracticeResult,
  type PracticeView,
} from '../../../src/engine/protocol/learning';
import type { MoveKind } from '../../../src/engine/core/move';
import { mineProbabilities } from '../../../src/engine/solver/probability';
import { PRACTICE_INPUT, Practice } from '../../../src/extension/practice/practice';
import { JobRunner } from '../../../src/extension/worker/jobRunner';
import { serve } from '../../../src/extension/worker/jobs';
import { gameBy } from '../../engine/learning/players';
import { draw, mark, open, recordingOf } from '../../support/pictures';

/** Opening the bottom row shows 1 1 1 1, which proves the middle cells above safe. */
const WALL = `
  * . . *
  . . . .
  . . . .`;

const FACTS = {
  startedAt: 0,
  endedAt: 0,
  origin: 'random',
  noGuess: false,
  assisted: false,
  paused: false,
} as const;
const lostGame = (id: string): GameRecord => ({
  ...recordingOf(WALL, [open(0, 2), open(0, 0)]),
  ...FACTS,
  id,
});

function setUp(games: GameRecord[] = []) {
  const results: PracticeResult[] = [];
  const calls: string[] = [];
  const worker = { isBroken: false };
  let now = 0;
  const time = { steady: () => (now += 500), wall: () => ++now, after: () => () => undefined };
  const jobs = new JobRunner(
    (onReply, onCrash) => ({
      post(call) {
        calls.push(call.name);
        const copy = structuredClone(call);
        setImmediate(() => (worker.isBroken ? onCrash('broken') : serve(copy, onReply)));
      },
      stop: () => undefined,
    }),
    time,
    () => undefined,
  );
  const storage = {
    records: { recentGames: (count: number) => Promise.resolve(games.slice(0, count)) },
    practice: {
      results: () => Promise.resolve([...results]),
      add: (result: PracticeResult) => Promise.resolve(void results.push(result)),
    },
  };
  const practice = new Practice({ jobs, time, storage, onChange: () => undefined });
  const view = <Name extends PracticeView['name']>(name: Name) => {
    assert.equal(practice.view?.name, name);
    return practice.view as Extract<PracticeView, { name: Name }>;
  };
  const board = () => (practice.view as Extract<PracticeView, { board: unknown }>).board;
  const press = (kind: 'solution' | 'next' | 'again') => practice.input({ kind, board: board().id });
  const click = (kind: MoveKind, cell: number) =>
    practice.input({ kind: 'move', board: board().id, click: { kind, cell } });
  const chances = () => mineProbabilities({ ...board().size, faces: Uint8Array.from(board().faces) });
  const cellsByRisk = () => {
    const risks = chances();
    return [...risks.keys()]
      .filter((cell) => board().faces[cell] === COVERED)
      .sort((a, b) => risks[a] - risks[b]);
  };
  /** Opens a safe cell, or else flags a mine, or else guesses best. */
  const answer = () => {
    const [cells, risks] = [cellsByRisk(), chances()];
    return risks[cells[0]] > 0 && risks[cells.at(-1)!] === 1
      ? click('mark', cells.at(-1)!)
      : click('open', cells[0]);
  };
  const rows = () => draw({ size: board().size, faces: Uint8Array.from(board().faces) });
  return { practice, results, calls, worker, view, board, press, click, chances, cellsByRisk, answer, rows };
}

describe('a round of practice', () => {
  it('is five puzzles, and ends with how each went', async () => {
    const { practice, results, view, press, click, cellsByRisk, answer } = setUp();
    await practice.start('one-one');
    await answer();
    await press('next');
    await click('mark', cellsByRisk()[0]);
    await answer();
    await press('next');
    await press('solution');
    await answer();
    await press('next');
    await press('next');
    await answer();
    await answer();
    await press('next');
    assert.deepEqual(
      view('round').outcomes.map(({ result }) => result),
      ['first-try', 'solved', 'shown', 'skipped', 'first-try'],
    );
    assert.deepEqual(
      results.map(({ solved }) => solved),
      [true, true, false, false, true],
    );
    await practice.menu();
    assert.equal(view('menu').solved['one-one'], 3);
  });

  for (const skill of SKILLS) {
    it(`for ${skill}, takes every provable move and no other, and shows no mine`, async () => {
      const { practice, view, board, press, click, chances, cellsByRisk } = setUp();
      await practice.start(skill);
      const [before, risks, cells] = [board().faces, chances(), cellsByRisk()];
      assert.equal(view('puzzle').skill, skill);
      assert.ok(before.every((face) => face <= FLAG));
      const lowest = risks[cells[0]];
      for (const cell of cells) {
        if (risks[cell] < 1) await click('mark', cell);
        if (risks[cell] < 1) assert.equal(view('puzzle').feedback?.kind, 'wrong');
        if (risks[cell] === 0 || skill === 'guess') continue;
        await click('open', cell);
        assert.equal(view('puzzle').feedback?.kind, 'wrong');
      }
      assert.deepEqual(board().faces, before);
      await press('solution');
      const { feedback } = view('puzzle');
      assert.ok(feedback?.kind === 'solution');
      assert.ok(skill === 'guess' ? lowest > 0 : risks[feedback.finding.cell] % 1 === 0);
      await click(feedback.finding.kind === 'mine' ? 'mark' : 'open', feedback.finding.cell);
      assert.ok(view('puzzle').isSolved);
    });
  }

  it('says why an answer is wrong', async () => {
    const { practice, view, click } = setUp([lostGame('a')]);
    const why = async (kind: MoveKind, cell: number) => {
      await click(kind, cell);
      const { feedback } = view('puzzle');
      return feedback?.kind === 'wrong' && feedback.finding.kind;
    };
    await practice.start();
    assert.equal(await why('open', 3), 'mine');
    assert.equal(await why('mark', 2), 'safe');
    practice.lesson('group');
    await click('open', 3);
    assert.deepEqual(view('lesson').feedback, { kind: 'wrong', finding: { kind: 'unproven', cell: 3 } });
    practice.lesson('guess');
    await click('open', 3);
    assert.deepEqual(view('lesson').feedback, {
      kind: 'wrong',
      finding: { kind: 'poor-guess', cell: 3, risk: 0.5 },
    });
  });

  it("begins with the player's own missed positions, each until it is solved", async () => {
    const { practice, results, view, press, answer, rows } = setUp([lostGame('new'), lostGame('old')]);
    await practice.start();
    assert.deepEqual(rows(), ['####', '1111', '0000']);
    await press('solution');
    await answer();
    await press('next');
    await answer();
    await press('next');
    assert.equal(view('puzzle').isOwn, false);
    assert.deepEqual(
      results.map(({ source, solved }) => [source, solved]),
      [
        ['new:1', false],
        ['old:1', true],
      ],
    );
    await practice.menu();
    assert.equal(view('menu').waiting, 1);
    await practice.start('guess');
    assert.equal(view('puzzle').isOwn, false);
    await practice.start();
    await answer();
    await practice.start();
    assert.equal(view('puzzle').isOwn, false);
  });

  it('takes wrong flags and question marks off an own position', async () => {
    const game = {
      ...lostGame('a'),
      ...recordingOf(WALL, [open(0, 2), mark(2, 0), mark(1, 0), mark(1, 0), open(0, 0)]),
    };
    const { practice, board } = setUp([game]);
    await practice.start();
    assert.deepEqual(board().faces.slice(0, 3), [COVERED, COVERED, COVERED]);
    assert.ok(!board().faces.includes(QUESTION));
  });

  it('then deals the weakest skill first, and studies each game once', async () => {
    const games = [...Array(12).keys()].map((seed) => ({
      ...gameBy({ slowAt: 'reduction' }, PRESETS.medium, seed),
      ...FACTS,
      id: `g${seed}`,
    }));
    const { practice, results, calls, view, press } = setUp(games);
    for (const { id, moves } of games)
      for (const move of moves.keys())
        results.push({
          id,
          at: 0,
          kind: 'puzzle',
          subject: 'guess',
          source: `${id}:${move}`,
          solved: true,
          duration: 0,
        });
    const [report] = await Promise.all([practice.skillReport(), practice.start()]);
    assert.equal(report?.weaknesses[0].skill, 'reduction');
    for (let puzzle = 0; puzzle < 5; puzzle++) await press('next');
    assert.deepEqual(
      view('round').outcomes.map(({ skill }) => skill),
      ['reduction', 'all-mines', 'reduction', 'all-safe', 'reduction'],
    );
    assert.equal(calls.filter((name) => name === 'study').length, 1);
  });

  it('ignores input that is late or off the board, and refuses any that is malformed', async () => {
    const { practice, view, board, press, click } = setUp();
    await practice.start();
    const { id } = board();
    await Promise.all([press('next'), press('next')]);
    await practice.input({ kind: 'solution', board: id });
    for (const cell of [-1, 0.5, 42]) await click('open', cell);
    assert.deepEqual([view('puzzle').outcomes.length, view('puzzle').feedback], [1, undefined]);
    assert.ok(!v.is(PRACTICE_INPUT, { kind: 'move', board: 1, click: { kind: 'win', cell: 1 } }));
  });

  it('gives way to a later request, and to the menu if the worker fails', async () => {
    const { practice, worker, view } = setUp();
    const starting = practice.start();
    practice.lesson();
    await starting;
    view('lesson');
    worker.isBroken = true;
    await assert.rejects(practice.start(), { code: 'worker-crashed' });
    view('menu');
    practice.close();
    assert.equal(practice.view, null);
  });
});

describe('a lesson', () => {
  it('leads to the next, all the way up the ladder, and each is recorded once', async () => {
    const { practice, results, view, press, click, answer } = setUp();
    practice.lesson();
    while (practice.view?.name === 'lesson') {
      const { task, isSolved } = view('lesson');
      if (isSolved) await press('next');
      else if (task.cells)
        await Promise.all(task.cells.map((cell) => click(task.goal === 'flag' ? 'mark' : 'open', cell)));
      else await answer();
    }
    assert.deepEqual(
      results.map(({ subject }) => subject),
      LESSON_IDS,
    );
    assert.deepEqual(view('menu').lessonsDone, LESSON_IDS);
  });

  it("plays no move but the one that it asks for, and can't be lost", async () => {
    const { practice, view, click, rows } = setUp();
    practice.lesson();
    await click('open', 5);
    assert.deepEqual([view('lesson').step, view('lesson').feedback?.kind], [0, 'aside']);
    await click('open', 7);
    const before = rows();
    await click('open', 20);
    assert.equal(view('lesson').feedback?.kind, 'wrong');
    await click('open', 21);
    assert.equal(view('lesson').feedback?.kind, 'aside');
    assert.deepEqual(rows(), before);
  });
});

describe('going back', () => {
  it('returns to the menu from what was opened in it, and from nothing else', async () => {
    const { practice, view, press } = setUp();
    practice.lesson('one-two');
    assert.equal(practice.back(), false);
    await practice.menu();
    assert.equal(practice.back(), false);
    for (const begin of [() => practice.lesson('group'), () => practice.start()]) {
      await begin();
      await press('next');
      assert.equal(practice.back(), true);
      view('menu');
    }
    practice.playOn(lostGame('a'), 1);
    assert.equal(practice.back(), false);
    await practice.menu();
    practice.close();
    practice.lesson();
    assert.equal(practice.back(), false);
  });
});

describe('playing on', () => {
  it('goes on from any moment by the real rules, explains a loss, and stores nothing', async () => {
    const game = lostGame('a');
    const { practice, results, view, board, press, click } = setUp();
    practice.playOn(game, 2);
    assert.equal(board().status, 'playing');
    await click('open', 3);
    assert.equal(view('play-on').loss?.kind, 'blunder');
    await press('again');
    await press('solution');
    assert.equal(view('play-on').hint?.kind, 'safe');
    for (const cell of [2, 1]) await click('open', cell);
    assert.equal(board().status, 'won');
    assert.deepEqual([results, game], [[], lostGame('a')]);
  });

  it('marks where to begin, before the first move', () => {
    const { practice, view } = setUp();
    practice.playOn(lostGame('a'), 0);
    assert.equal(view('play-on').start, 8);
  });
});
