import assert from 'node:assert/strict';
import { Game } from '../../src/engine/rules/game';
import { replay } from '../../src/engine/rules/recording';
import { DEFAULT_RULES } from '../../src/engine/core/rules';
import { assertBoard, chord, mark, open, play, playWith, recordingOf } from '../support/pictures';

const CORNER = `
  . . *
  . . .
  . . .`;

const PAIR = `
  * . . .
  . . . .
  . . . *
  . . . .`;

describe('the rules', () => {
  it('floods from a blank, and wins on that very move', () => {
    const game = play(CORNER, open(0, 2));
    assertBoard(game, '01F\n011\n000');
    assert.deepEqual([game.status, game.counter], ['won', 0]);
  });

  it('leaves marked cells alone in a flood', () => {
    const game = play(PAIR, mark(3, 0), mark(0, 3), mark(0, 3), open(2, 0));
    assertBoard(game, '#10F\n#111\n####\n?###');
  });

  it('takes the counter through the mark cycle', () => {
    const after = (marks: number) => play(PAIR, ...Array(marks).fill(mark(1, 1)));
    assert.deepEqual(
      [0, 1, 2, 3].map((marks) => after(marks).counter),
      [2, 1, 1, 2],
    );
    assertBoard(after(2), '####\n#?##\n####\n####');
  });

  it('skips the question mark when it is off', () => {
    const game = playWith({ questionMarks: false }, CORNER, mark(0, 0), mark(0, 0));
    assertBoard(game, '###\n###\n###');
    assert.equal(game.counter, 1);
  });

  it('places no flag at 0, but lets a flag become a question mark', () => {
    const game = play(CORNER, mark(0, 0), mark(1, 0), mark(0, 0), mark(1, 0));
    assertBoard(game, '?##\n###\n###');
    assert.equal(game.counter, 0);
  });

  it('clears a mark on a left click and opens nothing, or ignores the click', () => {
    const cleared = play(CORNER, mark(2, 0), open(2, 0));
    assertBoard(cleared, '###\n###\n###');
    assert.deepEqual([cleared.status, cleared.counter], ['playing', 1]);
    assertBoard(playWith({ leftClickOnMark: 'ignore' }, CORNER, mark(2, 0), open(2, 0)), '##F\n###\n###');
  });

  it('chords only with exactly the right number of flags', () => {
    assertBoard(play(PAIR, open(1, 1), chord(1, 1)), '####\n#1##\n####\n####');
    assertBoard(play(PAIR, open(1, 1), mark(0, 0), mark(1, 0), chord(1, 1)), 'FF##\n#1##\n####\n####');
    assertBoard(play(PAIR, open(1, 1), mark(0, 0), open(1, 1)), 'F100\n1111\n001#\n001#');
  });

  it('neither counts nor opens question marks in a chord', () => {
    const questioned = [open(1, 0), mark(0, 1), mark(0, 1)];
    assertBoard(play(PAIR, ...questioned, chord(1, 0)), '#1##\n?###\n####\n####');
    assertBoard(play(PAIR, ...questioned, mark(0, 0), chord(1, 0)), 'F100\n?111\n####\n####');
  });

  it('chords a blank beside a removed flag', () => {
    const game = play(CORNER, mark(0, 0), open(0, 2), open(0, 0), chord(0, 1));
    assert.equal(game.status, 'won');
  });

  it('does not win by flagging every mine', () => {
    assert.equal(play(PAIR, open(1, 1), mark(0, 0), mark(3, 2)).status, 'playing');
  });

  it('shows the wrong flag and the mine that its chord hit', () => {
    const game = play(PAIR, open(1, 0), mark(1, 1), chord(1, 0));
    assertBoard(game, 'X100\n1W11\n###*\n####');
    assert.deepEqual([game.status, game.counter], ['lost', 1]);
  });

  it('keeps right flags on a loss, and shows every mine that was hit', () => {
    const game = play('* . *\n. . .\n. * .', open(1, 0), mark(1, 2), mark(0, 1), mark(1, 1), chord(1, 0));
    assertBoard(game, 'X2X\nWW2\n#F#');
  });

  it('loses on a chord that hits a mine, however much else it opens', () => {
    assert.equal(play('. *\n. .', open(0, 0), mark(1, 1), chord(0, 0)).status, 'lost');
  });

  it('takes no input once it is over', () => {
    assertBoard(play(CORNER, open(2, 0), open(0, 2), mark(0, 0)), '##X\n###\n###');
  });

  it('loses when the time limit is reached, and never without one', () => {
    const statusAt = (duration: number, timeLimit: number) =>
      replay({ ...recordingOf(PAIR, [open(1, 1)], { timeLimit }), duration }).status;
    assert.deepEqual(
      [statusAt(998_999, 999), statusAt(999_000, 999), statusAt(5_000_000, 0)],
      ['playing', 'lost', 'playing'],
    );
  });

  it('needs no mines until the first open', () => {
    const game = new Game({ width: 3, height: 3, mines: 1 }, DEFAULT_RULES);
    game.play({ kind: 'mark', cell: 4 });
    assert.deepEqual(
      [4, 5].map((cell) => game.needsMines({ kind: 'open', cell })),
      [false, true],
    );
  });

  it('refuses a cell that is not on the board', () => {
    for (const cell of [-1, 9, 0.5, NaN])
      assert.throws(() => play(CORNER).play({ kind: 'open', cell }), { code: 'bad-move' });
  });
});
