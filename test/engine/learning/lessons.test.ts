import assert from 'node:assert/strict';
import { LESSONS, setUp } from '../../../src/engine/learning/lessons';
import type { Game } from '../../../src/engine/rules/game';
import { COVERED, isOpen } from '../../../src/engine/core/face';
import { LESSON_IDS, SKILLS, type Task } from '../../../src/engine/protocol/learning';
import { mineProbabilities } from '../../../src/engine/solver/probability';
import { draw } from '../../support/pictures';
import { follows } from '../solver/checker';
import { boardOf, hasProvenFlags, skillOf } from './checker';

const positionOf = ({ size, faces }: Game) => ({ ...size, faces });
const seen = (game: Game) => boardOf(draw(game), game.size.mines);

/** The numbers that a task points at must be all that it takes. */
function doGuided(
  game: Game,
  { goal, cells = [], circled = [], squared = [] }: Task,
  usesMineCount: boolean,
) {
  const clues = [...circled, ...squared];
  const flags = new Map(
    [...seen(game).seen.entries()].flatMap(([cell, symbol]) => (symbol === 'F' ? [[cell, 1] as const] : [])),
  );
  assert.ok(clues.every((clue) => isOpen(game.faces[clue])));
  for (const cell of cells) {
    const click = { kind: goal === 'flag' ? 'flag' : 'open', cell } as const;
    const claims = goal === 'chord' ? game.targetsOf(click) : [cell];
    assert.ok(claims.length >= (goal === 'chord' ? 2 : 1));
    for (const claim of game.start === undefined ? [] : claims)
      assert.ok(follows(positionOf(game), { clues, usesMineCount }, [claim, Number(goal === 'flag')], flags));
    assert.ok(game.play(click).changed.length > 0);
    assert.equal(game.status, 'playing');
  }
}

function clearByLogic(game: Game, hardest: number) {
  while (game.status === 'playing') {
    assert.ok(SKILLS.indexOf(skillOf(seen(game))) <= hardest, draw(game).join(' '));
    const chances = mineProbabilities(positionOf(game));
    const certain = [...chances.keys()].filter(
      (cell) => game.faces[cell] === COVERED && chances[cell] % 1 === 0,
    );
    const cell = certain.find((other) => chances[other] === 1) ?? certain[0];
    game.play({ kind: chances[cell] === 1 ? 'flag' : 'open', cell });
  }
  assert.equal(game.status, 'won');
}

describe('the lessons', () => {
  for (const lesson of LESSON_IDS) {
    LESSONS[lesson].forEach((board, page) => {
      it(`${lesson}, board ${page + 1}, is a real position that forces its idea`, () => {
        const game = setUp(board);
        assert.deepEqual(
          draw(game),
          board.rows.map((row) => row.replaceAll('*', '#')),
        );
        assert.ok(hasProvenFlags(seen(game)));
        if (lesson !== 'start') assert.equal(skillOf(seen(game)), lesson);
        for (const task of board.tasks) {
          if (task.goal === 'clear')
            clearByLogic(
              game,
              Math.max(
                1,
                SKILLS.findIndex((skill) => skill === lesson),
              ),
            );
          else doGuided(game, task, lesson === 'count');
        }
      });
    });
  }
});
