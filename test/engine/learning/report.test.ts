import assert from 'node:assert/strict';
import { digestOf, reportOn } from '../../../src/engine/learning/report';
import { studyGame } from '../../../src/engine/learning/study';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { chord, mark, open, recordingOf } from '../../support/pictures';
import { gameBy, type Habit } from './players';

/** Opening the bottom row shows 1 1 1 1 under the covered top row: a 1-1. */
const WALL = `
  * . . *
  . . . .
  . . . .`;
/** Opening the bottom left shows 2 2 1 1 1. */
const CORNER = `
  * * . . *
  . . . . .
  . . . . .`;

const summary = (...game: Parameters<typeof recordingOf>) =>
  studyGame(recordingOf(...game)).turns.map(({ skill, miss }) => (miss ? `${skill} ${miss}` : skill));

const reportFor = (habit: Habit, games: number) =>
  reportOn([...Array(games).keys()].map((seed) => digestOf(studyGame(gameBy(habit, PRESETS.medium, seed)))));

describe('the study of a game', () => {
  it('names the way forward at each move, with flags or without', () => {
    assert.deepEqual(summary(WALL, [open(0, 2), open(2, 0), open(1, 0)]), ['one-one', 'all-safe']);
    assert.deepEqual(summary(CORNER, [open(0, 2), mark(0, 0), mark(1, 0), chord(1, 1)]), [
      'all-mines',
      'all-mines',
      'all-safe',
    ]);
  });

  it('gives the time of wasted clicks and unproven flags to the move that they delay', () => {
    const { turns } = studyGame(recordingOf(WALL, [open(0, 2), chord(0, 1), mark(1, 0), open(2, 0)]));
    assert.deepEqual(turns, [{ move: 3, skill: 'one-one', time: 3000 }]);
  });

  it('tells an avoidable loss from an unlucky one', () => {
    const blunder = recordingOf(WALL, [open(0, 2), open(0, 0)]);
    const { turns, loss } = studyGame(blunder);
    assert.deepEqual(
      [turns, loss],
      [[{ move: 1, skill: 'one-one', time: 1000, miss: 'blundered' }], 'avoidable'],
    );
    assert.equal(studyGame(recordingOf('* . \n . . \n . .', [open(0, 2), open(0, 0)])).loss, 'unlucky');
    assert.equal(studyGame(recordingOf(WALL, [open(0, 0)])).loss, 'unlucky');
  });

  it('counts a hint against the skill that it stood in for', () => {
    const game = { ...recordingOf(WALL, [open(0, 2), open(2, 0), open(1, 0)]), hints: [1] };
    assert.deepEqual(
      studyGame(game).turns.map(({ miss }) => miss),
      ['asked', undefined],
    );
  });

  it('offers the last miss first, and then the longest stall', () => {
    const turn = (move: number, time: number) => ({ move, time, skill: 'one-two' as const });
    const quick = [0, 1, 2, 3].map((move) => turn(move, 500));
    const turns = [...quick, turn(4, 6000), turn(5, 9000), { ...turn(6, 500), miss: 'blundered' as const }];
    assert.deepEqual(
      digestOf({ turns }).toPractise.map(({ move }) => move),
      [6, 5],
    );
    assert.deepEqual(digestOf({ turns: quick }).toPractise, []);
  });
});

describe('the report on recent games', () => {
  it('has too little evidence with no games, or two', () => {
    assert.equal(reportOn([]).hasEnoughEvidence, false);
    const { hasEnoughEvidence, weaknesses } = reportFor({ slowAt: 'all-safe' }, 2);
    assert.deepEqual([hasEnoughEvidence, weaknesses], [false, []]);
  });

  it('sets the time of the latest games beside that of as many before, once there are six', () => {
    const games = (count, ...steps) =>
      Array(count).fill(digestOf(studyGame(recordingOf(WALL, [open(0, 2), ...steps]))));
    const trend = (...all) => {
      const { games, latest, earlier } = reportOn(all.flat()).time;
      return [games, latest.times.unusedFlags, earlier?.times.wastedClicks];
    };
    assert.deepEqual(trend(games(5, mark(0, 0))), [5, 5000, undefined]);
    assert.deepEqual(trend(games(3, mark(0, 0)), games(4, open(0, 2))), [3, 3000, 3000]);
    assert.deepEqual(trend(games(20, mark(0, 0)), games(50, open(0, 2))), [20, 20_000, 20_000]);
  });

  it('names nothing for an even player', () => {
    const { hasEnoughEvidence, weaknesses } = reportFor({}, 15);
    assert.deepEqual([hasEnoughEvidence, weaknesses], [true, []]);
  });

  it('names the skill that a player is slow at, and by how much', () => {
    const { weaknesses, skills } = reportFor({ slowAt: 'reduction' }, 15);
    assert.deepEqual(weaknesses, [{ skill: 'reduction', kind: 'slow' }]);
    const { time, usualTime } = skills.find(({ skill }) => skill === 'reduction')!;
    assert.ok(Math.abs(usualTime! - 1000) < 100 && time! > 2.5 * usualTime!, `${time} and ${usualTime}`);
  });

  it('names the skill that a player guesses instead of using', () => {
    const { weaknesses, avoidableLosses, losses } = reportFor({ guessesAt: 'one-one' }, 20);
    assert.deepEqual(weaknesses, [{ skill: 'one-one', kind: 'missed' }]);
    assert.ok(avoidableLosses > 0 && avoidableLosses <= losses && losses <= 10);
  });
});
