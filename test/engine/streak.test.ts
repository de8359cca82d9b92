import assert from 'node:assert/strict';
import type { GameSummary } from '../../src/engine/protocol/summary';
import { dailyStanding } from '../../src/engine/records/streak';
import { gamesOf } from './summaries';

const on = (day: string, changes: Partial<GameSummary> = {}) => ({
  origin: 'daily' as const,
  day,
  ...changes,
});

/** One letter a day from Monday 2 March 2026 up to today: won, lost, or a dot for not played. */
function streakAfter(calendar: string) {
  const days = [...calendar.replaceAll(' ', '')];
  const date = (n: number) => `2026-03-${String(n + 2).padStart(2, '0')}`;
  const played = days.flatMap((day, n) =>
    day === '.' ? [] : on(date(n), { result: day === 'W' ? 'won' : 'lost' }),
  );
  return dailyStanding(gamesOf(...played), date(days.length - 1)).streak;
}

describe('the daily streak', () => {
  const calendars = {
    'WWWWW .. W': 6,
    'WWWWW .. .': 5,
    'WWWWW .. ..': 0,
    'WWWWW WW W': 8,
    'WWWWW LW W': 7,
    'WWWWW L': 5,
    'WWWWW .. L': 0,
    'WWWW. .': 0,
    'WWWW. W. W': 2,
    'WWLWW .. W': 3,
  };
  for (const [calendar, streak] of Object.entries(calendars))
    it(`is ${streak} after ${calendar}`, () => assert.equal(streakAfter(calendar), streak));

  it('runs over the end of a month, and stands while today is unplayed', () => {
    const games = gamesOf(on('2028-02-24'), on('2028-02-28'), on('2028-02-29'), on('2028-03-01'));
    assert.deepEqual(dailyStanding(games, '2028-03-01'), { firstAttempt: games[3], streak: 3 });
    assert.deepEqual(dailyStanding(games, '2028-03-02'), { streak: 3 });
    assert.deepEqual(dailyStanding(games, '2028-03-03'), { streak: 0 });
  });

  it('counts only a first attempt that was won without help', () => {
    for (const spoiled of [{ result: 'lost' }, { assisted: true }, { forked: true }] as const) {
      const games = gamesOf(on('2026-01-01'), on('2026-01-02', spoiled), on('2026-01-02'));
      assert.deepEqual(dailyStanding(games.toReversed(), '2026-01-02'), {
        firstAttempt: games[1],
        streak: 0,
      });
    }
  });

  it('keeps a win whose game went on in another window, whatever the clock said', () => {
    const games = gamesOf(
      on('2026-01-02', { forked: true, result: 'lost' }),
      on('2026-01-02', { startedAt: 0 }),
    );
    assert.equal(dailyStanding(games, '2026-01-02').streak, 1);
  });
});
