import assert from 'node:assert/strict';
import fc from 'fast-check';
import { FLAG, isOpen } from '../../../src/engine/core/face';
import { neighbours } from '../../../src/engine/core/grid';
import { judgeGuess } from '../../../src/engine/solver/guess/judge';
import { hint } from '../../../src/engine/solver/hint';
import { parsePosition, type Position } from '../../../src/engine/solver/position';
import { mineProbabilities } from '../../../src/engine/solver/probability';
import { tryEveryLayout } from '../review/everyLayout';
import { smallPositions } from './bruteForce';
import { positionOf } from './games';

/** For each covered cell, in how many layouts perfect play wins after opening it. Nothing is pruned. */
function winsByCell(position: Position) {
  const { covered, layouts } = tryEveryLayout(position);
  const shown = layouts.map((mines) =>
    covered.map((cell) =>
      mines.includes(cell) ? -1 : neighbours(position, cell).filter((other) => mines.includes(other)).length,
    ),
  );
  const known = new Map<string, number>();
  const winsAfter = (fitting: number[], place: number) => {
    let wins = 0;
    for (let number = 0; number <= 8; number++) {
      const next = fitting.filter((layout) => shown[layout][place] === number);
      if (next.length === 0 || next.length === fitting.length) continue;
      const key = next.join();
      if (!known.has(key)) known.set(key, Math.max(1, ...covered.map((_, other) => winsAfter(next, other))));
      wins += known.get(key)!;
    }
    return wins;
  };
  return new Map(covered.map((cell, place) => [cell, winsAfter([...layouts.keys()], place)]));
}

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

  it('is perfect in an endgame', () => {
    const endgames = smallPositions.filter((position) => {
      const chances = mineProbabilities(position);
      const doubtful = chances.filter((chance) => chance < 1).length;
      return !chances.includes(0) && doubtful > 0 && doubtful <= 10;
    });
    const property = fc.property(endgames, (position) => {
      const wins = winsByCell(position);
      assert.equal(wins.get(hint(position).cell), Math.max(...wins.values()));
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

  it("is not given where the budget cannot tell what the hint's guess was", () => {
    const position = hardWith('2');
    assert.equal(judgeGuess(position, 1)?.verdict, 'poor');
    assert.throws(() => judgeGuess(position, 1, { steps: 1000 }), { code: 'too-tangled' });
  });

  it('names a cell that is not on the board', () => {
    assert.throws(() => judgeGuess(hardWith(), 480), { code: 'bad-cell' });
  });
});
