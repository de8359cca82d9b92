import assert from 'node:assert/strict';
import fc from 'fast-check';
import { leadAt, shareSolvedBy } from '../../../src/engine/protocol/timeline';
import { measure } from '../../../src/engine/records/metrics';
import { paceOf } from '../../../src/engine/review/pace';
import { open, recordingOf } from '../../support/pictures';
import { anyRecording } from '../formats/arbitraries';
import { ONE_TWO_ONE } from './boards';

describe("a game's pace", () => {
  it('is the share of the 3BV that was solved, against the clock', () => {
    const pace = paceOf(recordingOf(ONE_TWO_ONE, [open(0, 0), open(0, 0), open(3, 1), open(4, 1)]));
    assert.deepEqual(pace, { threeBV: 4, solvedAt: [0, 2000] });
    assert.deepEqual(
      [-1, 0, 1999, 2000, 9000].map((ms) => shareSolvedBy(pace, ms)),
      [0, 0.25, 0.25, 0.5, 0.5],
    );
  });

  it('is compared with that of another board at the same share', () => {
    const pace = { threeBV: 4, solvedAt: [500, 1000, 6000, 9000] };
    const best = { threeBV: 6, solvedAt: [0, 1500, 3000, 4000, 5000, 7000] };
    assert.deepEqual(
      [0, 500, 5999, 6000, 9000].map((ms) => leadAt(pace, best, ms)),
      [0, 1000, 2000, -1000, -2000],
    );
  });

  it('agrees with the solved 3BV of any game', () => {
    fc.assert(
      fc.property(anyRecording, (recording) => {
        const { threeBV, solvedThreeBV } = measure(recording);
        assert.equal(shareSolvedBy(paceOf(recording), recording.duration), solvedThreeBV / threeBV);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
