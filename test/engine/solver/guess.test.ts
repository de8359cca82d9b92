import assert from 'node:assert/strict';
import fc from 'fast-check';
import { FLAG, isOpen } from '../../../src/engine/core/face';
import { isMistake } from '../../../src/engine/protocol/analysis';
import { drawLayout } from '../../../src/engine/rules/layout';
import { judgeGuess } from '../../../src/engine/solver/guess/judge';
import { hint } from '../../../src/engine/solver/hint';
import { parsePosition } from '../../../src/engine/solver/position';
import { mineProbabilities } from '../../../src/engine/solver/probability';
import { tryEveryLayout } from '../review/everyLayout';
import { smallPositions } from './bruteForce';
import { gameOn, positionOf } from './games';

/** A Hard board that is covered but for these rows at its top left. */
const hardWith = (...rows: string[]) =>
  parsePosition(
    Array.from({ length: 16 }, (_, y) => (rows[y] ?? '').padEnd(30, '#')),
    99,
  );

describe('the best guess', () => {
  it('starts in a corner, where an opening is likeliest', () => {
    const { kind, cell, risk, steps } = hint(hardWith());
    assert.deepEqual([kind, cell, steps], ['guess', 0, []]);
    assert.ok(Math.abs(risk - 99 / 480) < 1e-12);
  });

  it('avoids a flag in a 50/50', () => {
    assert.equal(hint(positionOf(1, 'F1#')).cell, 2);
  });

  it('takes an unavoidable 50/50 before a safer cell, since its number may help', () => {
    const position = parsePosition(
      ['##', '14', '02'].map((row) => row.padEnd(30, '#')),
      18,
    );
    const { cell } = hint(position);
    assert.ok(cell <= 1 && mineProbabilities(position)[29] < 0.2);
    assert.equal(judgeGuess(position, cell)?.verdict, 'unavoidable');
  });

  it('takes more risk to rule out a 50/50 that may form', () => {
    const position = hardWith('##', '14');
    assert.ok(hint(position).cell <= 1 && mineProbabilities(position)[29] < 0.21);
  });

  it('is the same whatever is flagged, and wherever the last move was', () => {
    const position = hardWith('01', '12');
    const { cell } = hint(position);
    assert.equal(hint({ ...position, faces: position.faces.with(cell, FLAG) }, { near: 479 }).cell, cell);
  });

  it('is the safest cell where the budget allows only the odds', () => {
    const position = hardWith('1');
    const lowest = Math.min(...mineProbabilities(position).filter((chance) => chance > 0));
    assert.equal(hint(position, { steps: 1000 }).risk, lowest);
  });

  it('is perfect in an endgame, and the safest among equals', () => {
    const endgames = smallPositions.filter((position) => {
      const chances = mineProbabilities(position);
      const doubtful = chances.filter((chance) => chance < 1).length;
      return !chances.includes(0) && doubtful > 0 && doubtful <= 10;
    });
    const property = fc.property(endgames, (position) => {
      const { covered, winsAfter, mostWins, riskOf } = tryEveryLayout(position);
      const best = covered.filter((cell) => winsAfter(cell) === mostWins());
      const { cell } = hint(position);
      assert.ok(best.includes(cell));
      assert.equal(riskOf(cell), Math.min(...best.map((other) => riskOf(other))));
    });
    fc.assert(property, { seed: 6, numRuns: 150 });
  });
});

describe('the verdict on a guess', () => {
  it('is what trying every layout gives, for every cell', () => {
    const verdicts = new Set<string | undefined>();
    const tiny = smallPositions.filter(({ faces }) => faces.filter((face) => !isOpen(face)).length <= 11);
    const property = fc.property(tiny, (position) => {
      const { covered, verdictOn } = tryEveryLayout(position);
      for (const cell of covered) {
        const verdict = judgeGuess(position, cell)?.verdict;
        verdicts.add(verdict);
        assert.equal(verdict, verdictOn(cell));
      }
    });
    fc.assert(property, { seed: 7, numRuns: 400 });
    assert.equal(verdicts.size, 6);
  });

  it("is never a mistake for a move that wins as often as the hint's, by exhaustive search", () => {
    const seen = { bold: 0, harmless: 0, mistakes: 0 };
    for (let seed = 0; seed < 400; seed++) {
      const { game, position } = gameOn(drawLayout({ width: 5, height: 4, mines: 5 }, 0, 'opening', seed));
      game.play({ kind: 'open', cell: 0 });
      while (game.status === 'playing') {
        const hinted = hint(position);
        if (position.faces.filter((face) => !isOpen(face)).length <= 12) {
          const { covered, winsAfter } = tryEveryLayout(position);
          for (const cell of covered) {
            const guess = judgeGuess(position, cell);
            if (!guess) continue;
            const isAsGood = winsAfter(cell) >= winsAfter(hinted.cell);
            const isBlamed = isMistake(guess.verdict, guess.harmless);
            assert.ok(!(isAsGood && isBlamed), `seed ${seed}, cell ${cell}`);
            if (guess.harmless) assert.ok(isAsGood, `seed ${seed}, cell ${cell}`);
            if (isBlamed) seen.mistakes++;
            else if (guess.harmless) seen.harmless++;
            else if (guess.verdict === 'forced' && guess.risk > hinted.risk + 0.1) seen.bold++;
          }
        }
        game.play({ kind: 'open', cell: hinted.cell });
      }
    }
    assert.ok(
      Object.values(seen).every((count) => count > 20),
      JSON.stringify(seen),
    );
  });

  it("is not given where the budget cannot tell what the hint's guess was", () => {
    const position = hardWith('2');
    assert.equal(judgeGuess(position, 1)?.verdict, 'poor');
    assert.throws(() => judgeGuess(position, 1, { steps: 1000 }), { code: 'too-tangled' });
  });

  it('names a cell that is not on the board', () => {
    assert.throws(() => judgeGuess(hardWith(), 480), { code: 'bad-cell' });
  });
});
