import assert from 'node:assert/strict';
import { PRESETS, difficultyOf, parseSize } from '../../src/engine/core/boardSize';
import { inert } from '../../src/engine/core/text';
import { tidyName } from '../../src/engine/protocol/summary';

describe('a typed size', () => {
  for (const text of [
    '30x16 99',
    '30×16/99',
    '30, 16, 99',
    '３０ｘ１６　９９',
    '30，16，99',
    ' 30 X 16 * 99 ',
    '30×16, 99 mines',
    '30×16，99 颗雷',
  ]) {
    it(`reads "${text}"`, () => assert.deepEqual(parseSize(text), PRESETS.hard));
  }

  for (const [text, message] of [
    ['', /such as 30x16 99.*2 to 200/],
    ['30x16', /such as 30x16 99/],
    ['30x16 9 9', /such as 30x16 99/],
    ['1e1x16 9', /such as 30x16 99/],
    ['1x16 5', /width.*2 to 200, not 1/],
    ['30x201 5', /height.*2 to 200, not 201/],
    ['9.5x9 5', /whole number/],
    ['9x9 81', /0 to 80 mines, not 81/],
    ['9x9 -1', /0 to 80 mines, not -1/],
  ] as const) {
    it(`refuses "${text}" with the allowed range`, () =>
      assert.throws(() => parseSize(text), { code: 'bad-size', message }));
  }

  it('reads thousands of mines however they are grouped', () => {
    for (const text of [
      '100x100 2,000',
      '100x100 2.000',
      '100,100,2,000',
      '100×100 2 000 mines',
      "100x100 2'000",
      '100,100,2000',
    ])
      assert.deepEqual(parseSize(text), { width: 100, height: 100, mines: 2000 }, text);
    assert.deepEqual(parseSize('30,16,100'), { width: 30, height: 16, mines: 100 });
  });

  it('is a preset only if all three numbers match', () => {
    assert.deepEqual(
      ['16x16 40', '16x30 99', '2x2 0'].map((text) => difficultyOf(parseSize(text))),
      ['medium', 'custom', 'custom'],
    );
  });
});

describe('a name', () => {
  it('keeps any text, up to 32 characters as a person counts them', () => {
    assert.equal(tidyName('  <b>王 小明</b> '), '<b>王 小明</b>');
    assert.equal(tidyName('e\u0323\u0302'.repeat(40)), 'e\u0323\u0302'.repeat(32));
    assert.equal(tidyName(`A${'\u0301'.repeat(100_000)}da`), `A${'\u0301'.repeat(8)}da`);
    assert.ok(tidyName(`${'👩\u200d'.repeat(1000)}👩 `.repeat(40)).length <= 1024);
    for (const name of ['ကြော်', 'བསྒྲུབས', 'שָּׁלוֹם', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '👩🏽‍❤️‍💋‍👨🏿']) assert.equal(tidyName(name), name);
    assert.equal(tidyName('👩‍👩‍👧'.repeat(40)), '👩‍👩‍👧'.repeat(32));
  });
});

describe("someone else's text in a notification", () => {
  it('makes no link and turns no words round, and reads the same', () => {
    const shown = inert('[x](command:workbench.action.quit)\u202e\n.json');
    assert.doesNotMatch(shown, /\]\(|[\u202e\n]/);
    assert.equal(shown.replaceAll('\u2060', ''), '[x](command:workbench.action.quit) .json');
  });
});
