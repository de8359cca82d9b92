import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  MARK_KINDS,
  MARK_WIDTH,
  jumpFrom,
  kindOf,
  nextAmong,
  placeMarks,
} from '../../src/webview/review/marks';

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
  it('never overlap, and leave out only wasted clicks that are beside something that matters', () => {
    const kinds = fc.array(fc.constantFrom(...MARK_KINDS), { maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(kinds, fc.integer({ min: 0, max: 800 }), (played, width) => {
        const { moments, timeline } = game(played);
        const marks = placeMarks(moments, timeline, width).sort((a, b) => a.x - b.x);
        marks.forEach(({ x }, index) =>
          assert.ok(x <= width && x >= (marks[index - 1]?.x + MARK_WIDTH || 0)),
        );
        const marked = marks.flatMap((mark) => mark.moments);
        assert.ok(moments.every((moment) => moment.kind === 'wasted-click' || marked.includes(moment)));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('show what matters most of those that are close, and a click goes round them', () => {
    const { moments, timeline } = game(['wasted-click', 'hesitation', 'blunder', 'wasted-click']);
    const [mark, ...others] = placeMarks(moments, timeline, 15);
    assert.deepEqual([mark.x, mark.moments.map(kindOf), others], [10, ['blunder', 'hesitation'], []]);
    assert.deepEqual(
      [undefined, moments[2], moments[1]].map((chosen) => nextAmong(mark.moments, chosen).move),
      [2, 1, 2],
    );
  });

  it('are no more than the width holds, however many the moments', () => {
    const { moments, timeline } = game(Array(100_000).fill('wasted-click'));
    assert.equal(placeMarks(moments, timeline, 10 * MARK_WIDTH).length, 11);
  });
});

describe('the jump keys', () => {
  const { moments } = game(['wasted-click', 'forced', 'wasted-click', 'wrong-flag', 'wasted-click']);

  it('go through what matters before the wasted clicks, and back the same way', () => {
    const visit = (from, by) => {
      const next = jumpFrom(moments, from, by);
      return next ? [next.move, ...visit(next, by)] : [];
    };
    assert.deepEqual(visit(0, 1), [1, 3, 0, 2, 4]);
    assert.deepEqual(visit(moments[4], -1), [2, 0, 3, 1]);
  });

  it('start from the place in the replay, and go round from its end', () => {
    assert.deepEqual(
      [jumpFrom(moments, 2, 1), jumpFrom(moments, 3, -1), jumpFrom(moments, 5, -1), jumpFrom(moments, 5, 1)],
      [moments[3], moments[1], moments[3], moments[1]],
    );
  });

  it('go to wasted clicks where there is nothing else, and nowhere in a flawless game', () => {
    assert.equal(jumpFrom(game(['wasted-click', 'wasted-click']).moments, 1, 1).move, 1);
    assert.equal(jumpFrom([], 0, 1), undefined);
  });
});
