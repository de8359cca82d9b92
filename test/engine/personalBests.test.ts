import assert from 'node:assert/strict';
import { personalBestsOf, personalBestsSetBy } from '../../src/engine/records/personalBests';
import { PRESETS } from '../../src/engine/core/boardSize';
import { gamesOf } from './summaries';

const told = (bests) => bests.map(({ kind, id, value }) => `${kind} ${id} ${value}`);

describe('personal bests', () => {
  it('go to a better game though a lucky board keeps the best time', () => {
    const games = gamesOf(
      { threeBV: 7, solvedThreeBV: 7, duration: 3500 },
      { threeBV: 30, solvedThreeBV: 30, clicks: 24, duration: 6000 },
    );
    assert.deepEqual(told(personalBestsSetBy(games[1], games)), ['speed g1 5', 'efficiency g1 1.25']);
    assert.deepEqual(personalBestsSetBy(games[1], [games[0]]), personalBestsSetBy(games[1], games));
  });

  it('keep the best time without a flag', () => {
    const games = gamesOf({}, { flagsPlaced: 0, duration: 9000 }, { flagsPlaced: 0, duration: 8000 });
    assert.deepEqual(told(personalBestsOf(games)), ['speed g0 5', 'efficiency g0 1', 'noFlags g2 8000']);
  });

  it('are not set by a tie, or by the first win of a list', () => {
    const games = gamesOf({}, {}, { noGuess: true }, PRESETS.hard);
    for (const game of games.slice(1)) assert.deepEqual(personalBestsSetBy(game, games.toReversed()), []);
  });

  it('are kept for each list', () => {
    const bests = personalBestsOf(gamesOf(PRESETS.hard, { noGuess: true }, {}));
    assert.deepEqual(
      bests
        .filter(({ kind }) => kind === 'speed')
        .map(({ difficulty, noGuess, id }) => [difficulty, noGuess, id]),
      [
        ['easy', false, 'g2'],
        ['easy', true, 'g1'],
        ['hard', false, 'g0'],
      ],
    );
  });

  it('leave out what could not be ranked', () => {
    const unranked = [
      { result: 'lost' },
      { assisted: true },
      { forked: true },
      { level: 'simple' },
      { origin: 'daily' },
      { mines: 1 },
    ] as const;
    const games = gamesOf({}, ...unranked.map((change) => ({ ...change, duration: 1, flagsPlaced: 0 })));
    assert.deepEqual(told(personalBestsOf(games)), ['speed g0 5', 'efficiency g0 1']);
    for (const game of games) assert.deepEqual(personalBestsSetBy(game, games), []);
  });

  it('give no speed to a win by the first click', () => {
    assert.deepEqual(told(personalBestsOf(gamesOf({ duration: 0 }))), ['efficiency g0 1']);
  });
});
