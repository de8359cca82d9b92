import assert from 'node:assert/strict';
import { decodeText, encodeText } from '../../../src/engine/formats/text';
import { memoryMemento } from '../../support/memoryStorage';
import { exported, closeWindows, machine, played, ranked, turn, win } from './support';

describe('import', () => {
  let text: string;
  beforeEach(async () => {
    const window = machine().open();
    await window.records.add(win('a', 1000));
    await window.records.add(win('b', 2000));
    await window.records.rename('a', 'Zoë 扫雷');
    text = decodeText(await exported(window));
  });
  afterEach(closeWindows);

  it('merges, keeps both of two games with one id, and changes nothing the second time', async () => {
    const home = machine();
    const window = home.open();
    await window.records.add(win('a', 1000));
    await window.records.add(win('b', 3000));
    assert.deepEqual(await window.backup.importAll(encodeText(text)), { added: 1, known: 1, total: 2 });
    assert.deepEqual([await played(window), (await window.records.game('a'))?.player], [3, 'Zoë 扫雷']);
    const before = [new Map(home.files.contents), home.memento.updates];
    assert.deepEqual(await home.open().backup.importAll(encodeText(text)), { added: 0, known: 2, total: 2 });
    assert.deepEqual([home.files.contents, home.memento.updates], before);
  });

  it('keeps a name given since the export', async () => {
    const home = machine();
    home.time += 60_000;
    const { records, backup } = home.open();
    await backup.importAll(encodeText(text));
    await records.rename('a', 'Ada');
    await backup.importAll(encodeText(text));
    assert.equal((await records.leaderboard())[0].name, 'Ada');
  });

  it('tells another window, which then ranks against the imported games', async () => {
    const home = machine();
    const { records } = home.open({ memento: memoryMemento() });
    await records.add(win('c', 3000));
    await turn();
    const told = new Promise<void>((resolve) => records.onDidChange(resolve));
    await home.open().backup.importAll(encodeText(text));
    await told;
    await turn();
    assert.equal((await records.add(win('d', 4000))).rank, 4);
  });

  it('makes names plain text', async () => {
    const { records, backup } = machine().open();
    await backup.importAll(encodeText(text.replace('Zoë 扫雷', 'Zoë\\n\\u202e扫雷')));
    assert.equal((await records.leaderboard())[0].name, 'Zoë 扫雷');
  });

  describe('of many games', () => {
    let bytes: Uint8Array;
    before(async () => {
      const window = machine().open();
      for (let n = 0; n < 100; n++) await window.records.add(win(`g${n}`, 1000 + n));
      bytes = await exported(window);
    });

    it('reports what reached a disk that fills up, and is completed by a second', async () => {
      const home = machine();
      const window = home.open();
      let room = 40;
      home.files.intercept = (operation) => {
        if (operation === 'write' && room-- <= 0) throw new Error('ENOSPC');
      };
      const result = await window.backup.importAll(bytes);
      assert.deepEqual(result, { added: 40, known: 0, total: 100, stopped: { cause: 'ENOSPC' } });
      assert.deepEqual([home.paths('games').length, await played(window)], [40, 40]);
      home.files.intercept = undefined;
      assert.deepEqual(await window.backup.importAll(bytes), { added: 60, known: 40, total: 100 });
    });

    it('shows its progress, and stops when cancelled', async () => {
      const home = machine();
      const shares: number[] = [];
      const cancelling = new AbortController();
      const report = (share: number) => shares.push(share) && share > 0.5 && cancelling.abort();
      const progress = { report, signal: cancelling.signal };
      const { added, stopped } = await home.open().backup.importAll(bytes, progress);
      assert.deepEqual(
        shares,
        shares.toSorted((a, b) => a - b),
      );
      assert.deepEqual([stopped, home.paths('games').length], ['cancelled', added]);
      assert.ok(added > 45 && added < 55, `${added}`);
    });

    it('can be cancelled while the file is checked, and so can an export', async () => {
      const home = machine();
      const { backup } = home.open();
      const cancelled = { report: () => undefined, signal: AbortSignal.abort() };
      assert.equal((await backup.importAll(bytes, undefined, async () => undefined)).stopped, 'cancelled');
      assert.equal((await backup.importAll(bytes, cancelled, () => assert.fail())).stopped, 'cancelled');
      assert.equal(home.files.contents.size, 0);
      await backup.importAll(bytes);
      assert.equal(await backup.exportAll(cancelled), undefined);
    });

    it('takes one write and one rename for each, and no read', async () => {
      const home = machine();
      const window = home.open();
      await window.tidy();
      let operations = 0;
      home.files.intercept = () => operations++;
      await window.backup.importAll(bytes);
      assert.ok(operations < 2 * 100 + 40, `${operations}`);
    });

    it('loses none to a reset that is still deleting', async () => {
      const home = machine();
      const window = home.open();
      await window.backup.importAll(bytes);
      let importing: Promise<unknown> | undefined;
      await window.backup.reset(() => void (importing ??= window.backup.importAll(bytes)));
      await importing;
      assert.deepEqual([await played(home.open()), home.paths('games').length], [100, 100]);
    });

    it('leaves the screens usable in every window while a reset deletes them', async () => {
      const home = machine();
      await home.open().backup.importAll(bytes);
      const other = home.open();
      await other.tidy();
      // Deleting a game never finishes.
      const stuck = (path: string) =>
        path.startsWith('games/') ? new Promise<void>(() => undefined) : home.files.delete(path);
      const window = home.open({ files: { ...home.files, delete: stuck } });
      home.time += 60_000;
      void window.backup.reset();
      await turn();
      const read: string[] = [];
      home.files.intercept = (operation, path) => operation === 'read' && read.push(path);
      for (const each of [window, other]) assert.deepEqual([await played(each), await ranked(each)], [0, []]);
      assert.deepEqual([read, home.paths('games').length], [[], 100]);
    });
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
      const window = machine().open();
      await window.backup.importAll(bytes());
      assert.equal(decodeText(await exported(window)), text);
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
    [
      'an id that is a path',
      edited('"id":"b"', '"id":"../b"'),
      /The 9×9 game of 202[56]-\d\d-\d\d \d\d:\d\d in/,
    ],
    ['a move off the board', edited('"moves":"o0@', '"moves":"o81@'), /The 9×9 game of/],
    ['a word that is no move', edited('"moves":"o0@', '"moves":"x0@'), /The 9×9 game of/],
    ['a huge board', edited('"width":9', '"width":9000000'), /The 9000000×9 game/],
    ['a game without a date', edited(/"endedAt":\d+/, '"endedAt":null'), /Game 1 in this export/],
    ['a game that is not JSON', edited('"moves":', '"moves"'), /not valid JSON/],
    ['a list of something else', edited('"games":[', '"games":[7,'), /at games\.0/],
  ];
  for (const [what, bytes, message] of refusals) {
    it(`refuses ${what} and changes nothing`, async () => {
      const home = machine();
      await assert.rejects(home.open().backup.importAll(bytes()), { name: 'GameError', message });
      assert.deepEqual([home.files.contents.size, home.memento.updates], [0, 0]);
    });
  }
});
