import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { PRESETS } from '../../src/engine/core/boardSize';
import { parsePanelMemory, validate } from '../../src/extension/panel/link';
import { MESSAGE } from '../../src/engine/protocol/toHost';
import {
  parsePracticeArgument,
  parseSettings,
  parseSizeArgument,
} from '../../src/extension/workbench/settings';

describe('settings', () => {
  const { properties } = JSON.parse(readFileSync('package.json', 'utf8')).contributes.configuration;
  // The invitation is in the start-up bundle, and reads its own setting.
  delete properties['minesweeper.statusBarInvitation'];
  const defaults = Object.fromEntries(
    Object.entries(properties).map(([name, setting]) => [name.split('.')[1], setting.default]),
  );

  it("fall back to the manifest's defaults, whatever is wrong with them", () => {
    for (const bad of [undefined, null, 'nonsense', -1, 1.5, NaN, [], {}])
      assert.deepEqual(
        parseSettings(() => bad),
        defaults,
      );
  });

  it('take every value that the manifest offers', () => {
    for (const [key, { enum: values = [] }] of Object.entries(properties)) {
      for (const value of values) assert.equal(parseSettings(() => value)[key.split('.')[1]], value);
    }
  });

  it('keep a cell size within reason', () => {
    assert.deepEqual(
      [0, 1, 30, 9000].map((size) => parseSettings(() => size).cellSize),
      [0, 12, 30, 128],
    );
  });
});

describe('the argument of New Game', () => {
  it('is a difficulty or a size', () => {
    assert.deepEqual(parseSizeArgument({ difficulty: 'hard' }), PRESETS.hard);
    assert.deepEqual(parseSizeArgument({ width: 4, height: 5, mines: 0, more: true }), {
      width: 4,
      height: 5,
      mines: 0,
    });
  });

  it('is refused with what was expected and what came', () => {
    assert.throws(() => parseSizeArgument({ difficulty: 'expert' }), {
      code: 'bad-argument',
      message: /"easy".*expert/,
    });
    for (const bad of ['hard', 7, { width: '9', height: 9, mines: 1 }, { width: 9 }])
      assert.throws(() => parseSizeArgument(bad), { code: 'bad-argument' });
    assert.throws(() => parseSizeArgument({ width: 9, height: 9, mines: 81 }), {
      code: 'bad-size',
      message: /0 to 80/,
    });
  });
});

describe('the argument of Practise', () => {
  it('is a skill, a sprint, or nothing', () => {
    for (const argument of [{ skill: 'one-two' }, { sprint: true }, {}, null, undefined])
      assert.deepEqual(parsePracticeArgument(argument), argument ?? {});
  });

  it('is refused with the skills that there are', () =>
    assert.throws(() => parsePracticeArgument({ skill: '1-2' }), {
      code: 'bad-argument',
      message: /one-two.*"1-2"/,
    }));
});

describe('a message from the panel', () => {
  const parseMessage = (message) => validate(MESSAGE, message);
  const move = { game: 'a-1', number: 1, kind: 'open', cell: 3, at: 0 };

  it('passes when it is sound', () =>
    assert.deepEqual(parseMessage({ type: 'move', move }), { type: 'move', move }));

  it('is refused with the field at fault', () => {
    for (const bad of [null, 'ready', {}, { type: 'explode' }])
      assert.throws(() => parseMessage(bad), { code: 'bad-message' });
    for (const cell of [-1, 1.5, '3', null])
      assert.throws(() => parseMessage({ type: 'move', move: { ...move, cell } }), { message: /move\.cell/ });
    assert.throws(() => parseMessage({ type: 'action', name: 7 }), { message: /"name"/ });
  });

  it('gives a restored tab its game, or none', () => {
    assert.deepEqual(
      [{ game: 'a-1' }, { game: '../a' }, undefined].map((memory) => parsePanelMemory(memory).game),
      ['a-1', undefined, undefined],
    );
  });
});
