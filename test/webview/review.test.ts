import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  MARK_KINDS,
  MARK_WIDTH,
  jumpFrom,
  kindOf,
  markedMoments,
  nextAmong,
  placeMarks,
} from '../../src/webview/review/marks';
import { explainMoment } from '../../src/webview/review/moments';
import { explainLoss } from '../../src/engine/review/loss';
import { positionAt, reviewGame } from '../../src/engine/review/review';
import { timelineOf } from '../../src/engine/review/timeline';
import { hint } from '../../src/engine/solver/hint';
import { PRESETS } from '../../src/engine/core/boardSize';
import { divideTime } from '../../src/engine/review/timeSpent';
import { partText } from '../../src/webview/explain/timeSplit';
import { ONE_TWO_ONE } from '../engine/review/boards';
import { gameWith } from '../engine/review/habits';
import { mark, open, recordingOf } from '../support/pictures';

const VERDICTS = ['blunder', 'needless', 'poor', 'forced', 'unavoidable'];

/** One moment a move, and one move a second. */
function game(kinds: readonly string[]) {
  const moments = kinds.map((kind, move) =>
    VERDICTS.includes(kind) ? { kind: 'guess', verdict: kind, move } : { kind, move },
  );
  const timeline = {
    duration: 1000 * (kinds.length - 1),
    moves: kinds.map((_, move) => ({ at: 1000 * move })),
  };
  return { moments, timeline };
}

describe("the timeline's marks", () => {
  it('never overlap, and leave out no moment', () => {
    const kinds = fc.array(fc.constantFrom(...MARK_KINDS), { maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(kinds, fc.integer({ min: 0, max: 800 }), (played, width) => {
        const { moments, timeline } = game(played);
        const marks = placeMarks(moments, timeline, width).sort((a, b) => a.x - b.x);
        marks.forEach(({ x }, index) =>
          assert.ok(x <= width && x >= (marks[index - 1]?.x + MARK_WIDTH || 0)),
        );
        const marked = marks.flatMap((mark) => mark.moments);
        assert.ok(moments.every((moment) => marked.includes(moment)));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('show what matters most of those that are close, and a click goes round them', () => {
    const { moments, timeline } = game(['thinking', 'blunder']);
    const [mark, ...others] = placeMarks(moments, timeline, 15);
    assert.deepEqual([mark.x, mark.moments.map(kindOf), others], [15, ['blunder', 'thinking'], []]);
    assert.deepEqual(
      [undefined, moments[1], moments[0]].map((chosen) => nextAmong(mark.moments, chosen).move),
      [1, 0, 1],
    );
  });

  it('are no more than the width holds, however many the moments', () => {
    const { moments, timeline } = game(Array(100_000).fill('wastedClicks'));
    assert.equal(placeMarks(moments, timeline, 10 * MARK_WIDTH).length, 11);
  });

  it("are at first the solver's moments, and the three longest hesitations of a second or more", () => {
    const marked = (...times) =>
      markedMoments(
        [{ kind: 'wrong-flag', move: 2 }],
        times.map((time, move) => ({ kind: 'thinking', move, time })),
      ).map(({ move }) => move);
    assert.deepEqual(marked(5000, 2000, 300, 9000, 4000), [0, 2, 3, 4]);
    assert.deepEqual(marked(999, 1000), [1, 2]);
  });
});

describe('the jump keys', () => {
  const moments = [{ move: 1 }, { move: 3 }];

  it('go from moment to moment, and stop at the ends', () => {
    assert.deepEqual(
      [
        jumpFrom(moments, moments[0], 1),
        jumpFrom(moments, moments[1], -1),
        jumpFrom(moments, moments[1], 1),
        jumpFrom([], 0, 1),
      ],
      [moments[1], moments[0], undefined, undefined],
    );
  });

  it('start from the place in the replay, and go round from its end', () => {
    assert.deepEqual(
      [jumpFrom(moments, 2, 1), jumpFrom(moments, 3, -1), jumpFrom(moments, 5, -1), jumpFrom(moments, 5, 1)],
      [moments[1], moments[0], moments[1], moments[0]],
    );
  });
});

describe('the sentence on where the time went', () => {
  const RUNS = 20;
  const habits = [
    [{ flagsEveryMine: true }, /flags that no chord used/],
    [{ clicksTwice: true }, /clicks that got you nowhere/],
    [{ stallsAt: 'all-mines', flagsEveryMine: true }, /about “All mines” moves/],
    [{ stallsAt: 'one-one' }, /about 1-1 patterns/],
    [{ stallsAt: 'one-two' }, /about 1-2 patterns/],
    [{ stallsAt: 'reduction' }, /about reductions/],
    [{ stallsAt: 'guess' }, /about guesses/],
  ];
  for (const [habit, naming] of habits)
    it(`names the habit ${JSON.stringify(habit)} in 9 Hard games of 10`, () => {
      const sentences = [];
      for (let seed = 0; sentences.length < RUNS; seed++) {
        const game = gameWith(habit, PRESETS.hard, seed);
        // A board that hardly needs the skill can't show a habit.
        if (!habit.stallsAt || game.stalls >= 3) sentences.push(partText(divideTime(game).split));
      }
      const others = sentences.filter((sentence) => !naming.test(sentence));
      assert.ok(others.length <= RUNS / 10, others.join('\n'));
    });

  it('speaks of playing only when there is nothing to change', () => {
    const said = (...steps) =>
      partText(divideTime(recordingOf(ONE_TWO_ONE, [open(0, 0), open(3, 1), ...steps])).split);
    assert.equal(said(open(4, 0)), '2 s went on playing.');
    assert.equal(said(open(4, 0), mark(3, 0)), '1 s went on one flag that no chord used.');
  });
});

describe('a poor guess in a review', () => {
  it("is set beside the hint's cell, as it is in the loss", () => {
    const board = `
      . * . . . .
      . * . . . .
      . . . . . *`;
    const recording = recordingOf(board, [open(0, 0), open(1, 0)]);
    const position = positionAt(recording, 1);
    const seen = { grid: position, faceAt: (cell: number) => position.faces[cell] };
    const [moment] = reviewGame(recording).moments;
    const { lights, headline } = explainMoment(seen, timelineOf(recording), moment, hint(position));
    assert.equal(lights.get(explainLoss(recording).best.cell)?.light, 'guess');
    assert.match(JSON.stringify(headline), /67%.*had only.*7%/);
  });
});
