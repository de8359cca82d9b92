import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hint, mineProbabilities, parsePosition } from '../../src/engine';
import { prove } from '../../src/engine/solver/hint';
import { clueLights, combine } from '../../src/webview/board/lights';
import { explainGuess, explainHint, explainLoss, explainProof } from '../../src/webview/explain/explainProof';
import { ownCells, reasonsOf } from '../../src/webview/explain/reasons';
import { spokenText } from '../../src/webview/explain/phrases';
import { smallPositions } from '../engine/solver/bruteForce';

const boardOf = (position) => ({ grid: position, faceAt: (cell) => position.faces[cell] });
const PICTURES = { target: '✓', safe: '✓', deduced: '*', guess: '?', wrong: '!', both: 'XX', circle: '//' };

/** As the eye gets it: (2) is a circled number, [2] a boxed one, and (2>1) one that has become a 1. */
function seen(text = []) {
  const picture = ({ face, light, shape, shade, lacks = face }) => {
    const figure = lacks === face ? face : `${face}>${lacks}`;
    return light !== 'clue' ? PICTURES[light ?? shade] : shape === 'square' ? `[${figure}]` : `(${figure})`;
  };
  const parts = text.map((part) => (typeof part === 'string' ? part : part.look ? picture(part.look) : ''));
  return parts.join('').replaceAll('\u00a0', ' ');
}

function explain(rows: string[], mines: number, stage: 'area' | 'answer' = 'answer') {
  const position = parsePosition(rows, mines);
  const explanation = explainHint(boardOf(position), hint(position), stage);
  return { ...explanation, position, lines: explanation.slides?.map(({ text }) => seen(text)) };
}

describe('a hint in words', () => {
  it('first shows only where to look', () => {
    const { headline, lights } = explain(['####', '####', '11##'], 3, 'area');
    assert.equal(seen(headline), 'Look at (1) and [1]. Ask again for the answer.');
    assert.deepEqual(Object.fromEntries([...lights].map(([cell, lit]) => [cell, lit.shape ?? lit.shade])), {
      4: 'both',
      5: 'both',
      6: 'square',
      8: 'circle',
      9: 'square',
      10: 'square',
    });
  });

  it('keeps the shape of each number through a chain', () => {
    const { headline, lines, slides } = explain(['1#1#', '111#'], 1);
    const last = [...slides[1].lights.values()];
    assert.deepEqual(last[0], { light: 'clue', shape: 'square', lacks: 1 });
    assert.ok(last.some(({ light }) => light === 'deduced'));
    assert.equal(seen(headline), 'This cell ✓ is safe.');
    assert.deepEqual(lines, [
      '(1) needs 1 mine, and touches only one cell that could hold it. So that cell is a mine *.',
      '[1] already touches its one mine *. So its other cells are safe ✓.',
    ]);
  });

  it('builds on a right flag, and points out a wrong one', () => {
    assert.equal(explain(['1F1#', '111#'], 1).lines.length, 1);
    const { warning, lights } = explain(['1#1F', '111#'], 1, 'area');
    assert.deepEqual(
      [seen(warning), lights.get(3).light],
      ['This flag ! is wrong: there is no mine under it.', 'wrong'],
    );
  });

  it('says why a flag that is not proven is not counted', () => {
    assert.match(explain(['####', 'F###', '11##'], 3).lines[0], /A flag with stripes is not proven/);
  });

  it('names a pattern only once it has been explained', () => {
    assert.deepEqual(explain(['####', '####', '11##'], 3).lines, [
      '(1) must have 1 mine in these cells XX, and [1] touches them all.',
      '[1] needs 1 mine, and gets that from the shared cells XX. So its other cells are safe ✓. Players call this a 1-1.',
    ]);
  });

  it('shows a 2 becoming a 1 once its known mine is taken off', () => {
    const { lines, slides } = explain(['#####', '##1##', '#2211', '#F200', '#F200'], 5);
    assert.deepEqual(lines.slice(0, 2), [
      '(2) already touches 1 mine *, so it needs only 1 more. It now reads (2>1).',
      '(2>1) must have 1 more mine in these cells XX, and [1] touches them all.',
    ]);
    assert.deepEqual(slides[0].lights.get(12), { light: 'clue', shape: 'circle', lacks: 1 });
  });

  it('gives places to the ear alone, and each once', () => {
    const { position, slides } = explain(['####', '####', '11##'], 3);
    assert.equal(
      spokenText(position, slides[0].text),
      'the circled 1 (row 3, column 1) must have 1 mine in these cells (row 2, column 1; row 2, column 2), and the boxed 1 (row 3, column 2) touches them all.',
    );
  });

  it('says when only the total settles a cell', () => {
    assert.deepEqual(explain(['1##', '###'], 1).lines, [
      'Count the mines left on the board: the circled numbers need them all. So these cells ✓ are safe.',
    ]);
  });

  it('sets the plain mines apart before a count, and circles only the numbers in doubt', () => {
    const { lines, slides } = explain(['##2####', '112####', '#11234#', '#310011', '##10000'], 9);
    assert.match(lines[0], /^These \d mines \* are plain to see/);
    assert.match(lines[1], /^Count the mines left on the board/);
    const circled = [...slides[1].lights.values()].filter(({ light }) => light === 'clue');
    assert.ok(circled.length <= 4 && circled.every(({ lacks }) => lacks > 0));
  });

  it('says so when nothing is safe, with the risk', () => {
    assert.equal(
      seen(explain(['##', '11'], 1).headline),
      'No cell is certainly safe. This one ? is the best guess: its risk of a mine is 50%.',
    );
  });

  it('gives the marked start at either stage', () => {
    const position = { ...parsePosition(['###', '###'], 1), start: 4 };
    for (const stage of ['area', 'answer'] as const) {
      const { headline, lights } = explainHint(boardOf(position), hint(position), stage);
      assert.deepEqual(
        [seen(headline), [...lights]],
        ['The marked cell is safe.', [[4, { light: 'target' }]]],
      );
    }
  });

  it('shades the cells of given numbers without concluding anything', () => {
    const lights = clueLights(boardOf(parsePosition(['F#', '2#'], 2)), [2], { mines: [0], safe: [] });
    assert.deepEqual(Object.fromEntries(lights), {
      0: { light: 'deduced' },
      1: { shade: 'circle' },
      2: { light: 'clue', shape: 'circle', lacks: 1 },
      3: { shade: 'circle' },
    });
  });

  it('says and lights only what is true, for every certain cell of any position', () => {
    const kinds = new Set();
    fc.assert(
      fc.property(smallPositions, (position) => {
        const [board, chances] = [boardOf(position), mineProbabilities(position)];
        for (const cell of [...chances.keys()].filter((other) => [0, 1].includes(chances[other]))) {
          const proof = prove(position, cell);
          const reasons = reasonsOf(board, proof);
          for (const reason of reasons) assertAddsUp(reason, kinds);
          const { safe, mines } = reasons.at(-1).found;
          assert.ok((chances[cell] === 1 ? mines : safe).includes(cell));

          const explanation = explainProof(board, proof, chances[cell] === 1);
          for (const { text, lights } of explanation.slides) {
            assert.doesNotMatch(seen(text), /undefined|NaN|[{}]|row \d|\b0 /);
            for (const [other, { light }] of combine(lights, explanation.lights))
              if (light && light !== 'clue') assert.equal(chances[other], light === 'deduced' ? 1 : 0);
          }
        }
      }),
      { seed: 1, numRuns: 400 },
    );

    assert.ok(kinds.size >= 12, 'the positions are too alike');
  });
});

