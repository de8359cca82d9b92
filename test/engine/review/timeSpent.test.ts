import assert from 'node:assert/strict';
import fc from 'fast-check';
import { timeSpent } from '../../../src/engine';
import { writeGameFile } from '../../../src/engine/formats/minesweeperFile';
import { measure } from '../../../src/engine/records/metrics';
import { divideTime } from '../../../src/engine/review/timeSpent';
import { chord, mark, open, recordingOf } from '../../support/pictures';
import { anyRecording } from '../formats/arbitraries';
import { ONE_TWO_ONE } from './boards';

const partsOf = (steps, rules = {}) =>
  divideTime(recordingOf(ONE_TWO_ONE, [open(0, 0), ...steps], rules))
    .moments.slice(1)
    .map(({ kind }) => kind);

/** Each step comes after its pause, in milliseconds. */
function timed(steps, pauses, afterLast = 0) {
  const recording = recordingOf(ONE_TWO_ONE, steps);
  let at = 0;
  const moves = recording.moves.map((move, index) => ({ ...move, at: (at += pauses[index]) }));
  return { ...recording, moves, duration: at + afterLast };
}

describe('where the time went', () => {
  it('counts a flag as playing only if a later chord beside it opens a cell', () => {
    assert.deepEqual(partsOf([mark(3, 0), chord(2, 0)]), ['playing', 'playing']);
    assert.deepEqual(partsOf([mark(3, 0), open(2, 0)]), ['playing', 'playing']);
    assert.deepEqual(partsOf([mark(3, 0), mark(3, 2), chord(2, 0)]), ['playing', 'unusedFlags', 'playing']);
    assert.deepEqual(partsOf([mark(3, 0), open(3, 1), chord(2, 0)]), [
      'unusedFlags',
      'playing',
      'wastedClicks',
    ]);
  });

  it('counts a mark that was taken off as wasted, with the clicks that took it off', () => {
    const wasted = (count) => Array(count).fill('wastedClicks');
    assert.deepEqual(partsOf([mark(3, 0), mark(3, 0), mark(3, 0)]), wasted(3));
    assert.deepEqual(partsOf([mark(3, 0), open(3, 0), mark(3, 0)]), [...wasted(2), 'unusedFlags']);
    assert.deepEqual(partsOf([mark(3, 0), chord(2, 0), open(3, 0)]), [
      'wastedClicks',
      'playing',
      'wastedClicks',
    ]);
    assert.deepEqual(partsOf([mark(3, 0), open(3, 0)], { leftClickOnMark: 'ignore' }), [
      'unusedFlags',
      'wastedClicks',
    ]);
  });

  it('does not take the end of a game for a change of its flags', () => {
    assert.deepEqual(partsOf([mark(3, 1), open(3, 0), open(4, 0)]), ['unusedFlags', 'playing']);
  });

  it('does not count the right press of a two-button chord', () => {
    assert.deepEqual(partsOf([mark(3, 0), mark(2, 0), chord(2, 0)]), ['playing', 'playing']);
  });

  it('calls what a click took beyond twice the median thinking, about the way forward', () => {
    const steps = [open(0, 0), open(0, 0), open(0, 1), mark(3, 0), open(3, 1)];
    const { split } = divideTime(timed(steps, [0, 200, 400, 5000, 600], 700));
    assert.deepEqual(split.times, { thinking: 4700, wastedClicks: 600, unusedFlags: 1000, playing: 600 });
    assert.deepEqual(
      Object.entries(split.bySkill).filter(([, time]) => time > 0),
      [['one-two', 4000]],
    );
  });

  it("gives parts that add up to any game's time, and each click one part", () => {
    fc.assert(
      fc.property(anyRecording, (recording) => {
        const { times, counts } = divideTime(recording).split;
        assert.ok(Object.values(times).every((time) => time >= 0));
        const total = times.thinking + times.wastedClicks + times.unusedFlags + times.playing;
        assert.ok(Math.abs(total - recording.duration) < 1e-6, `${total} of ${recording.duration}`);
        assert.equal(counts.wastedClicks + counts.unusedFlags + counts.playing, measure(recording).clicks);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('is given in seconds for a replay file, and refused for a board file', () => {
    const file = writeGameFile(timed([open(0, 0), mark(3, 0), open(0, 0), open(3, 1)], [0, 500, 250, 4000]));
    assert.deepEqual(timeSpent(file, 'game.minesweeper'), {
      thinking: 3,
      wastedClicks: 0.25,
      unusedFlags: 0.5,
      playing: 1,
    });
    assert.throws(() => timeSpent(Uint8Array.of(5, 3, 0, 1, 0, 0), 'board.mbf'), { code: 'no-replay' });
  });
});
