import assert from 'node:assert/strict';
import fc from 'fast-check';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { cellCount } from '../../../src/engine/core/grid';
import { writeBoardCode } from '../../../src/engine/formats/boardCode';
import { readChallenge, writeChallenge } from '../../../src/engine/formats/challenge';
import { PACE_READINGS, type Rival } from '../../../src/engine/protocol/race';
import { tidyName } from '../../../src/engine/protocol/summary';
import { drawLayout } from '../../../src/engine/rules/layout';
import { anyLayout } from './arbitraries';
import { LAYOUT } from './sample';

const BOARD = { layout: LAYOUT, start: 5 };
const BOARD_CODE = writeBoardCode(LAYOUT, 5);
const ADA: Rival = {
  name: 'Ada',
  duration: 23_610,
  pace: Array.from({ length: PACE_READINGS }, (_, index) => (80 + 40 * index) / 1000),
  paused: true,
  helped: false,
  repeated: false,
};
const CODE = 'MS105030020061Q2EKK42KVS11000Q1T2G3R50687G8RA0B8CGDRF0G8HGJRM0N8PGQRS0T8VGWRY0Z80342S3139311HS';

const anyRival = fc.record(
  {
    name: fc.string({ unit: 'grapheme', maxLength: 32 }).map((name) => tidyName(tidyName(name))),
    duration: fc.nat(100_000_000),
    pace: fc.array(
      fc.nat(1000).map((share) => share / 1000),
      { minLength: PACE_READINGS, maxLength: PACE_READINGS },
    ),
    paused: fc.boolean(),
    helped: fc.boolean(),
    repeated: fc.boolean(),
    against: fc.nat(100_000_000),
  },
  { requiredKeys: ['name', 'duration', 'pace', 'paused', 'helped', 'repeated'], noNullPrototype: true },
);

/** What chats and mail programs do to a message, in the order in which they would. */
const CHATS: ((text: string, width: number) => string)[] = [
  (text) => text.toLowerCase(),
  (text, width) => text.replace(new RegExp(`.{${width}}`, 'gu'), '$&\r\n'),
  (text) => text.replace(/^/gm, '> '),
  (text) => `“${text}”`,
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) => `Bob, 10:15\n${text}\nGood luck! 加油`,
  (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  (text) => text.replaceAll('>', '&gt;'),
  (text) => text.replace(/[\r\n]/g, ''),
  (text) => text.toUpperCase(),
];

describe('challenges', () => {
  it('keeps the codes that players have shared', () => {
    assert.equal(writeChallenge(BOARD, ADA), CODE);
    assert.deepEqual(readChallenge(CODE), { ...BOARD, rival: ADA });
  });

  it('keeps any board and rival through line breaks, quotes, backticks, full-width characters and case', () => {
    const width = fc.integer({ min: 4, max: 80 });
    const property = fc.property(
      anyLayout(30),
      fc.nat(),
      anyRival,
      fc.subarray(CHATS),
      width,
      (layout, cell, rival, chats, width) => {
        const board = { layout, start: cell % cellCount(layout) };
        const message = `${rival.name} won in 23.61 s.\n${writeChallenge(board, rival)}`;
        assert.deepEqual(readChallenge(chats.reduce((text, chat) => chat(text, width), message)), {
          ...board,
          rival,
        });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('begins with the ordinary board code, and is at most 200 characters on Hard', () => {
    const board = { layout: drawLayout(PRESETS.hard, 0, 'safe', 1), start: 0 };
    const code = writeChallenge(board, { ...ADA, name: 'Ada Lovelace', against: 99_000 });
    assert.ok(code.startsWith(writeBoardCode(board.layout, board.start)));
    assert.ok(code.length <= 200, `${code.length} characters`);
  });

  it('gives the board alone, and the reason, after any cut or changed character beyond the board', () => {
    for (let at = BOARD_CODE.length; at < CODE.length; at++) {
      if (at > BOARD_CODE.length) assert.equal(readChallenge(CODE.slice(0, at)).fault?.code, 'cut-challenge');
      for (const letter of ['', ...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ']) {
        if (letter === CODE[at]) continue;
        const { fault, ...rest } = readChallenge(CODE.slice(0, at) + letter + CODE.slice(at + 1));
        assert.ok(fault);
        assert.deepEqual(rest, BOARD);
      }
    }
    assert.equal(readChallenge(CODE.replace('VS11', 'VS10')).fault?.code, 'damaged-challenge');
    assert.equal(readChallenge(CODE.replace('VS1', 'VS2')).fault?.code, 'newer-challenge');
  });

  it('refuses a challenge whose board is not whole', () => {
    assert.throws(() => readChallenge(`Ada won. ${CODE.slice(0, 15)}`), { code: 'cut-code' });
  });

  it('finds no fault in a plain board code with words after it', () => {
    assert.deepEqual(readChallenge(`${BOARD_CODE} vs Ada`), BOARD);
  });

  it('takes the reply from a message that quotes the challenge', () => {
    const rival = { ...ADA, name: 'Bob', against: ADA.duration };
    assert.deepEqual(readChallenge(`> ${CODE}\n${writeChallenge(BOARD, rival)}`).rival, rival);
  });

  it('makes the name plain, and cuts it to the usual length', () => {
    const name = `\u202eA\nB${'x'.repeat(2000)}`;
    assert.equal(readChallenge(writeChallenge(BOARD, { ...ADA, name })).rival?.name, `A B${'x'.repeat(29)}`);
  });

  it('keeps a game that was nearly won from reading as a win', () => {
    const { rival } = readChallenge(writeChallenge(BOARD, { ...ADA, pace: ADA.pace.with(-1, 0.9999) }));
    assert.equal(rival?.pace.at(-1), 0.999);
  });
});
