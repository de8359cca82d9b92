import assert from 'node:assert/strict';
import { Ladder } from '../../../src/engine/learning/ladder';
import { dealPuzzle } from '../../../src/engine/learning/puzzles';
import { positionAt } from '../../../src/engine/review/review';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { LEVELS, SKILLS, type Level, type Skill } from '../../../src/engine/protocol/learning';
import { generateNoGuess } from '../../../src/engine/solver/generate';
import { parsePosition, type Position } from '../../../src/engine/solver/position';
import { withWorkspace } from '../../../src/engine/solver/workspace';
import { draw } from '../../support/pictures';
import { boardOf, hasProvenFlags, isPossible, levelOf, skillOf, varietyOf } from './checker';
import { gameBy } from './players';

const onLadder = <Result>(position: Position, job: (ladder: Ladder) => Result) =>
  withWorkspace(undefined, (work) => job(new Ladder(work).load(position)));
const needs = (position: Position) => onLadder(position, (ladder) => ladder.lowestRung().skill);

describe('the ladder', () => {
  const cases: [Skill, string, number][] = [
    ['all-mines', '##### 22111 00000', 3],
    ['all-safe', 'FF### 22111 00000', 3],
    ['one-one', '#### 1111 0000', 2],
    ['one-two', '##### 1222# 0001#', 3],
    ['reduction', '01FF# 0123# 0001#', 3],
    ['group', '##### 12### 01###', 3],
    ['count', '002F# 002F# 0012#', 3],
    ['guess', '###### #1##4# ######', 5],
  ];
  for (const [skill, rows, mines] of cases)
    it(`finds that ${rows} needs ${skill}`, () =>
      assert.equal(needs(parsePosition(rows.split(' '), mines)), skill));

  it('takes no mine left, or only mines left, as a single', () => {
    assert.equal(needs(parsePosition(['1F##'], 1)), 'all-safe');
    assert.equal(needs(parsePosition(['1F##'], 3)), 'all-mines');
  });

  it('passes over a mine that leads nowhere, unless that mine is the move', () => {
    const unflagged = parsePosition(['01###', '0123#', '0001#'], 3);
    assert.equal(needs(unflagged), 'all-mines');
    assert.equal(
      onLadder(unflagged, (ladder) => ladder.wayForward().skill),
      'reduction',
    );
    assert.equal(
      onLadder(unflagged, (ladder) => ladder.wayForward(2).skill),
      'all-mines',
    );
  });

  it('agrees with the checker on every position of whole games', () => {
    const seen = new Set<Skill>();
    for (let seed = 0; seed < 60; seed++) {
      const game = gameBy({}, { width: 7, height: 6, mines: 9 }, seed);
      for (let move = 1; move < game.moves.length; move++) {
        const position = positionAt(game, move);
        const rows = draw({ faces: position.faces, size: position });
        assert.equal(needs(position), skillOf(boardOf(rows, position.mines)), rows.join(' '));
        seen.add(needs(position));
      }
    }
    assert.equal(seen.size, SKILLS.length);
  });
});

describe('dealPuzzle', () => {
  for (const skill of SKILLS) {
    it(`deals ${skill} puzzles that the checker confirms`, () => {
      const puzzles = [...Array(10).keys()].map((seed) => dealPuzzle(skill, seed));
      for (const { rows, mines } of puzzles) {
        const board = boardOf(rows, mines);
        assert.ok(isPossible(board) && hasProvenFlags(board), rows.join(' '));
        assert.equal(skillOf(board), skill, rows.join(' '));
      }
      assert.equal(new Set(puzzles.map(({ rows }) => rows.join())).size, puzzles.length);
      assert.deepEqual(dealPuzzle(skill, 3), puzzles[3]);
    });
  }

  // These two have the fewest forms. The benchmark counts every skill's.
  for (const skill of ['one-one', 'group'] as const) {
    it(`deals at least 170 different ${skill} puzzles in 200, and none above 3%`, () => {
      const { different, commonest } = varietyOf(
        [...Array(200).keys()].map((seed) => dealPuzzle(skill, seed)),
      );
      assert.ok(different >= 170 && commonest <= 6, `${different} different, one ${commonest} times`);
    }).timeout(60_000);
  }

  it('refuses an unknown skill, and a seed that is no whole number', () => {
    assert.throws(() => dealPuzzle('luck' as Skill, 1), { code: 'bad-skill', message: /"luck".*one-two/ });
    assert.throws(() => dealPuzzle('guess', 0.5), { code: 'bad-seed' });
  });
});

describe('levels', () => {
  for (const level of LEVELS) {
    it(`deals ${level} boards that the checker confirms, by drawing and by repair`, () => {
      for (const size of [PRESETS.easy, PRESETS.medium, { width: 12, height: 12, mines: 50 }])
        for (const seed of [0, 40, 77])
          assert.equal(levelOf(generateNoGuess(size, seed, seed, { level }), seed), level);
    });
  }

  it('gives the same board for "any" as for no level', () => {
    assert.deepEqual(
      generateNoGuess(PRESETS.hard, 7, 7, { level: 'any' }),
      generateNoGuess(PRESETS.hard, 7, 7),
    );
  });

  it("says so where a size can't have the level, and deals no other", () => {
    const deal = () =>
      generateNoGuess({ width: 4, height: 4, mines: 1 }, 0, 1, { level: 'deep', steps: 1e6 });
    assert.throws(deal, { code: 'level-not-found', message: /4×4/ });
    assert.throws(() => generateNoGuess(PRESETS.easy, 0, 1, { level: 'hard' as Level }), {
      code: 'bad-level',
    });
  });
});
