import assert from 'node:assert/strict';
import { COVERED } from '../../../src/engine/core/face';
import { explainLoss } from '../../../src/engine/review/loss';
import { positionAt, reviewGame } from '../../../src/engine/review/review';
import { chord, mark, open, recordingOf } from '../../support/pictures';
import { COIN_TOSS, ONE_TWO_ONE } from './boards';
import { tryEveryLayout } from './everyLayout';
import { carelessGame } from './players';

describe('why a game was lost', () => {
  it('time ran out', () => {
    assert.deepEqual(explainLoss({ ...recordingOf(COIN_TOSS, [open(0, 0)]), duration: 999_000 }), {
      kind: 'time',
    });
  });

  it('the first open hit a mine', () => {
    const loss = explainLoss(recordingOf(COIN_TOSS, [mark(0, 0), open(3, 0)]));
    assert.deepEqual(loss, { kind: 'first-click', cell: 3, risk: 1 / 8 });
  });

  it('the marked start was safe', () => {
    const loss = explainLoss({ ...recordingOf(COIN_TOSS, [mark(1, 0), open(3, 0)]), start: 0 });
    assert.deepEqual(loss, { kind: 'missed-start', cell: 3, start: 0 });
  });

  it("gives the review's verdict on a later move, though the marked start is still covered", () => {
    const awayFromMarker = (...steps) => ({ ...recordingOf(ONE_TWO_ONE, [open(0, 0), ...steps]), start: 4 });
    const blunder = explainLoss(awayFromMarker(open(3, 0)));
    assert.ok(blunder.kind === 'blunder' && blunder.proof.steps.at(-1)!.mines.includes(3));
    assert.equal(explainLoss(awayFromMarker(mark(3, 0), mark(3, 1), chord(2, 1))).kind, 'wrong-flag');

    const kinds = new Set<string>();
    for (let seed = 0; seed < 50; seed++) {
      const game = carelessGame({ width: 6, height: 5, mines: 7 }, seed);
      const { minesAt } = game.layout;
      const start = positionAt(game, 1).faces.findLastIndex(
        (face, cell) => face === COVERED && !minesAt.includes(cell),
      );
      for (const cell of start < 0 ? [] : minesAt) {
        const lost = { ...game, start, moves: [game.moves[0], { kind: 'open' as const, cell, at: 0 }] };
        kinds.add(explainLoss(lost).kind);
        assert.equal(explainLoss(lost).kind, reviewGame(lost).moments.at(-1).verdict);
      }
    }
    assert.ok(kinds.has('blunder') && kinds.has('needless'));
  });

  it('a wrong flag misled a chord, by either kind of click', () => {
    for (const click of [chord, open]) {
      const loss = explainLoss(recordingOf(ONE_TWO_ONE, [open(0, 0), mark(3, 0), mark(3, 1), click(2, 1)]));
      assert.deepEqual(loss, { kind: 'wrong-flag', cell: 13, flags: [8] });
    }
  });

  it('the cell was provably a mine', () => {
    const loss = explainLoss(recordingOf(ONE_TWO_ONE, [open(0, 0), open(3, 0)]));
    assert.ok(loss.kind === 'blunder');
    assert.ok(loss.proof.steps.at(-1)!.mines.includes(3));
  });

  it('a safe cell was available, even under a wrong flag', () => {
    for (const marks of [[], [mark(3, 1)]]) {
      const loss = explainLoss(recordingOf(ONE_TWO_ONE, [open(0, 0), ...marks, open(4, 1)]));
      assert.ok(loss.kind === 'needless');
      assert.deepEqual([loss.cell, loss.proof.cell, loss.risk.toFixed(3)], [9, 8, '0.333']);
    }
  });

  it('the guess was needless, but won as often as the safe cell', () => {
    const board = `
      . . . * *
      . . . . .
      . . . * .`;
    const loss = explainLoss(recordingOf(board, [open(0, 0), open(4, 0)]));
    assert.ok(loss.kind === 'needless' && loss.harmless);
  });

  it('the 50/50 was unavoidable', () => {
    const loss = explainLoss(recordingOf(COIN_TOSS, [open(0, 0), open(3, 0)]));
    assert.deepEqual(loss, { kind: 'unavoidable', cell: 3, risk: 0.5 });
  });

  it('there was no budget to tell', () => {
    const loss = explainLoss(recordingOf(COIN_TOSS, [open(0, 0), open(3, 0)]), { steps: 0 });
    assert.deepEqual(loss, { kind: 'too-tangled', cell: 3 });
  });

  it('has no answer for a game that was won or left', () => {
    assert.throws(() => explainLoss(recordingOf(COIN_TOSS, [open(0, 0)])), { code: 'not-lost' });
    assert.throws(() => explainLoss(recordingOf(COIN_TOSS, [open(0, 0), open(3, 1)])), { code: 'not-lost' });
  });

  it('agrees with trying every layout', () => {
    const kinds = new Set<string>();
    for (let seed = 0; seed < 100; seed++) {
      const game = carelessGame({ width: 5, height: 4, mines: 4 }, seed);
      const { riskOf, verdictOn } = tryEveryLayout(positionAt(game, 1));
      for (const cell of game.layout.minesAt) {
        const loss = explainLoss({ ...game, moves: [game.moves[0], { kind: 'open', cell, at: 0 }] });
        kinds.add(loss.kind);
        assert.equal(loss.kind, verdictOn(cell));
        if (loss.kind === 'blunder') assert.ok(loss.proof.steps.at(-1)!.mines.includes(cell));
        if (loss.kind === 'needless') assert.equal(riskOf(loss.proof.cell), 0);
        if (loss.kind === 'poor') assert.ok(riskOf(loss.best.cell) < riskOf(cell));
      }
    }
    assert.equal(kinds.size, 5);
  });
});