function assertAddsUp({ kind, constraints: [first, second], found }, kinds: Set<unknown>) {
  kinds.add(kind);
  if (kind === 'complete') assert.equal(first.needs, 0);
  if (kind === 'fills') assert.deepEqual([first.needs, found.mines], [first.cells.length, first.cells]);
  if (kind === 'shared-suffice') {
    assert.equal(first.needs - ownCells(first, second).length, second.needs);
    assert.deepEqual(found.safe, ownCells(second, first));
  }
  if (kind === 'shared-fall-short') assert.equal(second.needs - first.needs, found.mines.length);
  if (second && kind.startsWith('shared')) assert.notEqual(first.shape, second.shape);
}

describe('a guess in words', () => {
  const position = parsePosition(['1#1#', '111#'], 1);
  const board = boardOf(position);
  const said = ({ title, headline }) => `${title}: ${seen(headline)}`;
  const GUESSES = {
    'Opened a provable mine: ': { verdict: 'blunder', risk: 1, proof: prove(position, 1) },
    'Needless guess: Its risk was 20%, while this cell ✓ was safe.': {
      verdict: 'needless',
      risk: 0.2,
      proof: prove(position, 3),
    },
    'Poor guess: Its risk was 51%, while this cell ? had only 9%.': {
      verdict: 'poor',
      risk: 0.51,
      best: { cell: 3, risk: 0.09 },
    },
    'Forced guess: No cell was certainly safe, and this one was a sound choice: its risk was 25%.': {
      verdict: 'forced',
      risk: 0.25,
    },
    'Unavoidable guess: No number could ever settle this 50/50, so it was right to take it.': {
      verdict: 'unavoidable',
      risk: 0.5,
    },
  };

  it('is the same after the loss and in the review', () => {
    for (const [words, { verdict, ...facts }] of Object.entries(GUESSES)) {
      const loss = explainLoss(board, { kind: verdict, cell: 1, ...facts });
      assert.equal(said(loss), words);
      assert.deepEqual(explainGuess(board, { verdict, ...facts }, facts.proof), loss);
    }
  });

  it('proves the very mine that was opened', () => {
    const { slides, lights } = explainLoss(board, { kind: 'blunder', cell: 1, proof: prove(position, 1) });
    assert.match(seen(slides.at(-1).text), /So that cell is a mine/);
    assert.deepEqual([...lights], [[1, { light: 'deduced' }]]);
  });

  it('shows a player who missed the marked cell that it was safe', () => {
    const { headline, lights } = explainLoss(board, { kind: 'missed-start', cell: 1, start: 3 });
    assert.deepEqual([seen(headline), lights.get(3).light], ['The marked cell was safe.', 'target']);
  });
});
