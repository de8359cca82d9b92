import assert from 'node:assert/strict';
import { PRESETS } from '../../src/engine/core/boardSize';
import { CATEGORIES } from '../../src/engine/protocol/records';
import { statisticsOf, usualTimesOf } from '../../src/engine/records/statistics';
import { gamesOf } from './summaries';

const EASY = { difficulty: 'easy', category: 'ordinary', page: 0 } as const;

describe('statistics', () => {
  it('has no times before the first game', () => {
    const counts = { played: 0, won: 0, streak: 0, bestStreak: 0 };
    assert.deepEqual(statisticsOf([], EASY), {
      ...EASY,
      ...counts,
      byDifficulty: [],
      personalBests: [],
      chart: [],
      winsPerPoint: 1,
      games: [],
      pages: 1,
    });
  });

  it('takes times from wins only, and ends a streak at a loss or an abandoned game', () => {
    const games = gamesOf(
      { result: 'lost', duration: 1 },
      { duration: 10_000 },
      { duration: 9000 },
      { duration: 1000 },
      { result: 'abandoned', duration: 1 },
      { duration: 4000 },
    );
    const { played, won, streak, bestStreak, bestTime, medianTime, chart } = statisticsOf(
      games.toReversed(),
      EASY,
    );
    assert.deepEqual([played, won, streak, bestStreak, bestTime, medianTime], [6, 4, 1, 3, 1000, 6500]);
    assert.deepEqual(chart.at(-1), { endedAt: 5, duration: 4000, threeBVPerSecond: 2.5 });
  });

  it('puts each game in one difficulty and one category', () => {
    const games = gamesOf(
      {},
      { noGuess: true },
      { origin: 'daily', noGuess: true },
      { origin: 'shared' },
      { origin: 'shared', assisted: true },
      { mines: 11 },
      { noGuess: true, level: 'deep' },
      { forked: true },
    );
    const idsIn = (query: object) => statisticsOf(games, { ...EASY, ...query }).games.map(({ id }) => id);
    assert.deepEqual(
      CATEGORIES.map((category) => idsIn({ category })),
      [['g0'], ['g1'], ['g6'], ['g3', 'g2'], ['g7', 'g4']],
    );
    assert.deepEqual(idsIn({ difficulty: 'custom' }), ['g5']);
  });

  it('opens on everything played, and keeps the times of each size apart', () => {
    const games = gamesOf(
      { duration: 5000 },
      { ...PRESETS.hard, duration: 100_000, noGuess: true },
      { ...PRESETS.hard, result: 'lost' },
      { mines: 11 },
      { mines: 12 },
    );
    const { played, won, bestTime, medianTime, byDifficulty, chart } = statisticsOf(games, { page: 0 });
    assert.deepEqual([played, won, bestTime, medianTime], [5, 4, undefined, undefined]);
    assert.deepEqual(byDifficulty, [
      { difficulty: 'easy', played: 1, won: 1, bestTime: 5000, medianTime: 5000 },
      { difficulty: 'hard', played: 2, won: 1, bestTime: 100_000, medianTime: 100_000 },
      { difficulty: 'custom', played: 2, won: 2 },
    ]);
    assert.deepEqual(chart[0], { endedAt: 0, threeBVPerSecond: 2 });
  });

  it('times a win with help, or on a known board, only among its like', () => {
    const others = [{ assisted: true }, { forked: true }, { origin: 'shared' }, { origin: 'daily' }] as const;
    for (const other of others) {
      const games = gamesOf({ duration: 60_000 }, { duration: 2000, ...other });
      const all = statisticsOf(games, { page: 0 });
      assert.deepEqual(
        [all.won, all.bestTime, all.medianTime, all.byDifficulty[0].bestTime, all.chart.length],
        [2, 60_000, 60_000, 60_000, 1],
      );
      assert.equal(statisticsOf(games, { category: all.games[0].category, page: 0 }).bestTime, 2000);
    }
  });

  it('thins the chart and pages the list of a long history', () => {
    const games = gamesOf(...Array.from({ length: 301 }, (_, n) => ({ duration: n + 1 })));
    const { chart, winsPerPoint, page, pages, games: shown } = statisticsOf(games, { ...EASY, page: 99 });
    assert.deepEqual(
      [chart.length, winsPerPoint, chart[0].duration, chart.at(-1)?.duration],
      [101, 3, 2, 301],
    );
    assert.deepEqual([page, pages, shown], [15, 16, [{ ...games[0], category: 'ordinary' }]]);
  });
});

describe('the usual time', () => {
  it('is the median of the last ten fair wins on each size', () => {
    const games = gamesOf(
      ...Array.from({ length: 30 }, (_, n) => ({ duration: 100_000 - n * 1000 })),
      ...([{ assisted: true }, { origin: 'shared' }, { result: 'lost' }] as const).map((other) => ({
        ...other,
        duration: 1,
      })),
      { ...PRESETS.medium, result: 'lost' },
      { ...PRESETS.hard, duration: 200_000 },
    );
    assert.deepEqual(usualTimesOf(games), { easy: 75_500, hard: 200_000 });
  });
});
