import assert from 'node:assert/strict';
import { Tallies } from '../../../src/engine/solver/tallies';

describe('Tallies', () => {
  it('never rounds a share to 0 or 1', () => {
    const tallies = new Tallies();
    const vast = tallies.pushBinomials(40_000, 20_000, 1);
    const one = tallies.pushBinomials(40_000, 0, 1);
    const zero = tallies.push(1);
    assert.ok(tallies.share(one, vast) > 0 && tallies.share(vast, one) < 1);
    assert.deepEqual([tallies.share(zero, one), tallies.share(one, zero)], [0, 1]);
  });

  it('keeps its precision up a row of binomials and down again', () => {
    const tallies = new Tallies();
    const row = tallies.pushBinomials(5000, 5000, 5001);
    const sum = tallies.push(1);
    for (let place = 0; place <= 5000; place++) tallies.addMultiple(sum, row + place, 1);
    assert.ok(Math.abs(tallies.log(sum) - 5000 * Math.LN2) < 1e-10);
    assert.ok(Math.abs(tallies.log(row)) < 1e-10);
  });
});
