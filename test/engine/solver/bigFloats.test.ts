import assert from 'node:assert/strict';
import { BigFloats } from '../../../src/engine/solver/count/bigFloats';

describe('BigFloats', () => {
  it('never rounds a share to 0 or 1', () => {
    const floats = new BigFloats();
    const vast = floats.pushBinomials(40_000, 20_000, 1);
    const one = floats.pushBinomials(40_000, 0, 1);
    const zero = floats.push(1);
    assert.ok(floats.share(one, vast) > 0 && floats.share(vast, one) < 1);
    assert.deepEqual([floats.share(zero, one), floats.share(one, zero)], [0, 1]);
  });

  it('keeps its precision up a row of binomials and down again', () => {
    const floats = new BigFloats();
    const row = floats.pushBinomials(5000, 5000, 5001);
    const sum = floats.push(1);
    for (let place = 0; place <= 5000; place++) floats.addMultiples(sum, row + place, 1, 1);
    assert.ok(Math.abs(floats.log(sum) - 5000 * Math.LN2) < 1e-10);
    assert.ok(Math.abs(floats.log(row)) < 1e-10);
  });
});
