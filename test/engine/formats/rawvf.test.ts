import assert from 'node:assert/strict';
import { readGameFile } from '../../../src/engine/formats/gameFile';
import { MAX_MOVES } from '../../../src/engine/formats/errors';
import { replay } from '../../../src/engine/rules/recording';
import { assertBoard } from '../../support/pictures';
import { assertRefused, movesOf } from './sample';

const HEADER = 'Width: 5\nHeight: 3\nMines: 2\nBoard:\n000*0\n00000\n0000*\n';
const OPEN = '0.00 lc (8 8)\n0.00 lr (8 8)\n';
const file = (events: string, header = HEADER) => Buffer.from(header + events);
const read = (events: string, header = HEADER) => readGameFile(file(events, header), 'a.rawvf');

describe('RAWVF', () => {
  it('takes every shape of line', () => {
    const events = `-0.001
      closed 1 1
      0.000 start
      0.00 lc 1 1 (8 8)
      0.00 lr 1 1 (8 8) ()
      number1 3 1
      1.005 rc (56 8) (r)
      1,5 rr (56 8)
      1.750
      number2 4 2
      2.00 sc (40 24)
      2.10 lr (40 24)
      2.10 won`;
    assert.deepEqual(movesOf(file(events)), ['0 open 0', '1005 mark 3', '2100 chord 7']);
  });

  it('takes its cell size from the header', () => {
    assert.deepEqual(movesOf(file('0 lc (40 40)\n0 lr (40 40)', `SquareSize: 32\n${HEADER}`)), ['0 open 6']);
  });

  it('chords on a left click where SuperClick is on', () => {
    const events = `${OPEN}1 rc (56 8)\n1 rr (56 8)\n2 lc (40 8)\n2 lr (40 8)\n3 lc (72 8)\n3 lr (72 8)`;
    assert.deepEqual(movesOf(file(events, `SuperClick: On\n${HEADER}`)).slice(2), [
      '2000 chord 2',
      '3000 open 4',
    ]);
    assert.equal(movesOf(file(events, `SuperClick: Off\n${HEADER}`))[2], '2000 open 2');
  });

  it('opens on a left release after a chord, for Arbiter up to 0.44 alone', () => {
    const events = `${OPEN}1 lc (72 8)\n1 rc (72 8)\n2 rr (72 8)\n3 lr (72 8)`;
    const lastMove = (program: string) => movesOf(file(events, `Program: ${program}\n${HEADER}`)).at(-1);
    for (const program of ['Minesweeper Arbiter\nVersion: 0.44 demo', 'Arbiter 0.43'])
      assert.equal(lastMove(program), '3000 open 4');
    for (const program of ['Minesweeper Arbiter\nVersion: 0.45', 'Other\nVersion: 0.43'])
      assert.equal(lastMove(program), '2000 chord 4');
  });

  it('names what is wrong', () => {
    const refused = (header: string, events: string, code: string, message?: RegExp) =>
      assertRefused(file(events, header), 'a.rawvf', code, message);
    refused(`Mode: Cheat\n${HEADER}`, OPEN, 'unsupported-mode', /Cheat/);
    refused(`Level: marathon\n${HEADER}`, OPEN, 'unsupported-mode', /Marathon/);
    refused(`SuperFlag: On\n${HEADER}`, OPEN, 'unsupported-mode', /SuperFlag/);
    refused(HEADER, `${OPEN}Board:\n*000*\n00000\n00000\nEvents:`, 'unsupported-mode', /changes its board/);
    refused(HEADER, `-0.001\nnumber0 1 1\n${OPEN}`, 'unsupported-mode', /already open/);
    refused(HEADER.replace('Height: 3', ''), OPEN, 'damaged-file', /"Height"/);
    refused(HEADER.replace('Mines: 2', 'Mines: 3'), OPEN, 'damaged-file', /3 mines.*2/);
    refused(HEADER.replace('Width: 5', 'Width: 999999999'), OPEN, 'bad-size');
    refused(HEADER.replace('00000', '0000'), OPEN, 'damaged-file', /"0000"/);
    refused(HEADER.slice(0, -6), '', 'cut-file');
    refused(`SquareSize: 0\n${HEADER}`, OPEN, 'damaged-file', /no size/);
    refused(HEADER, '0.00 lc (8', 'damaged-file', /"0.00 lc \(8"/);
    refused(HEADER, '7'.repeat(1000), 'damaged-file', /"7{40}…"/);
  });
});

describe('playing a recorded mouse', () => {
  it('puts early moves at 0 and never lets the clock go back', () => {
    const events = `-2.00 rc (56 8)\n-1.90 rr (56 8)\n${OPEN}1.001 rc (72 8)\n1.000 rr (72 8)\n1.000 rc (72 24)\n2 mv (0 0)`;
    assert.deepEqual(movesOf(file(events)), ['0 mark 3', '0 open 0', '1001 mark 4', '1001 mark 9']);
  });

  it('makes no move off the board, and none after the end', () => {
    const events = `${OPEN}1 lc (8 8)\n1 lr (-6 8)\n2 lc (56 8)\n2 lr (56 8)\n3 rc (72 8)`;
    assert.deepEqual(movesOf(file(events)), ['0 open 0', '2000 open 3']);
    assert.equal(read(events).seconds, 2);
  });

  it('counts a two-button chord once, and a lone right click before it too', () => {
    const chord = '2 rc (40 8)\n2 lc (40 8)\n2 lr (40 8)\n2 rr (40 8)\n';
    assert.equal(read(OPEN + chord).clicks, 2);
    assert.equal(read(`${OPEN}1 rc (40 8)\n1 rr (40 8)\n2 mc (40 8)\n2 mr (40 8)`).clicks, 3);
  });

  it('lets the middle button chord apart from the left', () => {
    const events = `${OPEN}1 mc (72 8)\n1 lc (72 8)\n2 lr (72 8)\n3 mr (72 8)`;
    assert.deepEqual(movesOf(file(events)), ['0 open 0', '2000 open 4', '3000 chord 4']);
  });

  it('switches question marks in mid-game', () => {
    const twice = (x: number) => `1 rc (${x} 8)\n1 rr (${x} 8)\n`.repeat(2);
    assertBoard(
      replay(read(`${OPEN}${twice(56)}1 mt\n${twice(72)}`).recording!),
      `0 0 1 # ?
       0 0 1 2 #
       0 0 0 1 #`,
    );
  });

  it('is unfinished after no time when no cell was opened', () => {
    const { seconds, result, start } = read('5 rc (8 8)\n9 mv (1 1)');
    assert.deepEqual([seconds, result, start], [0, 'unfinished', undefined]);
  });

  it('counts the mines where no line states them', () => {
    assert.deepEqual(read(OPEN, HEADER.replace('Mines: 2\n', '')), read(OPEN));
  });

  it('stops at the limit on moves', () => {
    assertRefused(
      file(OPEN + '1 rc (72 8)\n'.repeat(MAX_MOVES)),
      'a.rawvf',
      'too-many-events',
      /100000 moves/,
    );
  });

  it('plays a very long game to its end, with only the start of its trail', () => {
    const { recording, path } = read(`${OPEN}${'1 mv (9 9)\n'.repeat(60_000)}2 rc (72 8)`);
    assert.deepEqual(recording!.moves.at(-1), { kind: 'mark', cell: 4, at: 2000 });
    assert.equal(path!.at.length, 50_000);
  });
});
