import assert from 'node:assert/strict';
import fc from 'fast-check';
import { gameAfter, replay } from '../../../src/engine/rules/recording';
import { ReplayBoard, countUpTo, type Timeline } from '../../../src/engine/protocol/timeline';
import { timelineOf } from '../../../src/engine/review/timeline';
import { assertBoard, mark, open, recordingOf } from '../../support/pictures';
import { anyRecording } from '../formats/arbitraries';

const RECORDING = recordingOf(
  `. . . * .
   . . . . *`,
  [open(0, 0), mark(4, 0), mark(3, 0)],
);

function frameAt(timeline: Timeline, movesMade: number, board = new ReplayBoard(timeline)) {
  board.seek(movesMade);
  return { faces: board.faces, counter: board.counter, status: board.status };
}

describe('the timeline', () => {
  it('counts the moves made by a time', () => {
    const times = timelineOf(RECORDING).moves.map(({ at }) => at);
    const counts = [-1, 0, 999, 1000, 2000, 9000].map((ms) => countUpTo(times, ms));
    assert.deepEqual(counts, [0, 1, 1, 2, 3, 3]);
  });

  it('shows a loss on time at the end', () => {
    const timeline = timelineOf({ ...RECORDING, duration: 999_000 });
    assert.deepEqual(
      [0, 2, 3].map((made) => frameAt(timeline, made).status),
      ['ready', 'playing', 'lost'],
    );
    assertBoard(
      { ...frameAt(timeline, 3), size: timeline.size },
      `0 0 1 F W
       0 0 1 # *`,
    );
  });

  it('is right after any seeks, forwards and back, and names each cell that changed', () => {
    fc.assert(
      fc.property(anyRecording, fc.array(fc.nat()), (recording, seeks) => {
        const timeline = timelineOf(recording);
        const board = new ReplayBoard(timeline);
        const drawn = board.faces.slice();
        for (const made of seeks.map((seek) => seek % (recording.moves.length + 1))) {
          for (const cell of board.seek(made)) drawn[cell] = board.faceAt(cell);
          assert.deepEqual({ ...frameAt(timeline, made, board), faces: drawn }, frameAt(timeline, made));
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('shows what the game showed after each move, even after a trip through JSON', () => {
    fc.assert(
      fc.property(anyRecording, (recording) => {
        const timeline: Timeline = JSON.parse(JSON.stringify(timelineOf(recording)));
        const game = gameAfter(recording, 0);
        const assertShows = (made: number, { faces, counter, status } = game) =>
          assert.deepEqual(frameAt(timeline, made), { faces, counter, status });
        recording.moves.forEach((move, index) => {
          assertShows(index);
          game.play(move);
        });
        assertShows(recording.moves.length, replay(recording));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
