import assert from 'node:assert/strict';
import { COVERED } from '../../../src/engine/core/face';
import { SKILLS } from '../../../src/engine/protocol/learning';
import { boardOf, sameForTurnsAndMirrors, skillOf } from '../../engine/learning/checker';
import { setUp } from './support';

async function started(parts = setUp()) {
  const { practice, clocks, view, press, click, chances, cellsByRisk } = parts;
  await practice.sprint();
  await press('tick');
  /** The panel ticks once a second. */
  async function wait(seconds: number) {
    for (let second = 0; second < seconds; second++) {
      clocks.steady += 1000;
      clocks.wall += 1000;
      await press('tick');
    }
  }
  const blunder = async () => {
    const cell = cellsByRisk().findLast((other) => chances()[other] > 0)!;
    await click('open', cell);
    return { kind: 'open', cell };
  };
  return { ...parts, sprint: () => view('sprint'), wait, blunder };
}

describe('a sprint', () => {
  it('lasts thirty seconds from when it is shown, less three for each wrong answer', async () => {
    const parts = setUp();
    await parts.practice.sprint();
    parts.clocks.steady += 2000;
    await parts.press('tick');
    assert.equal(parts.view('sprint').left, 30_000);

    const { practice, sprint, results, answer, blunder, wait } = await started(parts);
    await answer();
    await blunder();
    await answer();
    await wait(26);
    assert.deepEqual([sprint().answers, sprint().left, results], [[true, false, true], 1000, []]);
    assert.ok(practice.isSprinting);
    await wait(2);
    await answer();
    assert.deepEqual([sprint().answers.length, sprint().end, practice.isSprinting], [3, { best: 0 }, false]);
    assert.deepEqual(
      results.map(({ kind, score }) => [kind, score]),
      [['sprint', 2]],
    );
  });

  it('ends at once when a wrong answer takes the last seconds, and takes no answer after the time', async () => {
    const first = await started();
    await first.wait(28);
    await first.blunder();
    assert.deepEqual([first.sprint().left, first.sprint().end], [0, { best: 0 }]);
    const second = await started();
    await second.wait(29);
    second.clocks.steady += 1001;
    await second.answer();
    assert.deepEqual([second.sprint().answers, second.sprint().end], [[], { best: 0 }]);
  });

  it('gets harder, never names the skill or repeats a position, and never runs out', async () => {
    const { sprint, calls, board, rows, answer } = await started();
    const [shapes, rungs] = [new Set(), [] as number[]];
    for (let puzzle = 0; puzzle < 30; puzzle++) {
      shapes.add(sameForTurnsAndMirrors(rows()));
      rungs.push(SKILLS.indexOf(skillOf(boardOf(rows(), board().size.mines))));
      assert.doesNotMatch(JSON.stringify(sprint()), new RegExp(`"(${SKILLS.join('|')})"`));
      await answer();
    }
    assert.deepEqual([shapes.size, sprint().answers], [30, Array(30).fill(true)]);
    const within = (from: number, to: number, least: number, most: number) =>
      rungs.slice(from, to).every((rung) => rung >= least && rung <= most);
    assert.ok(
      within(0, 3, 0, 1) && within(3, 6, 2, 3) && within(6, 9, 3, 4) && within(9, 30, 4, 6),
      rungs.join(),
    );
    assert.deepEqual(new Set(calls), new Set(['sprintPuzzles']));
  });

  it('takes no answer that was meant for the puzzle before, and gives no hint', async () => {
    const { practice, sprint, answer } = await started();
    await Promise.all([answer(), answer()]);
    const before = sprint();
    await practice.hint();
    assert.deepEqual([sprint(), before.answers], [before, [true]]);
  });

  for (const cause of ['Escape', 'away', 'task', 'sleep'] as const) {
    it(`pauses on ${cause}, hides its puzzle, and goes on where it was`, async () => {
      const { practice, sprint, clocks, board, press, click, cellsByRisk, wait } = await started();
      await wait(5);
      const [{ faces }, [cell]] = [board(), cellsByRisk()];
      if (cause === 'Escape') await press('pause');
      else if (cause === 'sleep') clocks.wall += 3_600_000;
      else practice.pause(cause);
      await click('open', cell);
      await wait(60);
      assert.ok(sprint().pause && board().faces.every((face) => face === COVERED));
      await press('resume');
      await wait(1);
      assert.deepEqual([board().faces, sprint().left, sprint().answers], [faces, 24_000, []]);
    });
  }

  it('stays paused for a click that was on its way when a build ended', async () => {
    const { practice, sprint, press } = await started();
    practice.pause('task');
    await press('resume');
    assert.equal(sprint().pause, 'task');
  });

  it('ends with the best score before it, which Learn then shows', async () => {
    const parts = setUp();
    const bests = [];
    for (const score of [2, 1, 3]) {
      const { sprint, answer, wait } = await started(parts);
      for (let n = 0; n < score; n++) await answer();
      await wait(30);
      bests.push(sprint().end?.best);
    }
    assert.deepEqual(bests, [0, 2, 2]);
    await parts.practice.menu();
    assert.deepEqual([parts.view('menu').sprints, parts.view('menu').bestSprint], [3, 3]);
  });

  it('shows each miss afterwards, with the move played and a right one', async () => {
    const { sprint, rows, chances, press, answer, blunder, wait } = await started();
    const missed = [];
    for (let n = 0; n < 2; n++) {
      await answer();
      missed.push({ rows: rows(), played: await blunder() });
    }
    await wait(24);
    for (const expected of [...missed, missed[0]]) {
      await press('next');
      const { played, finding } = sprint().miss!;
      assert.deepEqual({ rows: rows(), played }, expected);
      assert.equal(chances()[finding.cell], finding.kind === 'mine' ? 1 : 0);
    }
  });

  it('keeps its score if the worker fails', async () => {
    const { sprint, worker, results, answer } = await started();
    worker.isBroken = true;
    while (!sprint().end) await answer();
    assert.equal(results[0].score, 12);
  });
});
