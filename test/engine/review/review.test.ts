import assert from 'node:assert/strict';
import fc from 'fast-check';
import { gameAfter, type Recording } from '../../../src/engine/rules/recording';
import { explainLoss } from '../../../src/engine/review/loss';
import { positionAt, reviewGame } from '../../../src/engine/review/review';
import { isMistake } from '../../../src/engine/protocol/analysis';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { isOver } from '../../../src/engine/core/face';
import { hint } from '../../../src/engine/solver/hint';
import { mineProbabilities } from '../../../src/engine/solver/probability';
import { assertBoard, chord, mark, open, recordingOf } from '../../support/pictures';
import { anyRecording } from '../formats/arbitraries';
import { COIN_TOSS, ONE_TWO_ONE } from './boards';
import { tryEveryLayout } from './everyLayout';
import { carelessGame, hintedGame, luckyGame } from './players';

const momentsOf = (recording: Recording) =>
  reviewGame(recording).moments.map(
    (moment) => `${moment.move} ${moment.kind === 'guess' ? moment.verdict : moment.kind}`,
  );

/** Its 1-2-1 leads on to a win without any guess. */
const SOLVABLE = `
  . . . * . . .
  . . . . . . .
  . . . * . . *`;

describe('reviewing a game', () => {
  it('finds nothing to say of the first open or a proven one', () => {
    const review = reviewGame(recordingOf(ONE_TWO_ONE, [open(0, 0), open(3, 1)]));
    assert.deepEqual(review, { moments: [], accuracy: 1, complete: true });
    assert.deepEqual(reviewGame(recordingOf(ONE_TWO_ONE, [])), review);
  });

  it('does not blame the player for an unavoidable guess, won or lost', () => {
    for (const row of [0, 1]) {
      assert.deepEqual(reviewGame(recordingOf(COIN_TOSS, [open(0, 0), open(3, row)])), {
        moments: [{ kind: 'guess', verdict: 'unavoidable', move: 1, cell: row * 4 + 3, risk: 0.5 }],
        accuracy: 1,
        guesses: { count: 1, survival: 0.5 },
        complete: true,
      });
    }
  });

  it('calls a guess needless while a safe cell is there', () => {
    const recording = recordingOf(SOLVABLE, [open(0, 0), open(4, 0)]);
    assert.deepEqual([momentsOf(recording), reviewGame(recording).accuracy], [['1 needless'], 0.5]);
  });

  it('does not count a needless guess as a mistake where it wins as often as the safe cell', () => {
    const recording = recordingOf(ONE_TWO_ONE, [open(0, 0), open(4, 0)]);
    assert.deepEqual([momentsOf(recording), reviewGame(recording).accuracy], [['1 needless'], 1]);
  });

  it('lets a 50/50 that nothing can settle be taken while other cells are safe', () => {
    const board = `
      * . . . . . . * .
      . . . . . . . . *
      * * . . . . . * .`;
    const recording = recordingOf(board, [open(4, 0), open(0, 1)]);
    assert.equal(hint(positionAt(recording, 1)).kind, 'safe');
    assert.deepEqual([momentsOf(recording), reviewGame(recording).accuracy], [['1 unavoidable'], 1]);
  });

  it('calls a guess poor beside a far safer one, and lowers the accuracy', () => {
    const board = `
      . * . . . .
      . * . . . .
      . . . . . *`;
    const { moments, accuracy } = reviewGame(recordingOf(board, [open(0, 0), open(0, 1)]));
    assert.ok(moments[0].kind === 'guess');
    const { verdict, risk } = moments[0];
    assert.deepEqual([verdict, risk.toFixed(2), accuracy], ['poor', '0.67', 0.5]);
  });

  it("gives a blunder that mine's own proof, and does not count it as a guess", () => {
    const { moments, guesses } = reviewGame(recordingOf(ONE_TWO_ONE, [open(0, 0), open(3, 2)]));
    assert.ok(moments[0].kind === 'guess' && moments[0].verdict === 'blunder');
    assert.ok(moments[0].proof!.steps.at(-1)!.mines.includes(13));
    assert.equal(guesses, undefined);
  });

  it("never calls the hint's own move a mistake", () => {
    let bold = 0;
    for (let seed = 0; seed < 150; seed++) {
      const { recording, lost } = hintedGame({ width: 8, height: 7, mines: 13 }, seed);
      const { moments, complete } = reviewGame(recording);
      assert.ok(complete);
      for (const moment of moments) {
        if (moment.kind !== 'guess') continue;
        assert.ok(!isMistake(moment.verdict), `seed ${seed}, move ${moment.move}: ${moment.verdict}`);
        const risks = mineProbabilities(positionAt(recording, moment.move));
        if (moment.verdict === 'forced' && risks.some((risk) => risk < moment.risk - 0.1)) bold++;
      }
      if (lost) assert.match(explainLoss(recording).kind, /^(forced|unavoidable)$/);
    }
    assert.ok(bold > 0, 'Some hint must be forced only by being the hint.');
  });

  it('gives the same accuracy to the same logic, whatever the other clicks', () => {
    const plain = [open(0, 0), open(4, 0)];
    const fussy = [open(0, 0), open(0, 0), mark(3, 0), mark(3, 1), open(3, 1), chord(2, 1), open(4, 0)];
    for (const steps of [plain, fussy]) assert.equal(reviewGame(recordingOf(SOLVABLE, steps)).accuracy, 0.5);
  });

  it('knows that the marked start is safe, as the hint does', () => {
    const marked = (...steps: Parameters<typeof recordingOf>[1]) => ({
      ...recordingOf(COIN_TOSS, steps),
      start: 0,
    });
    assert.deepEqual(momentsOf(marked(open(0, 0))), []);
    assert.deepEqual(momentsOf(marked(open(2, 0), open(0, 0))), ['0 needless']);
    const { kind, cell } = hint(positionAt({ ...marked(), start: 5 }, 0));
    assert.deepEqual([kind, cell], ['safe', 5]);
  });

  it('takes no flag as evidence, so a chord can be a guess', () => {
    assert.deepEqual(momentsOf(recordingOf(COIN_TOSS, [open(0, 0), mark(3, 0), chord(2, 0)])), [
      '2 unavoidable',
    ]);
  });

  it('marks wrong flags', () => {
    const recording = recordingOf(ONE_TWO_ONE, [open(0, 0), mark(3, 1), chord(2, 1), mark(3, 0)]);
    assert.deepEqual(momentsOf(recording), ['1 wrong-flag']);
  });

  it('lets a flag pass on the way to a question mark', () => {
    const steps = [open(0, 0), mark(3, 1), mark(3, 1)];
    assert.deepEqual(momentsOf(recordingOf(ONE_TWO_ONE, steps)), []);
    assert.deepEqual(momentsOf(recordingOf(ONE_TWO_ONE, steps, { questionMarks: false })), ['1 wrong-flag']);
  });

  it('finds the guesses and the risks that trying every layout finds', () => {
    let chordGuesses = 0;
    for (let seed = 0; seed < 150; seed++) {
      const recording = carelessGame({ width: 5, height: 4, mines: 4 }, seed);
      const game = gameAfter(recording, 0);
      const expected: string[] = [];
      recording.moves.forEach((move, index) => {
        const targets = isOver(game.status) || index === 0 ? [] : game.targetsOf(move);
        game.play(move);
        if (targets.length === 0) return;
        const { riskOf, verdictOn } = tryEveryLayout(positionAt(recording, index));
        const risk = riskOf(...targets);
        if (risk === 0) return;
        if (targets.length > 1) chordGuesses++;
        expected.push(`${index} ${verdictOn(...targets)} ${risk.toFixed(9)}`);
      });
      const guesses = reviewGame(recording).moments.filter((moment) => moment.kind === 'guess');
      assert.deepEqual(
        guesses.map(({ move, verdict, risk }) => `${move} ${verdict} ${risk.toFixed(9)}`),
        expected,
      );
    }
    assert.ok(chordGuesses > 10);
  });

  it('reviews any game, with its moments in order', () => {
    fc.assert(
      fc.property(anyRecording, (recording) => {
        const { moments, accuracy, guesses } = reviewGame(recording, { steps: 1_000_000 });
        assert.deepEqual(
          moments,
          moments.toSorted((a, b) => a.move - b.move),
        );
        assert.ok(accuracy >= 0 && accuracy <= 1);
        assert.ok(!guesses || (guesses.survival >= 0 && guesses.survival < 1));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('blames no move that it had no budget to judge', () => {
    const review = reviewGame(luckyGame(PRESETS.hard, 1), { steps: 0 });
    assert.deepEqual(review, { moments: [], accuracy: 1, complete: false });
  });

  it('reports rising progress', () => {
    const shares: number[] = [];
    reviewGame(luckyGame(PRESETS.hard, 1), { onProgress: (share) => shares.push(share) });
    assert.deepEqual(
      shares,
      [...new Set(shares)].sort((a, b) => a - b),
    );
    assert.ok(shares.length <= 100);
    assert.equal(shares.at(-1), 1);
  });
});

describe('the position after some moves', () => {
  it('keeps the mines hidden after a loss', () => {
    const position = positionAt(recordingOf(ONE_TWO_ONE, [open(0, 0), mark(3, 1), open(3, 0)]), 3);
    assertBoard(
      { faces: position.faces, size: position },
      `0 0 1 # #
       0 0 2 F #
       0 0 1 # #`,
    );
  });
});
