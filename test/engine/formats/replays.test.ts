import assert from 'node:assert/strict';
import { readGameFile } from '../../../src/engine/formats/gameFile';
import { bitOrder } from '../../../src/engine/formats/mvf';
import { avf, bytesOf, evf, mbf, mvf, rmv, type Mouse } from './builders';
import { LAYOUT, WON, WRITERS, assertRefused, click, movesOf, on } from './sample';

const GBK_NAME = [0xcd, 0xf5, 0xbc, 0xce, 0xc4, 0xfe];
const UTF8_NAME = [...Buffer.from('王嘉宁')];
const playerOf = (bytes: Uint8Array) => readGameFile(bytes, 'game').player;

for (const [fileName, write] of WRITERS) {
  describe(`reading ${fileName}`, () => {
    it('gives the board, the moves, the time, the result and the player', () => {
      const { format, layout, start, seconds, result, player } = readGameFile(write(WON), fileName);
      assert.equal(format, fileName.split('.')[1].toUpperCase());
      assert.deepEqual([layout, start, seconds, result, player], [LAYOUT, 0, 2.34, 'won', 'Ada']);
      assert.deepEqual(movesOf(write(WON)), [
        '0 open 0',
        '500 mark 3',
        '800 chord 7',
        '1600 chord 8',
        '2000 open 9',
        '2340 open 4',
      ]);
    });

    it('gives the mouse path in cells', () => {
      const { at, x, y } = readGameFile(write(WON), fileName).path!;
      assert.deepEqual([at[2], x[2], y[2]], [600, 2.5, 1.5]);
    });

    it('finds the result by playing', () => {
      const resultOf = (mouse: Mouse[]) => readGameFile(write({ ...WON, mouse }), fileName).result;
      assert.equal(resultOf([...click(0, 0, 0), ...click(900, 3, 0)]), 'lost');
      assert.equal(resultOf([...click(0, 0, 0), on(900, 'mv', 3, 0)]), 'unfinished');
    });

    it('honours question marks, except in EVF', () => {
      const { recording } = readGameFile(write({ ...WON, questionMarks: true }), fileName);
      assert.equal(recording!.rules.questionMarks, !fileName.endsWith('.evf'));
    });

    it('counts the clicks', () => assert.equal(readGameFile(write(WON), fileName).clicks, 6));

    it('decodes a Chinese name, and takes an empty one', () => {
      const name = ['v2.rmv', 'v4.evf'].includes(fileName) ? UTF8_NAME : GBK_NAME;
      assert.equal(playerOf(write({ ...WON, name })), '王嘉宁');
      assert.equal(playerOf(write({ ...WON, name: [] })), undefined);
    });
  });
}

describe('a name whose encoding is not recorded', () => {
  const IN_CODE_PAGES = {
    René: '52656ee9',
    'Björn Ångström': '426af6726e20c56e67737472f66d',
    Émile: 'c96d696c65',
    'Ольга Смирнова': 'ceebfce3e020d1ece8f0edeee2e0',
    'Łukasz Wałęsa': 'a3756b61737a205761b3ea7361',
    王琪: 'cdf5e7f7',
    小梅: 'd0a1c3b7',
    张小毛: 'd5c5d0a1c3ab',
    毛小: 'c3abd0a1',
    張偉: '8f8882a5',
    Ace小明: '416365d0a1c3f7',
  };
  for (const [name, hex] of Object.entries(IN_CODE_PAGES))
    it(name, () => assert.equal(playerOf(avf({ ...WON, name: [...Buffer.from(hex, 'hex')] })), name));

  it('stays as it is in UTF-8', () => {
    for (const name of [
      ...Object.keys(IN_CODE_PAGES),
      'Γιώργος',
      'محمد',
      'דוד',
      'Nguyễn',
      'さくら子',
      'Bob©',
      '💣',
    ])
      assert.equal(playerOf(avf({ ...WON, name: [...Buffer.from(name)] })), name);
  });

  it('cannot turn the words around it, or break their line', () => {
    assert.equal(playerOf(avf({ ...WON, name: [...Buffer.from('Ada\u202e\nKing')] })), 'Ada King');
  });
});

describe('AVF', () => {
  it('opens on a left release after a chord, up to Arbiter 0.44', () => {
    const late = [on(100, 'lc', 4, 0), on(200, 'rc', 4, 0), on(300, 'rr', 4, 0), on(400, 'lr', 4, 0)];
    const bytes = avf({ ...WON, mouse: [...click(0, 0, 0), ...late] });
    assert.equal(movesOf(bytes.with(0, 44)).at(-1), '400 open 4');
    assert.equal(movesOf(bytes.with(0, 45)).at(-1), '300 chord 4');
  });

  it('knows the size of a level', () => {
    const layout = { width: 8, height: 8, minesAt: [54, 55, 56, 57, 58, 59, 60, 61, 62, 63] };
    const custom = avf({ ...WON, layout });
    assert.deepEqual(
      readGameFile(bytesOf([...custom.subarray(0, 5)], 3, [...custom.subarray(10)]), 'a.avf').layout,
      layout,
    );
  });

  it('does not take another line of a cut footer for the name', () => {
    assert.equal(playerOf(avf(WON).subarray(0, -9)), undefined);
  });
});

