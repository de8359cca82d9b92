import assert from 'node:assert/strict';
import { hint, parsePosition } from '../../src/engine';
import { COVERED } from '../../src/engine/shared/face';
import { cellLabel, neighbourReadout } from '../../src/webview/words/cells';
import { percent } from '../../src/webview/words/format';
import { hintHeadline, lossHeadline, stepSentence, wrongFlagNote } from '../../src/webview/words/proofs';

function explain(rows: string[], mines: number) {
  const position = parsePosition(rows, mines);
  const board = { grid: position, faceAt: (cell) => position.faces[cell] };
  const found = hint(position);
  return [
    wrongFlagNote(board, found.wrongFlags),
    hintHeadline(board, found, 'answer'),
    ...found.steps.map((step) => stepSentence(board, step)),
  ].filter(Boolean);
}

describe('a hint in words', () => {
  it('gives a chain of single numbers', () => {
    assert.deepEqual(explain(['1#1#', '111#'], 1).slice(1), [
      'This 1 has only one cell left for its mine.',
      'This 1 already touches its mine, so the others are safe.',
    ]);
  });

  it('builds on a right flag, and points out a wrong one', () => {
    assert.deepEqual(explain(['1F1#', '111#'], 1).slice(1), [
      'This 1 already touches its mine, so the others are safe.',
    ]);
    assert.equal(
      explain(['1#1F', '111#'], 1)[0],
      'Your flag at row 1, column 4 is wrong: that cell is provably safe.',
    );
  });

  it('names a 1-1', () => {
    assert.deepEqual(explain(['####', '####', '11##'], 3).slice(1), [
      '1-1 pattern. This 1 must have 1 mine in the cells that it shares with the other 1. That completes the other 1, so its other cells are safe.',
    ]);
  });

  it('says when only the total settles a cell', () => {
    assert.match(explain(['1##', '###'], 1).at(-1), /^Count the mines that are left/);
  });

  it('says so when nothing is safe, with the risk', () => {
    assert.match(
      explain(['##', '11'], 1)[0],
      /^No cell is certainly safe\. The best guess is row 1, column \d, with a 50% risk\.$/,
    );
  });

  it('does not blame a guess that was forced', () => {
    const loss = { kind: 'forced', cell: 0, risk: 0.5, best: { cell: 0, risk: 0.5 } };
    assert.equal(
      lossHeadline({ grid: { width: 2, height: 2 } }, loss),
      'A guess was forced, and yours was as safe as the best: a 50% risk.',
    );
  });

  it('never rounds a doubt to a certainty', () => {
    assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ['0%', '<1%', '50%', '>99%', '100%']);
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
