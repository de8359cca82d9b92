import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hint, mineProbabilities, parsePosition } from '../../src/engine';
import { judgeGuess } from '../../src/engine/solver/guess/judge';
import { assertSound } from '../engine/solver/checker';
import { readImpossible, readPositions } from '../engine/solver/reference';

const folder = process.env.REFERENCE_FOLDER;
if (!folder) throw new Error('Set REFERENCE_FOLDER to the folder of reference data.');

describe('the solver, on the reference positions', () => {
  for (const { id, rows, mines, probabilities } of readPositions(folder)) {
    it(`has the odds of ${id}, and a sound hint`, () => {
      const position = parsePosition(rows, mines);
      const chances = mineProbabilities(position);
      assert.equal(chances.length, probabilities.length);
      probabilities.forEach((expected, cell) => {
        const chance = chances[cell];
        if (expected === null || expected === 0 || expected === 1) assert.equal(chance, expected ?? NaN);
        else assert.ok(chance > 0 && chance < 1 && Math.abs(chance - expected) <= 1e-9, `Cell ${cell}`);
      });

      if (probabilities.every((chance) => chance === null || chance === 1))
        return assert.throws(() => hint(position), { code: 'nothing-to-open' });
      const found = hint(position);
      assert.equal(found.kind, probabilities.includes(0) ? 'safe' : 'guess');
      assert.equal(found.risk, chances[found.cell]);
      if (found.kind === 'safe') assertSound(position, found, 0);
    });
  }

  it('calls none of the equally good guesses poor, and hints at the safest of them', () => {
    const { rows, mines, bestCells } = JSON.parse(
      readFileSync(join(folder, 'solver', 'equal-best-guess.json'), 'utf8'),
    );
    const position = parsePosition(rows, mines);
    const guesses = bestCells.map((cell) => judgeGuess(position, cell));
    for (const { verdict } of guesses) assert.match(verdict, /forced|unavoidable/);
    const { cell, risk } = hint(position);
    assert.ok(bestCells.includes(cell));
    assert.ok(risk < Math.min(...guesses.map((guess) => guess.risk)) + 1e-9);
  });

  for (const { id, rows, mines, why } of readImpossible(folder)) {
    it(`refuses ${id}: ${why}`, () => {
      const error = { code: 'impossible-position', message: /impossible/ };
      assert.throws(() => mineProbabilities(parsePosition(rows, mines)), error);
      assert.throws(() => hint(parsePosition(rows, mines)), error);
    });
  }
});