describe('RMV', () => {
  it('places the preflags first', () => {
    assert.deepEqual(movesOf(rmv(WON, 2, { preflags: [[4, 2]] })).slice(0, 2), ['0 flag 14', '0 open 0']);
  });

  it('adds up short moves', () => {
    const bytes = rmv({ ...WON, mouse: click(0, 0, 0) }, 2, { extra: [28, 20, 0x78, 28, 5, 0x10] });
    assert.deepEqual(readGameFile(bytes, 'a.rmv').path, {
      at: [0, 20, 25],
      x: [0.5, 15 / 16, 1],
      y: [0.5, 0, 0],
    });
  });

  it('names an unknown version, mode or event', () => {
    assertRefused(rmv(WON, 3), 'a.rmv', 'unsupported-version', /RMV version 3/);
    assertRefused(rmv(WON, 1, { mode: 2 }), 'a.rmv', 'unsupported-mode', /mode 2/);
    assertRefused(rmv(WON, 1, { extra: [99] }), 'a.rmv', 'damaged-file', /99/);
  });
});

describe('EVF', () => {
  it('starts the clock at the first open', () => {
    const mouse = WON.mouse.map(([at, ...rest], index): Mouse => [index === 0 ? 0 : at + 123, ...rest]);
    assert.deepEqual(movesOf(evf({ ...WON, mouse }, 4)), movesOf(evf(WON, 4)));
  });

  it('counts the time of the events that it skips', () => {
    const extra = [
      [81, 1],
      [100, 2, 0, 0],
      [200, 3, 0, 0, '12345678'],
      [201, 4, 0, 0, 'text\0'],
    ];
    assert.equal(readGameFile(evf(WON, 4, { extra, converted: true }), 'a.evf').seconds, 2.35);
  });

  it('plays its own kinds of event', () => {
    const mouse = [
      on(0, 'pf', 3, 0),
      on(0, 'pf', 3, 0),
      on(0, 'l', 0, 0),
      on(0, 'l', 0, 0),
      on(5, 'lc', 2, 1),
      on(6, 'cc', 2, 1),
      on(7, 'r', 2, 1),
    ];
    assert.deepEqual(movesOf(evf({ ...WON, mouse }, 3)), ['0 flag 3', '0 open 0', '7 chord 7']);
  });

  it('leaves the stand-in for “off the board” out of the path', () => {
    const bytes = evf({ ...WON, mouse: [...click(0, 0, 0), [9, 'mv', 80, 48]] }, 3);
    assert.deepEqual(readGameFile(bytes, 'a.evf').path!.at, [0]);
  });

  it('names an unknown version or mode', () => {
    assertRefused(evf(WON, 5), 'a.evf', 'unsupported-version', /EVF version 5/);
    assertRefused(evf(WON, 4, { mode: 12 }), 'a.evf', 'unsupported-mode', /mode 12/);
  });
});

describe('MVF', () => {
  it('shuffles the bits as Clone does', () => {
    assert.deepEqual(bitOrder(40694, 5).slice(0, 5), [22, 23, 25, 12, 19]);
  });

  it('keeps the stated time when the first release is stamped late', () => {
    const bytes = mvf({ ...WON, mouse: WON.mouse.with(1, on(10, 'lr', 0, 0)) }, 2005);
    assert.equal(readGameFile(bytes, 'a.mvf').seconds, 2.34);
    assert.equal(movesOf(bytes)[0], '0 open 0');
  });

  it('names an old version', () => {
    assertRefused(bytesOf(30, 16, 'x'.repeat(99)), 'a.mvf', 'unsupported-version', /0\.96/);
  });

  it('refuses too many records before it reads any', () => {
    assertRefused(mvf(WON, 2007, 0xffffff), 'a.mvf', 'cut-file');
  });
});

describe('MBF', () => {
  it('is a board and nothing more, with its mines in any order', () => {
    assert.deepEqual(readGameFile(mbf({ ...LAYOUT, minesAt: [14, 3] }), 'a.mbf'), {
      format: 'MBF',
      layout: LAYOUT,
    });
  });

  it('names what is wrong', () => {
    assertRefused(bytesOf(5, 3, 0, 1, 5, 0), 'a.mbf', 'bad-layout', /outside/);
    assertRefused(bytesOf(5, 3, 0, 2, 1, 1, 1, 1), 'a.mbf', 'bad-layout', /same cell/);
    assertRefused(bytesOf(5, 3, 0, 2, 1, 1), 'a.mbf', 'cut-file');
    assertRefused(bytesOf(5, 3, 0, 1, 1, 1, 9), 'a.mbf', 'damaged-file', /goes on/);
    assertRefused(bytesOf(255, 3, 0, 0), 'a.mbf', 'bad-size', /255/);
  });
});
