import assert from 'node:assert/strict';
import { PRESETS } from '../../src/engine/core/boardSize';
import { wholeSeconds } from '../../src/engine/core/clock';
import { dailyLine, dailyStanding, gameName, outcomeText, standing } from '../../src/webview/ui/resultWords';

const WIN = { result: 'won', duration: 10_000, threeBV: 20, solvedThreeBV: 20, clicks: 25 };

describe('a result in words', () => {
  // Dates are written in the page's language.
  before(() => (globalThis.document = { documentElement: { lang: 'en' } }));
  after(() => delete globalThis.document);

  it('agrees with the clock', () => {
    const both = (duration) => [wholeSeconds(duration), outcomeText({ ...WIN, duration })];
    assert.deepEqual([77_994, 77_996].map(both), [
      [77, 'Won in 77.99 s'],
      [78, 'Won in 78.00 s'],
    ]);
  });

  it('gives the standing of a win in one line', () => {
    const line = (rank, bestTime) => standing({ summary: WIN, rank, bestTime });
    assert.deepEqual(
      [
        line(1),
        line(1, 46_900),
        line(1, 10_250),
        line(2, 10_000),
        line(2, 8500),
        line(undefined, 8500),
        line(),
      ],
      [
        'Personal best',
        'Personal best, 36.9 s faster',
        'Personal best, 0.25 s faster',
        'Level with your best time',
        'Rank 2, 1.50 s behind your best',
        '1.50 s behind your best',
        undefined,
      ],
    );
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
    const lines = (streak, obstacle) =>
      [dailyLine, dailyStanding].map((say) => say({ streak, obstacle, counts: !obstacle }));
    assert.deepEqual(
      [lines(0), lines(3), lines(0, 'helped'), lines(3, 'repeat')],
      [
        ['A win without help extends your streak.', undefined],
        ['Daily streak: 3. A win without help extends your streak.', 'Daily streak: 3'],
        ['You had help, so a win no longer extends your streak.', 'Not counted for the streak'],
        ['Daily streak: 3. Only the first attempt of the day counts.', 'Not counted for the streak'],
      ],
    );
  });
});
