import assert from 'node:assert/strict';
import { COVERED, FLAG, QUESTION } from '../../../src/engine/core/face';
import { parsePosition } from '../../../src/engine/solver/position';
import { odds } from '../../../src/engine/solver/probability';

describe('parsePosition', () => {
  it('reads numbers and marks', () => {
    const faces = Uint8Array.of(0, 8, COVERED, FLAG, QUESTION, 1);
    assert.deepEqual(parsePosition(['08#', 'F?1'], 2), { width: 3, height: 2, mines: 2, faces });
  });

  it('reads a single row or column', () => {
    assert.equal(parsePosition(['1#'], 1).height, 1);
    assert.equal(parsePosition(['1', '#'], 1).width, 1);
  });

  const refusals: [string, string[], number, RegExp][] = [
    ['no rows', [], 0, /from 1 to 200 cells, not 0×0/],
    ['too long a row', ['#'.repeat(201)], 0, /not 201×1/],
    ['ragged rows', ['##', '###'], 1, /Row 2 has 3 cells, but the first row has 2/],
    ['an unknown character', ['##', '#💣'], 1, /Row 2, column 2 holds "💣"/],
    ['a 9', ['9#'], 1, /holds "9"/],
    ['a negative total', ['##'], -1, /whole number from 0 up, not -1/],
    ['a fractional total', ['##'], 0.5, /not 0.5/],
  ];
  for (const [name, rows, mines, message] of refusals)
    it(`refuses ${name}`, () =>
      assert.throws(() => parsePosition(rows, mines), { code: 'bad-position', message }));

  it('is not the only guard: the solver refuses faces that do not fill the board', () => {
    assert.throws(() => odds({ width: 2, height: 2, mines: 1, faces: new Uint8Array(3) }), {
      code: 'bad-position',
    });
  });
});
