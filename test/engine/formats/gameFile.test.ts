import assert from 'node:assert/strict';
import fc from 'fast-check';
import { MAX_FILE_BYTES, readGameFile } from '../../../src/engine/formats/gameFile';
import { writeGameFile } from '../../../src/engine/formats/minesweeperFile';
import { checkLayout } from '../../../src/engine/rules/layout';
import { checkRecording } from '../../../src/engine/rules/recording';
import { avf, bytesOf, mbf, rawvf, rmv } from './builders';
import { LAYOUT, WON, WRITERS, assertRefused, on, unlessRefused } from './sample';

const own = writeGameFile({ ...readGameFile(avf(WON), 'a.avf').recording!, player: 'Ada 王' });
const FILES: [string, Uint8Array][] = [
  ...WRITERS.map(([fileName, write]): [string, Uint8Array] => [fileName, write(WON)]),
  ['board.mbf', mbf(LAYOUT)],
  ['game.minesweeper', own],
];

describe('choosing a format', () => {
  it('goes by the content where the name misleads', () => {
    for (const [fileName, bytes] of FILES) {
      for (const otherName of ['game', 'GAME.AVF', ...FILES.map(([name]) => name)])
        assert.deepEqual(readGameFile(bytes, otherName), readGameFile(bytes, fileName));
    }
  });

  it('reports the fault of the format that the content has', () => {
    assertRefused(rmv(WON, 2).subarray(0, 80), 'a.avf', 'cut-file', /RMV/);
    assertRefused(avf(WON).subarray(0, 80), 'a.rmv', 'cut-file', /AVF/);
  });

  it('calls a stopped download cut short, and still reads a won game that is only padded', () => {
    const long = {
      ...WON,
      mouse: [...WON.mouse.slice(0, 2), ...Array(60).fill(on(100, 'mv', 1, 1)), ...WON.mouse.slice(2)],
    };
    for (const [fileName, write] of WRITERS) {
      const bytes = write(long);
      assertRefused(bytes.slice().fill(0, bytes.length >> 1), fileName, 'cut-file', /cut short/);
      if (!fileName.endsWith('rawvf'))
        assert.equal(readGameFile(Buffer.concat([bytes, Buffer.alloc(512)]), fileName).result, 'won');
    }
  });

  it('names what is no replay at all', () => {
    assertRefused(bytesOf(), 'a.avf', 'empty-file');
    assertRefused(new Uint8Array(MAX_FILE_BYTES + 1), 'a.avf', 'file-too-large', /32 MB/);
    assertRefused(bytesOf('PK\x03\x04 and so on'), 'a.avf', 'unknown-format', /archive/);
    assertRefused(bytesOf('\n<!DOCTYPE html>'), 'a.rmv', 'unknown-format', /web page/);
    assertRefused(bytesOf('Dear reader'), 'a.txt', 'unknown-format', /AVF, MBF/);
    for (const ending of ['avf', 'rmv', 'evf', 'mvf', 'mbf', 'rawvf', 'minesweeper'])
      assertRefused(bytesOf('Dear reader'), `a.${ending}`, 'unknown-format', new RegExp(ending, 'i'));
  });
});

describe('text formats, saved another way', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  const WAYS: Record<string, (text: string) => string | Buffer> = {
    'a byte-order mark': (text) => `\ufeff${text}`,
    'UTF-16': (text) => utf16(`\ufeff${text}`),
    'big-endian UTF-16 with no mark': (text) => utf16(text).swap16(),
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    CR: (text) => text.replaceAll('\n', '\r'),
    'blank lines and stray spaces': (text) => `\n${text.replaceAll('\n', ' \n\n\t')}`,
    'no last line end': (text) => text.trimEnd(),
    'an end-of-file character': (text) => `${text}\x1a`,
    'upper case': (text) => text.toUpperCase(),
    'lower case': (text) => text.toLowerCase(),
  };
  const texts = [own, rawvf({ ...WON, questionMarks: true, name: [...Buffer.from('王嘉宁')] })];

  for (const [name, save] of Object.entries(WAYS)) {
    it(`read the same with ${name}`, () => {
      for (const bytes of texts) {
        const saved = Buffer.from(save(Buffer.from(bytes).toString()));
        assert.deepEqual(readGameFile(saved, 'game'), readGameFile(bytes, 'game'));
      }
    });
  }
});

describe('a damaged file gives a playable game or a clear error', () => {
  for (const [fileName, bytes] of FILES) {
    it(fileName, () => {
      const check = (damaged: Uint8Array) => {
        const file = unlessRefused(() => readGameFile(damaged, fileName));
        if (file)
          assert.doesNotThrow(() =>
            file.recording ? checkRecording(file.recording) : checkLayout(file.layout),
          );
      };
      for (let length = 0; length < bytes.length; length++) check(bytes.subarray(0, length));
      fc.assert(
        fc.property(fc.nat(bytes.length - 1), fc.nat(255), (offset, byte) => check(bytes.with(offset, byte))),
        { seed: 1, numRuns: 400 },
      );
    });
  }
});
