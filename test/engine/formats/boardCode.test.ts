import assert from 'node:assert/strict';
import fc from 'fast-check';
import { MAX_CODE_CELLS, writeBoardCode } from '../../../src/engine/formats/boardCode';
import { readChallenge } from '../../../src/engine/formats/challenge';
import { drawLayout } from '../../../src/engine/rules/layout';
import { cellCount } from '../../../src/engine/core/grid';
import { anyLayout } from './arbitraries';
import { LAYOUT, unlessRefused } from './sample';

const HARD = {
  layout: {
    width: 30,
    height: 16,
    minesAt: Array.from({ length: 99 }, (_, index) => index * 4 + (index % 3)),
  },
  start: 479,
};
const CODE = 'MS10Y0G0330F06REPYHPBRJ9WS4ANHT93DA4704BYPZ9BPSCMQRX5Y2AJF3DG8KJ53SHNGVRS3EHPJE859J2BBZ33P';

describe('board codes', () => {
  it('keeps the codes that players have shared', () => {
    assert.equal(writeBoardCode(HARD.layout, HARD.start), CODE);
    assert.equal(writeBoardCode(LAYOUT, 5), 'MS105030020061Q2EKK42K');
    assert.equal(writeBoardCode(LAYOUT), 'MS105030020001Q2CV9V71');
    assert.deepEqual(readChallenge(CODE), HARD);
    assert.deepEqual(readChallenge('MS105030020001Q2CV9V71'), { layout: LAYOUT });
  });

  it('keeps any board and starting cell', () => {
    fc.assert(
      fc.property(anyLayout(50), fc.nat(), (layout, cell) => {
        const start = cell % cellCount(layout);
        const code = writeBoardCode(layout, start);
        assert.match(code, /^[0-9A-Z]+$/);
        assert.deepEqual(readChallenge(code), { layout, start });
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  const PASTES: Record<string, string> = {
    'lower case': CODE.toLowerCase(),
    'spaces and line breaks': ` ${CODE.replace(/.{7}/g, '$& \r\n')}\n`,
    'invisible characters and hyphens': CODE.replace(/.{9}/g, '$&\u200b-\u00a0'),
    quotes: `"'“‘「『《${CODE}》』」’”'"`,
    backticks: `\`${CODE}\``,
    'a code fence': `\`\`\`text\n${CODE}\n\`\`\``,
    'full-width characters': CODE.replace(/./g, (letter) =>
      String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
    ),
    'letters typed for digits': `MS1${CODE.slice(3).replaceAll('0', 'O').replaceAll('1', 'l')}`,
    'words around it': `Of my items 2 is best: ${CODE}. 试试 it!`,
    'a link': `vscode://minesweeper.minesweeper/play?code=${CODE}`,
    'an escaped link': `<vscode://minesweeper.minesweeper/play?code%3D${CODE.replace(/.{40}/, '$&%20%E2%80%8B')}&windowId=2>`,
  };
  for (const [name, text] of Object.entries(PASTES))
    it(`survives ${name}`, () => assert.deepEqual(readChallenge(text), HARD));

  it('refuses every cut, and every dropped, changed or swapped character', () => {
    const refused = (text: string) => text === CODE || unlessRefused(() => readChallenge(text)) === undefined;
    for (let at = 0; at < CODE.length; at++) {
      const [before, after] = [CODE.slice(0, at), CODE.slice(at + 1)];
      assert.ok(refused(before));
      assert.ok(refused(before + after));
      assert.ok(refused(before + after.slice(0, 1) + CODE[at] + after.slice(1)));
      for (const letter of '0123456789ABCDEFGHJKMNPQRSTUVWXYZ') assert.ok(refused(before + letter + after));
    }
  });

  it('names the cause', () => {
    assert.throws(() => readChallenge(''), { code: 'bad-code', message: /begins with MS1/ });
    assert.throws(() => readChallenge(CODE.repeat(200)), { code: 'bad-code', message: /too long/ });
    assert.throws(() => readChallenge(CODE.slice(0, 50)), { code: 'cut-code' });
    assert.throws(() => readChallenge(CODE.replace('REP', 'RAP')), { code: 'damaged-code' });
    assert.throws(() => readChallenge(`Items 1 and 2: ${CODE.replace('MS1', 'MS2')}`), {
      code: 'unsupported-version',
      message: /version 2/,
    });
  });

  for (const text of [
    'https://example.invalid/?b=1&m=s1020040810200420',
    'https://example.invalid/?b=1&m=s4020040810200420',
    'The build has problems 1 and 2, and took 30 ms 5 times',
    'MS17-010',
    'ms4',
  ])
    it(`finds no code in ${text}`, () =>
      assert.throws(() => readChallenge(text), { code: 'bad-code', message: /not a board code/ }));

  it('takes boards up to the limit, and sends larger ones to a file', () => {
    const board = (width: number) => drawLayout({ width, height: 50, mines: 1250 }, 0, 'safe', 1);
    const widest = MAX_CODE_CELLS / 50;
    assert.deepEqual(readChallenge(writeBoardCode(board(widest))).layout, board(widest));
    assert.throws(() => writeBoardCode(board(widest + 1)), {
      code: 'board-too-large',
      message: /2500.*file/,
    });
  });
});
