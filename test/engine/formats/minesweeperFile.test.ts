import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import crc32 from 'crc-32';
import fc from 'fast-check';
import { readGameFile } from '../../../src/engine/formats/gameFile';
import { writeBoardFile, writeGameFile } from '../../../src/engine/formats/minesweeperFile';
import { drawLayout } from '../../../src/engine/rules/layout';
import { DEFAULT_RULES } from '../../../src/engine/core/rules';
import { plainText } from '../../../src/engine/core/text';
import { anyRecording } from './arbitraries';
import { LAYOUT, assertRefused, unlessRefused } from './sample';

const read = (bytes: Uint8Array) => readGameFile(bytes, 'game.minesweeper');
const fixture = (name: string) => Uint8Array.from(readFileSync(`test/fixtures/files/${name}.minesweeper`));
const WON = fixture('won-v1');
const BOARD = fixture('board-v1');

/** An edit by someone who also puts the checksum right. */
function edited(bytes: Uint8Array, from: string, to: string) {
  const content = Buffer.from(bytes)
    .toString()
    .replace(/check .*\n/, '')
    .replace(from, to);
  return Buffer.from(`${content}check ${(crc32.str(content) >>> 0).toString(16).padStart(8, '0')}\n`);
}

describe('the .minesweeper file', () => {
  it('still opens a game of version 1, and writes it alike', () => {
    const { layout, seconds, result, player, recording } = read(WON);
    assert.deepEqual([layout, seconds, result, player], [LAYOUT, 2.34, 'won', 'Ada 王']);
    assert.deepEqual(recording!.rules, DEFAULT_RULES);
    assert.deepEqual(writeGameFile({ ...recording!, player }), WON);
  });

  it('still opens a board of version 1, which has no game', () => {
    assert.deepEqual(read(BOARD), { format: '.minesweeper', layout: LAYOUT, start: 5 });
    assert.deepEqual(writeBoardFile(LAYOUT, 5), BOARD);
  });

  it('keeps the marked start of a game that began elsewhere', () => {
    const moves = [{ kind: 'open', cell: 3, at: 0 } as const];
    const recording = { layout: LAYOUT, start: 5, rules: DEFAULT_RULES, moves, duration: 0 };
    const file = read(writeGameFile(recording));
    assert.deepEqual([file.recording, file.start, file.result], [recording, 5, 'lost']);
  });

  it('holds the largest board', () => {
    const layout = drawLayout({ width: 200, height: 200, mines: 8000 }, 0, 'opening', 1);
    assert.deepEqual(read(writeBoardFile(layout)), { format: '.minesweeper', layout });
  });

  it('keeps any game and any name', () => {
    const anyName = fc.oneof(
      fc.constantFrom(undefined, '', ' ', 'a\ncheck 00000000', '%0041_^a', 'Straße İ', '\ud83d', '<b>'),
      fc.string(),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(anyRecording, anyName, (recording, player) => {
        const file = read(writeGameFile({ ...recording, player }));
        assert.deepEqual([file.recording, file.player], [recording, player && plainText(player)]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('counts a loss on time as a loss', () => {
    assert.equal(
      read(writeGameFile({ layout: LAYOUT, rules: DEFAULT_RULES, moves: [], duration: 999_000 })).result,
      'lost',
    );
  });

  it('never gives another board or game for a cut, dropped or changed byte', () => {
    for (const bytes of [WON, BOARD]) {
      const whole = read(bytes);
      const check = (damaged: Uint8Array) =>
        assert.deepEqual(unlessRefused(() => read(damaged)) ?? whole, whole);
      bytes.forEach((byte, offset) => {
        check(bytes.subarray(0, offset));
        check(bytes.filter((_, other) => other !== offset));
        for (let bit = 0; bit < 8; bit++) check(bytes.with(offset, byte ^ (1 << bit)));
        for (const symbol of Buffer.from('\0\n .*1')) check(bytes.with(offset, symbol));
      });
    }
  });

  it('names a cut, a change and a newer version', () => {
    for (const length of [5, 60, WON.length - 3])
      assertRefused(WON.subarray(0, length), 'a.minesweeper', 'cut-file');
    assertRefused(WON.with(WON.indexOf(0x2a), 0x2e), 'a.minesweeper', 'damaged-file', /checksum/);
    assertRefused(Buffer.concat([WON, BOARD]), 'a.minesweeper', 'damaged-file', /minesweeper 1/);
    assertRefused(
      Buffer.from('minesweeper 2\nanything'),
      'a.txt',
      'unsupported-version',
      /version 2.*Update/,
    );
  });

  it('checks the content even when the checksum is right', () => {
    const refused = (bytes: Uint8Array, code: string, message: RegExp) =>
      assertRefused(bytes, 'a.minesweeper', code, message);
    refused(edited(WON, 'size 5 3 2', 'size 5 3 1'), 'damaged-file', /1 mines/);
    refused(edited(WON, 'size 5 3 2', 'size 5000 3 2'), 'bad-size', /5000/);
    refused(edited(WON, 'rules standard', 'rules mine'), 'damaged-file', /"rules"/);
    refused(edited(WON, '0 open 1 1', '0 open 6 1'), 'damaged-file', /0 open 6 1/);
    refused(edited(WON, 'duration 2340', 'duration 1'), 'bad-move', /out of order/);
    refused(edited(BOARD, 'start 1 2', 'start 1 4'), 'damaged-file', /"start"/);
  });
});
