import assert from 'node:assert/strict';
import fc from 'fast-check';
import { gameAtStart, type Recording } from '../../../src/engine/rules/recording';
import { positionAt, reviewGame } from '../../../src/engine/review/review';
import { PRESETS } from '../../../src/engine/shared/boardSize';
import { isOver } from '../../../src/engine/shared/face';
import { hint } from '../../../src/engine/solver/hint';
import { assertBoard, chord, mark, open, recordingOf } from '../../support/pictures';
import { anyRecording } from '../formats/arbitraries';
import { COIN_TOSS, ONE_TWO_ONE } from './boards';
import { tryEveryLayout } from './everyLayout';
import { carelessGame, luckyGame } from './players';

const momentsOf = (recording: Recording) =>
  reviewGame(recording).moments.map(({ move, kind }) => `${move} ${kind}`);

describe('reviewing a game', () => {
  it('finds nothing to say of the first open or a proven one', () => {
    const review = reviewGame(recordingOf(ONE_TWO_ONE, [open(0, 0), open(3, 1)]));
    assert.deepEqual(review, { moments: [], accuracy: 1, luck: 1, complete: true });
    assert.deepEqual(reviewGame(recordingOf(ONE_TWO_ONE, [])), review);
  });

  it('does not blame the player for a forced guess, won or lost', () => {
    for (const row of [0, 1]) {
      assert.deepEqual(reviewGame(recordingOf(COIN_TOSS, [open(0, 0), open(3, row)])), {
        moments: [{ kind: 'forced-guess', move: 1, cell: row * 4 + 3, risk: 0.5 }],
        accuracy: 1,
        luck: 0.5,
        complete: true,
      });
    }
  });

  it('calls a guess needless while a safe cell is there', () => {
    const { moments, accuracy } = reviewGame(recordingOf(ONE_TWO_ONE, [open(0, 0), open(4, 0)]));
    assert.deepEqual(
      [moments[0].kind, moments[0].risk?.toFixed(3), accuracy],
      ['needless-guess', '0.333', 0.5],
    );
  });

  it('knows that the marked start is safe, as the hint does', () => {
    const marked = (...steps: Parameters<typeof recordingOf>[1]) => ({
      ...recordingOf(COIN_TOSS, steps),
      start: 0,
    });
    assert.deepEqual(momentsOf(marked(open(0, 0))), []);
    assert.deepEqual(momentsOf(marked(open(2, 0), open(0, 0))), ['0 needless-guess']);
    const { kind, cell } = hint(positionAt({ ...marked(), start: 5 }, 0));
    assert.deepEqual([kind, cell], ['safe', 5]);
  });

  it('takes no flag as evidence, so a chord can be a guess', () => {
    assert.deepEqual(momentsOf(recordingOf(COIN_TOSS, [open(0, 0), mark(3, 0), chord(2, 0)])), [
      '2 forced-guess',
    ]);
  });

  it('marks wrong flags and wasted clicks', () => {
    const recording = recordingOf(ONE_TWO_ONE, [open(0, 0), mark(3, 1), chord(2, 1), mark(3, 0)]);
    assert.deepEqual(momentsOf(recording), ['1 wrong-flag', '2 wasted-click']);
    assert.equal(reviewGame(recording).accuracy, 0.5);
  });

  it('lets a flag pass on the way to a question mark', () => {
    const steps = [open(0, 0), mark(3, 1), mark(3, 1)];
    assert.deepEqual(momentsOf(recordingOf(ONE_TWO_ONE, steps)), []);
    assert.deepEqual(momentsOf(recordingOf(ONE_TWO_ONE, steps, { questionMarks: false })), ['1 wrong-flag']);
  });

  it('marks the three longest hesitations', () => {
    let at = 0;
    const pauses = [0, 300, 5000, 300, 2000, 300, 9000, 300, 4000, 300, 300];
    const moves = pauses.map((pause) => ({ kind: 'flag' as const, cell: 3, at: (at += pause) }));
    const { moments } = reviewGame({ ...recordingOf(COIN_TOSS, []), moves, duration: at });
    assert.deepEqual(
      moments.map(({ kind, move, pause }) => `${move} ${kind} ${pause}`),
      ['2 hesitation 5000', '6 hesitation 9000', '8 hesitation 4000'],
    );
  });

  it('finds the guesses and the risks that trying every layout finds', () => {
    let chordGuesses = 0;
    for (let seed = 0; seed < 150; seed++) {
      const recording = carelessGame({ width: 5, height: 4, mines: 4 }, seed);
      const game = gameAtStart(recording);
      const expected: string[] = [];
      recording.moves.forEach((move, index) => {
        const targets = isOver(game.status) || index === 0 ? [] : game.targetsOf(move);
        game.play(move);
        if (targets.length === 0) return;
        const { riskOf, leastRisk } = tryEveryLayout(positionAt(recording, index));
        const risk = riskOf(...targets);
        if (risk === 0) return;
        if (targets.length > 1) chordGuesses++;
        expected.push(
          `${index} ${leastRisk === 0 || risk === 1 ? 'needless' : 'forced'}-guess ${risk.toFixed(9)}`,
        );
      });
      const guesses = reviewGame(recording).moments.filter(({ risk }) => risk !== undefined);
      assert.deepEqual(
        guesses.map(({ move, kind, risk }) => `${move} ${kind} ${risk!.toFixed(9)}`),
        expected,
      );
    }
    assert.ok(chordGuesses > 10);
  });

  it('reviews any game, with its moments in order', () => {
    fc.assert(
      fc.property(anyRecording, (recording) => {
        const { moments, accuracy, luck } = reviewGame(recording, { steps: 1_000_000 });
        assert.deepEqual(
          moments,
          moments.toSorted((a, b) => a.move - b.move),
        );
        assert.ok(accuracy >= 0 && accuracy <= 1 && luck >= 0 && luck <= 1);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('blames no move that it had no budget to judge', () => {
    const review = reviewGame(luckyGame(PRESETS.hard, 1), { steps: 0 });
    assert.deepEqual(review, { moments: [], accuracy: 1, luck: 1, complete: false });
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
