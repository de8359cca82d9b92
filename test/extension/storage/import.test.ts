import assert from 'node:assert/strict';
import { decodeText, encodeText } from '../../../src/engine/formats/text';
import { MAX_IMPORT_BYTES } from '../../../src/extension/storage/storage';
import { memoryMemento } from '../../support/memoryStorage';
import { closeWindows, machine, played, turn, win } from './support';

describe('import', () => {
  let text: string;
  beforeEach(async () => {
    const { records } = machine().open();
    await records.add(win('a', 1000));
    await records.add(win('b', 2000));
    await records.rename('a', 'Zoë 扫雷');
    text = decodeText(await records.exportAll());
  });
  afterEach(closeWindows);

  it('merges, keeps both of two games with one id, and changes nothing the second time', async () => {
    const home = machine();
    const window = home.open();
    await window.records.add(win('a', 1000));
    await window.records.add(win('b', 3000));
    assert.deepEqual(await window.records.importAll(encodeText(text)), { added: 1, known: 1 });
    assert.deepEqual([await played(window), (await window.records.game('a'))?.player], [3, 'Zoë 扫雷']);
    const before = [new Map(home.files.contents), home.memento.updates];
    assert.deepEqual(await home.open().records.importAll(encodeText(text)), { added: 0, known: 2 });
    assert.deepEqual([home.files.contents, home.memento.updates], before);
  });

  it('keeps a name given since the export', async () => {
    const home = machine();
    home.time += 60_000;
    const { records } = home.open();
    await records.importAll(encodeText(text));
    await records.rename('a', 'Ada');
    await records.importAll(encodeText(text));
    assert.equal((await records.leaderboard())[0].name, 'Ada');
  });

  it('tells another window, which then ranks against the imported games', async () => {
    const home = machine();
    const { records } = home.open({ memento: memoryMemento() });
    await records.add(win('c', 3000));
    await turn();
    const told = new Promise<void>((resolve) => records.onDidChange(resolve));
    await home.open().records.importAll(encodeText(text));
    await told;
    await turn();
    assert.equal((await records.add(win('d', 4000))).rank, 4);
  });

  const forms: Record<string, () => Uint8Array> = {
    'a byte-order mark': () => encodeText(`\ufeff${text}`),
    'UTF-16 LE': () => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'UTF-16 BE and no mark': () => Buffer.from(text, 'utf16le').swap16(),
    CRLF: () => encodeText(text.replaceAll('\n', '\r\n')),
    CR: () => encodeText(text.replaceAll('\n', '\r')),
    indentation: () => encodeText(JSON.stringify(JSON.parse(text), undefined, 2)),
  };
  for (const [form, bytes] of Object.entries(forms)) {
    it(`reads the same with ${form}`, async () => {
      const { records } = machine().open();
      await records.importAll(bytes());
      assert.equal(decodeText(await records.exportAll()), text);
    });
  }

  const edited = (from: string | RegExp, to: string) => () => encodeText(text.replace(from, to));
  const refusals: [string, () => Uint8Array, RegExp][] = [
    ['an empty file', () => new Uint8Array(), /is empty/],
    ['other JSON', () => encodeText('{"version":1,"games":[]}'), /no Minesweeper records/],
    ['other text', () => encodeText('name,time'), /no Minesweeper records/],
    ['another encoding', () => Buffer.from(text, 'latin1'), /not UTF-8/],
    ['half an export', () => encodeText(text.slice(0, text.length / 2)), /cut short/],
    ['a newer export', edited('"version":1', '"version":2'), /newer version/],
    ['an id that is a path', edited('"id":"b"', '"id":"../b"'), /at games\.1\.id\./],
    ['a move off the board', edited('"moves":"o0@', '"moves":"o81@'), /at games\.0\./],
    ['a word that is no move', edited('"moves":"o0@', '"moves":"x0@'), /at games\.0\./],
    ['a huge board', edited('"width":9', '"width":9000000'), /at games\.0\./],
    ['a file past the limit', () => new Uint8Array(MAX_IMPORT_BYTES + 1), /limit is 256 MB/],
  ];
  for (const [what, bytes, message] of refusals) {
    it(`refuses ${what} and changes nothing`, async () => {
      const home = machine();
      await assert.rejects(home.open().records.importAll(bytes()), { name: 'GameError', message });
      assert.deepEqual([home.files.contents.size, home.memento.updates], [0, 0]);
    });
  }
});
