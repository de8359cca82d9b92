import assert from 'node:assert/strict';
import { PRESETS } from '../../src/engine/core/boardSize';
import {
  dailyLine,
  gameName,
  paceText,
  resultFacts,
  resultLine,
  standing,
} from '../../src/webview/ui/resultWords';

const WIN = { result: 'won', duration: 10_000, threeBV: 20, solvedThreeBV: 20, clicks: 25 };

describe('a result in words', () => {
  // Dates are written in the page's language.
  before(() => (globalThis.document = { documentElement: { lang: 'en' } }));
  after(() => delete globalThis.document);

  it('spares a newcomer the measures', () => {
    assert.deepEqual(resultFacts(WIN, false), ['Won in 10.00 s']);
    assert.equal(
      resultLine(WIN).replaceAll('\u00a0', ' '),
      'Won in 10.00 s · 3BV 20 · 2.00 3BV/s · 80% efficiency',
    );
  });

  it('gives no speed for a game that took no time', () => {
    assert.doesNotMatch(resultLine({ ...WIN, duration: 0 }), /3BV\/s/);
  });

  it('estimates the time of a late loss only', () => {
    const lost = (solvedThreeBV) => paceText({ ...WIN, result: 'lost', solvedThreeBV });
    assert.deepEqual([lost(16), lost(2), paceText(WIN)], ['Estimated time 12.50 s', undefined, undefined]);
  });

  it('gives the gap to the best time, and the other personal bests', () => {
    const personalBests = [{ kind: 'speed' }, { kind: 'noFlags' }];
    assert.deepEqual(standing({ summary: WIN, rank: 2, bestTime: 8500, personalBests }, true), {
      honours: ['Rank 2', 'Your best 3BV/s', 'Your best time without flags'],
      gap: '1.50 s behind your best',
    });
    assert.deepEqual(standing({ summary: WIN, rank: 1, bestTime: 10_250, personalBests }, false), {
      honours: ['Personal best', 'Your best time without flags'],
      gap: '0.25 s faster than before',
    });
  });

  it('names a game for what it is', () => {
    const name = (facts) =>
      gameName({ origin: 'random', size: PRESETS.easy, ...facts }, new Date(2026, 2, 9, 23));
    assert.deepEqual(
      [
        {},
        { noGuess: true },
        { noGuess: true, level: 'deep' },
        { origin: 'daily', day: '2026-03-09' },
        { origin: 'daily', day: '2026-03-08' },
      ].map(name),
      ['Easy', 'Easy, no-guess', 'Easy, deep', "Today's Board", 'The board of Mar 8, 2026'],
    );
  });

  it("says how the player stands with the day's board", () => {
    const line = (streak, counts, done) => dailyLine({ day: '2026-03-09', streak, counts, done });
    assert.deepEqual(
      [line(0, true, false), line(3, true, true), line(3, false, true)],
      [
        'Mar 9, 2026 · This attempt counts',
        'Mar 9, 2026 · Daily streak: 3 · Done',
        'Mar 9, 2026 · Daily streak: 3 · Done · This attempt does not count',
      ],
    );
  });
});
