import assert from 'node:assert/strict';
import { LESSONS } from '../../src/engine/learning/lessons';
import { neighbours } from '../../src/engine/core/grid';
import { LESSON_IDS, SKILLS } from '../../src/engine/protocol/learning';
import type { SkillReport } from '../../src/engine/protocol/skills';
import { parsePosition } from '../../src/engine/solver/position';
import { mineProbabilities } from '../../src/engine/solver/probability';
import { PICTURES } from '../../src/webview/explain/pictures';
import { lessonWords, reportText } from '../../src/webview/explain/skillWords';
import { follows } from '../engine/solver/checker';

describe('the pictures of Learn and How to Play', () => {
  for (const [name, { rows, mines, clues }] of Object.entries(PICTURES)) {
    it(`${name} is a real position, and its lit numbers prove what it shows`, () => {
      const position = parsePosition(rows.replace(/[smg]/g, '#').split(' '), mines);
      const symbols = [...rows.replaceAll(' ', '')];
      const chances = mineProbabilities(position);
      const flags = new Map(symbols.flatMap((symbol, cell) => (symbol === 'F' ? [[cell, 1] as const] : [])));
      const premise = { clues, usesMineCount: name === 'count' };
      symbols.forEach((symbol, cell) => {
        if (symbol === 'F') assert.equal(chances[cell], 1);
        if (symbol === 'g') assert.equal(chances[cell], Math.min(...chances.filter((chance) => chance >= 0)));
        if (symbol === 's' || symbol === 'm')
          assert.ok(follows(position, premise, [cell, Number(symbol === 'm')], flags), `cell ${cell}`);
        // A blank opens all its neighbours, so it never touches a covered cell.
        if (symbol === '0') assert.ok(neighbours(position, cell).every((other) => /\d/.test(symbols[other])));
      });
    });
  }
});

describe('the words of Learn', () => {
  it('give each task of a lesson its sentences, which point only at numbers that it lights', () => {
    for (const lesson of LESSON_IDS) {
      const tasks = LESSONS[lesson].flatMap((board) => board.tasks);
      const pointedAt = lessonWords(lesson).map((words) =>
        ['{0}', '{1}'].map((hole) => words.join().includes(hole)),
      );
      assert.deepEqual(
        pointedAt,
        tasks.map(({ circled, squared }) => [!!circled, !!squared]),
        lesson,
      );
    }
  });

  it('say what costs most in a sentence or two, or that the evidence is too little', () => {
    const evidence = { needed: 20, time: 5100, usualTime: 900, guessed: 3, blundered: 1, asked: 2 };
    const skills = SKILLS.map((skill) => ({ skill, ...evidence }));
    const said = (changes: Partial<SkillReport>) =>
      reportText({
        games: 12,
        hasEnoughEvidence: true,
        losses: 0,
        avoidableLosses: 0,
        skills,
        weaknesses: [],
        ...changes,
      });
    assert.equal(
      said({ losses: 10, avoidableLosses: 6, weaknesses: [{ skill: 'reduction', kind: 'slow' }] }),
      '6 of your last 10 losses were avoidable. Reductions cost you about 4 s each.',
    );
    assert.equal(
      said({ weaknesses: [{ skill: 'one-two', kind: 'missed' }] }),
      '1-2 patterns tripped you up 6 times out of 20.',
    );
    assert.equal(said({ losses: 1 }), 'Your last loss was bad luck. No skill stands out as a weak one.');
    assert.match(said({ hasEnoughEvidence: false }), /^There is too little evidence/);
  });
});
