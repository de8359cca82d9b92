import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { findStrings } from '../support/strings';

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const placeholders = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();

describe('Simplified Chinese', () => {
  const { texts, computed, bare } = findStrings('src');
  const bundle = read('l10n/bundle.l10n.zh-cn.json');

  it('has every string in the source, and no other', () => {
    assert.deepEqual(
      [...texts].filter((text) => !bundle[text]),
      [],
    );
    assert.deepEqual(
      Object.keys(bundle).filter((text) => !texts.has(text)),
      [],
    );
  });

  it('keeps every placeholder, and leaves no string in English', () => {
    for (const [english, chinese] of Object.entries<string>(bundle)) {
      assert.deepEqual(placeholders(chinese), placeholders(english), english);
      // A string with no word only joins others.
      if (/[a-z]/i.test(english)) assert.match(chinese, /[\u3000-\u9fff\uff00-\uffef]/, english);
      else assert.notEqual(chinese, english);
    }
  });

  it("uses the players' terms, and one word for one thing", () => {
    const everything = [bundle, read('package.nls.zh-cn.json')].flatMap(Object.values);
    const retired = /连开|无旗|减雷|棋盘代码|等级|每日棋盘|下完|不计入排|无法避免的猜测/;
    assert.deepEqual(
      everything.filter((text) => retired.test(text)),
      [],
    );
  });

  it('can see every string: only an error on its way to the player is passed on unread', () => {
    assert.deepEqual(
      computed.filter((argument) => !/\btemplate$/.test(argument)),
      [],
    );
    assert.deepEqual(bare, []);
  });

  it('has every string of the manifest', () => {
    const keys = [...new Set(readFileSync('package.json', 'utf8').match(/(?<="%).+?(?=%")/g))].sort();
    const chinese = read('package.nls.zh-cn.json');
    assert.deepEqual(Object.keys(read('package.nls.json')).sort(), keys);
    assert.deepEqual(Object.keys(chinese).sort(), keys);
    for (const key of keys) assert.match(chinese[key], /[\u4e00-\u9fff]/, key);
    assert.equal(chinese['command.newGame'], '新建扫雷游戏');
  });
});
