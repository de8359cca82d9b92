import assert from 'node:assert/strict';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { COVERED, FLAG } from '../../../src/engine/core/face';
import { distance, neighbours } from '../../../src/engine/core/grid';
import { markAnswer } from '../../../src/engine/learning/answers';
import { ownPuzzle } from '../../../src/engine/learning/ownPuzzle';
import { digestOf } from '../../../src/engine/learning/report';
import { feedbackAt } from '../../../src/engine/learning/spot';
import { studyGame } from '../../../src/engine/learning/study';
import { mineProbabilities } from '../../../src/engine/solver/probability';
import { follows } from '../solver/checker';
import { gameBy } from './players';

function missesOnHard() {
  return (['one-one', 'one-two', 'reduction', 'guess'] as const).flatMap((guessesAt, first) =>
    [first, first + 4, first + 8].flatMap((seed) => {
      const game = gameBy({ guessesAt }, PRESETS.hard, seed);
      return digestOf(studyGame(game)).toPractise.map(({ move }) => ownPuzzle(game, move));
    }),
  );
}

describe("a position from the player's own game", () => {
  let made: ReturnType<typeof missesOnHard> | undefined;
  const puzzles = () => (made ??= missesOnHard());

  it('is a small part of a Hard board', () => {
    const sizes = puzzles()
      .map(({ spot }) => spot!.cells.length)
      .sort((a, b) => a - b);
    assert.ok(sizes.length >= 15 && sizes[sizes.length >> 1] <= 64 && sizes.at(-1)! <= 240, sizes.join());
  });

  it('shows all that its solution needs', () => {
    for (const { skill, position, spot } of puzzles()) {
      const marked = markAnswer(position, spot!.solution);
      const shown = feedbackAt(spot!, marked);
      assert.ok(marked.kind === 'right' && shown.kind === 'right');
      assert.equal(spot!.cells[shown.finding.cell], spot!.solution.cell);
      if (skill === 'guess') continue;
      assert.ok('proof' in marked.finding && 'proof' in shown.finding);
      const { proof, cell, kind } = marked.finding;
      assert.ok(follows(position, proof, [cell, Number(kind === 'mine')], new Map()));
      assert.ok(
        proof.clues
          .flatMap((clue) => neighbours(position, clue))
          .every((other) => spot!.cells.includes(other)),
      );
      assert.equal(shown.finding.proof.steps.length, proof.steps.length);
    }
  });

  it('takes no provable move away from its spot, and flags only proven mines', () => {
    let asides = 0;
    for (const { skill, position, spot } of puzzles()) {
      const chances = mineProbabilities(position);
      assert.ok(position.faces.every((face, cell) => face !== FLAG || chances[cell] === 1));
      const certain = spot!.cells.filter(
        (cell) => position.faces[cell] === COVERED && chances[cell] % 1 === 0,
      );
      if (skill === 'guess') assert.deepEqual(certain, []);
      for (const cell of certain) {
        const { kind } = feedbackAt(
          spot!,
          markAnswer(position, { kind: chances[cell] ? 'flag' : 'open', cell }),
        );
        if (kind === 'aside') asides++;
        else assert.ok(spot!.clues.some((clue) => distance(position, clue, cell) === 1));
      }
    }
    assert.ok(asides > 0);
  });
});
