import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import fc from 'fast-check';
import { measure, summarize, threeBV } from '../../src/engine/records/metrics';
import { win } from '../extension/storage/support';
import { zini } from '../../src/engine/records/zini';
import { drawLayout, type Layout } from '../../src/engine/rules/layout';
import { neighbours } from '../../src/engine/core/grid';
import { estimatedTime, tidyName } from '../../src/engine/protocol/summary';
import { plainText } from '../../src/engine/core/text';
import { chord, layoutOf, mark, open, recordingOf } from '../support/pictures';
import { WIN } from './summaries';

const BOARD = `
  . . . *
  . . . .
  . . . *`;

describe('the measures', () => {
  const clicksOf = (...steps) => {
    const { leftClicks, rightClicks, chords } = measure(recordingOf(BOARD, [open(0, 0), ...steps]));
    return [leftClicks, rightClicks, chords];
  };

  it('count solved 3BV, and every click, wasted ones too', () => {
    assert.deepEqual(measure(recordingOf(BOARD, [open(0, 0), chord(2, 1), mark(3, 0), mark(3, 0)])), {
      ...{ threeBV: 2, solvedThreeBV: 1, result: 'abandoned' },
      ...{ clicks: 4, leftClicks: 1, rightClicks: 2, chords: 1, flagsPlaced: 1 },
    });
  });

  it('take a mark on an open cell, directly before a chord, for the press that began it', () => {
    assert.deepEqual(clicksOf(mark(2, 1), chord(2, 0)), [1, 0, 1]);
    assert.deepEqual(clicksOf(mark(2, 1), mark(2, 1), chord(2, 1)), [1, 1, 1]);
    assert.deepEqual(clicksOf(mark(2, 1), open(3, 1)), [2, 1, 0]);
  });

  it('count the 1.5 click as two, and a left click on a number as a chord', () => {
    assert.deepEqual(clicksOf(mark(3, 0), chord(2, 0)), [1, 1, 1]);
    assert.deepEqual(clicksOf(mark(3, 0), open(2, 0)), [1, 1, 1]);
  });

  it('do not count the flags that a win puts on the mines', () => {
    const { result, flagsPlaced } = measure(recordingOf(BOARD, [open(0, 0), mark(1, 1), open(3, 1)]));
    assert.deepEqual([result, flagsPlaced], ['won', 0]);
  });

  it('estimate the time of a game that ended late', () => {
    const lost = { result: 'lost', duration: 30_000, threeBV: 100 } as const;
    assert.equal(estimatedTime({ ...lost, solvedThreeBV: 75 }), 40_000);
    assert.equal(estimatedTime({ ...lost, solvedThreeBV: 49 }), undefined);
    assert.equal(estimatedTime(WIN), undefined);
  });

  it('carry a level and a fork into the summary', () => {
    const { level, forked } = summarize({ ...WIN, ...recordingOf(BOARD, []), level: 'deep', forked: true });
    assert.deepEqual([level, forked], ['deep', true]);
  });

  it('refuse a layout that is no board', () => {
    for (const minesAt of [[9], [1, 1], [-1]])
      for (const measureOf of [threeBV, zini])
        assert.throws(() => measureOf({ width: 3, height: 3, minesAt }), { code: 'bad-layout' });
  });
});

/** The definition, word for word, with a scan of the board for each chord. */
function slowZini(layout: Layout) {
  const { width, height, minesAt } = layout;
  const around = (cell) => neighbours(layout, cell);
  const minesAround = (cell) => around(cell).filter((other) => minesAt.includes(other));
  const safe = Array.from(
    { length: width * height },
    (_, n) => (n % height) * width + Math.floor(n / height),
  ).filter((cell) => !minesAt.includes(cell));
  const isBlank = (cell) => safe.includes(cell) && minesAround(cell).length === 0;
  const flood = (cell, cells: Set<number>) => {
    if (!cells.has(cell) && cells.add(cell) && isBlank(cell))
      for (const other of around(cell)) flood(other, cells);
    return cells;
  };
  const [opened, flagged] = [new Set<number>(), new Set<number>()];
  const unsolved = (cells: number[]) =>
    new Set(
      cells
        .filter(
          (cell) =>
            safe.includes(cell) && !opened.has(cell) && (isBlank(cell) || !around(cell).some(isBlank)),
        )
        .map((cell) => [...flood(cell, new Set())].sort().join()),
    ).size;
  const unflagged = (cell) => minesAround(cell).filter((mine) => !flagged.has(mine));
  const premium = (cell) =>
    unsolved(around(cell)) -
    unflagged(cell).length -
    1 -
    Number(!opened.has(cell) && around(cell).some(isBlank));

  for (let clicks = 0; ;) {
    const numbers = safe.filter((cell) => !isBlank(cell));
    const premiums = numbers.map(premium);
    if (Math.max(...premiums) < 0) return clicks + unsolved(safe);
    const best = numbers[premiums.indexOf(Math.max(...premiums))];
    clicks += Number(!opened.has(best)) + unflagged(best).length + 1;
    for (const mine of minesAround(best)) flagged.add(mine);
    for (const cell of [best, ...around(best)]) if (!flagged.has(cell)) flood(cell, opened);
  }
}

describe('ZiNi', () => {
  it('is the 3BV where no chord pays, and less where one does', () => {
    assert.equal(zini(layoutOf(BOARD)), 2);
    const ring = layoutOf('. . .\n. * .\n. . .');
    // An open, a flag and a chord clear five cells, and each of two more chords clears the rest.
    assert.deepEqual([threeBV(ring), zini(ring)], [8, 5]);
  });

  it('agrees with its definition', () => {
    const side = fc.integer({ min: 3, max: 9 });
    const property = fc.property(side, side, fc.nat(35), fc.nat(), (width, height, percent, seed) => {
      const mines = Math.floor((width * height * percent) / 100);
      const layout = drawLayout({ width, height, mines }, 0, 'random', seed);
      assert.equal(zini(layout), slowZini(layout));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('plain text', () => {
  it('has no direction controls and no line breaks', () => {
    assert.equal(plainText('a\u202eb\u2067c\u200f\r\nd\u2028e\u0085f\tg'), 'abc d e f g');
    assert.equal(tidyName('\u202e Ada\nKing\n'), 'Ada King');
  });

  it('leaves emoji, Arabic, Persian and Hebrew whole', () => {
    const scotland = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';
    for (const name of ['👩‍👩‍👧 ❤️', scotland, 'مُحَمَّد', 'علی\u200cرضا', 'דָּוִד', '<b>王</b>'])
      assert.equal(tidyName(name), name);
  });
});

describe('summaries', () => {
  it('share one shape in V8, so that a long history is quick to read', () => {
    setFlagsFromString('--allow-natives-syntax');
    const haveOneShape = new Function('a', 'b', 'return %HaveSameMap(a, b)');
    const text = JSON.stringify(win('a', 5000));
    const summaries = Array.from({ length: 2000 }, () => summarize(JSON.parse(text)));
    assert.ok(haveOneShape(summaries.at(-2), summaries.at(-1)));
  });
});
