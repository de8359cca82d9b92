import assert from 'node:assert/strict';
import * as v from 'valibot';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { COVERED, FLAG, QUESTION } from '../../../src/engine/core/face';
import { LESSON_IDS, SKILLS } from '../../../src/engine/protocol/learning';
import type { MoveKind } from '../../../src/engine/core/move';
import { PRACTICE_INPUT } from '../../../src/engine/protocol/toHost';
import { sameForTurnsAndMirrors } from '../../engine/learning/checker';
import { gameBy } from '../../engine/learning/players';
import { mark, open, recordingOf } from '../../support/pictures';
import { FACTS, WALL, lostGame, setUp } from './support';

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
    const { practice, results, view, press, answer, rows } = setUp([
      lostGame('new'),
      lostGame('old', `${WALL}\n. . . .`),
    ]);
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

  it('deals a position only once, even if two games missed it in mirror image', async () => {
    const mirrored = { ...lostGame('b'), ...recordingOf(WALL, [open(0, 2), open(3, 0)]) };
    const { practice, view, press } = setUp([lostGame('a'), mirrored]);
    await practice.start();
    assert.equal(view('puzzle').isOwn, true);
    await press('next');
    assert.equal(view('puzzle').isOwn, false);
  });

  it('tells the worker what it has dealt, so that no fresh puzzle repeats', async () => {
    const { practice, jobs, press, rows } = setUp();
    const run = jobs.run.bind(jobs);
    jobs.run = (name, skill, _seed, ...rest) => run(name, skill, 1, ...rest);
    await practice.start('one-one');
    const dealt = new Set();
    for (let puzzle = 0; puzzle < 5; puzzle++) {
      dealt.add(sameForTurnsAndMirrors(rows()));
      await press('next');
    }
    assert.equal(dealt.size, 5);
  });

  it('shows only the part of an own game that mattered, and takes only what settles it', async () => {
    const picture = `
      * . * . * . * . * . * . * . *
      . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . .`;
    const game = { ...lostGame('a'), ...recordingOf(picture, [open(0, 4), open(2, 0)]) };
    const { practice, results, view, board, click, press, rows } = setUp([game]);
    await practice.start();
    assert.deepEqual(rows(), ['####', '1212', '0000', '0000']);
    assert.deepEqual(board().cutSides, ['right', 'bottom']);
    await press('solution');
    const { feedback } = view('puzzle');
    assert.ok(feedback?.kind === 'solution');
    assert.deepEqual([feedback.finding.kind, feedback.finding.cell], ['mine', 2]);
    await click('open', 3);
    assert.deepEqual([view('puzzle').feedback, results], [{ kind: 'aside', clues: [4, 5] }, []]);
    await click('mark', 2);
    assert.ok(view('puzzle').isSolved);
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
    const [report] = await Promise.all([practice.recentPlay.report(), practice.start()]);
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

describe('First steps', () => {
  /** Plays up to the chord, whose sentence calls every other cell around 21 safe. */
  async function upToChord() {
    const lesson = setUp();
    lesson.practice.lesson();
    await lesson.click('open', 7);
    await lesson.click('mark', 20);
    await lesson.click('open', 21);
    return lesson;
  }

  it("takes the chord's cells one by one too", async () => {
    const { view, board, click } = await upToChord();
    for (const cell of [16, 22, 26, 27, 28]) {
      assert.equal(view('lesson').task.goal, 'chord');
      await click('open', cell);
      assert.notEqual(board().faces[cell], COVERED);
    }
    assert.equal(view('lesson').task.goal, 'clear');
  });

  it('opens a cell that an explanation has called safe, and skips the task that this has done', async () => {
    const { practice, view, board, click } = setUp();
    practice.lesson();
    await click('open', 7);
    await click('mark', 21);
    const { feedback } = view('lesson');
    assert.ok(feedback?.kind === 'wrong' && feedback.finding.kind === 'safe');
    await click('open', 21);
    assert.equal(board().faces[21], 1);
    await click('mark', 20);
    assert.equal(view('lesson').task.goal, 'chord');
  });

  it('lets a flag be removed and put back once it says so', async () => {
    const { board, click } = await upToChord();
    await click('mark', 20);
    assert.equal(board().faces[20], FLAG);
    await click('chord', 21);
    for (const kind of ['mark', 'flag', 'open'] as const) {
      await click(kind, 20);
      assert.deepEqual([board().faces[20], board().counter], [COVERED, 4]);
      await click('mark', 20);
      assert.equal(board().faces[20], FLAG);
    }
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
    await press('next');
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
