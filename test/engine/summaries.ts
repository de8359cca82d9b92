// Finished games, for the tests of what is worked out from them.
import { PRESETS } from '../../src/engine/core/boardSize';
import type { GameSummary } from '../../src/engine/protocol/summary';

export const WIN: GameSummary = {
  ...PRESETS.easy,
  ...{ id: 'a', startedAt: 0, endedAt: 1, duration: 2000, origin: 'random', result: 'won' },
  ...{ noGuess: false, assisted: false, paused: false, threeBV: 10, solvedThreeBV: 10 },
  ...{ clicks: 10, leftClicks: 8, rightClicks: 1, chords: 1, flagsPlaced: 1 },
};

/** Wins, one after another, but for the changes. */
export const gamesOf = (...changes: Partial<GameSummary>[]) =>
  changes.map((change, n): GameSummary => ({ ...WIN, id: `g${n}`, startedAt: n, endedAt: n, ...change }));
