import assert from 'node:assert/strict';
import { parsePosition } from '../../src/engine';
import { COVERED } from '../../src/engine/core/face';
import { CERTAIN_MINE } from '../../src/engine/protocol/panelState';
import { jobsWith } from '../../src/extension/worker/jobs';
import { cellLabel, neighbourReadout } from '../../src/webview/board/cellWords';
import { percent } from '../../src/webview/board/percent';

describe('a risk in words', () => {
  it('never rounds a doubt to a certainty', () => {
    assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ['0%', '<1%', '50%', '>99%', '100%']);
  });

  it('is rounded once on its way from the solver to the board', () => {
    const rows = Array(11).fill('#'.repeat(12));
    const shown = (mines) => percent(jobsWith({}).odds(parsePosition(rows, mines)).chances[0] / CERTAIN_MINE);
    // 27 mines in 132 cells are 20.45%.
    assert.equal(shown(27), '20%');
    for (let mines = 0; mines <= 132; mines++)
      assert.equal(shown(mines), percent(mines / 132), `${mines} mines`);
  });
});

describe('a cell in words', () => {
  it('says its value, its odds, then its place', () => {
    assert.equal(
      cellLabel({ width: 9, height: 9 }, 13, { face: COVERED, chance: 125 }),
      'covered, 13% chance of a mine, row 2, column 5',
    );
  });

  it('reads the neighbours that there are', () => {
    const { faces } = parsePosition(['1F', '1?'], 1);
    const readout = neighbourReadout({
      grid: { width: 2, height: 2 },
      cursor: 0,
      lookOf: (cell) => ({ face: faces[cell] }),
    });
    assert.equal(readout, 'Right: flag. Below: 1. Below right: question mark.');
  });
});
