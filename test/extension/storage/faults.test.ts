import assert from 'node:assert/strict';
import fc from 'fast-check';
import { decodeText, encodeText } from '../../../src/engine/formats/text';
import {
  closeWindows,
  failOn,
  machine,
  offerIn,
  played,
  ranked,
  turn,
  unfinished,
  win,
  withoutWaiting,
} from './support';

const NEWER = { version: 3, unheardOf: true };

async function withTwoGames() {
  const home = machine();
  const window = home.open();
  await window.records.add(win('a', 1000));
  await window.records.add(win('b', 2000));
  return home;
}

describe('faults', () => {
  afterEach(closeWindows);

  it('sets a damaged file aside, reports it once and loads the rest', async () => {
    for (const path of ['games/c.json', 'names/a.5.json', 'saves/c.gone.1.json', 'practice/5.gone.0.json']) {
      const home = await withTwoGames();
      const bytes = encodeText('{"version":1,"id');
      home.files.contents.set(path, bytes);
      const windows = [home.open(), home.open()];
      assert.deepEqual(await Promise.all(windows.map(ranked)), [
        ['a', 'b'],
        ['a', 'b'],
      ]);
      for (const window of windows)
        assert.deepEqual([await offerIn(window), await window.practice.results()], [undefined, []]);
      assert.deepEqual(
        home.problems.map(({ code, details }) => [code, ...details]),
        [['damaged', path]],
      );
      assert.deepEqual(
        home.paths('damaged').map((aside) => home.files.contents.get(aside)),
        [bytes],
      );
    }
  });

  it('rebuilds a damaged cache without a word', async () => {
    const home = await withTwoGames();
    for (const path of ['index.2.jsonl', 'recent.json'])
      home.files.contents.set(path, encodeText('[{"sum\n[7]\n'));
    const window = home.open();
    assert.equal((await window.records.lastGame())?.id, 'b');
    assert.deepEqual([await played(window), home.codes()], [2, []]);
  });

  it('survives any one changed byte in a game', async () => {
    const sound = (await withTwoGames()).files.contents;
    const change = fc.tuple(fc.nat(sound.get('games/a.json')!.length - 1), fc.integer({ min: 32, max: 126 }));
    const property = fc.asyncProperty(change, async ([place, byte]) => {
      const home = machine();
      sound.forEach((bytes, path) => home.files.contents.set(path, bytes));
      home.files.contents.set('games/a.json', sound.get('games/a.json')!.with(place, byte));
      assert.ok((await ranked(home.open())).includes('b'));
      assert.ok(!home.codes().includes('read-failed'));
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('does not report each of many damaged files', async () => {
    const home = machine();
    for (let n = 0; n < 50; n++) home.files.contents.set(`games/g${n}.json`, new Uint8Array());
    assert.equal(await played(home.open()), 0);
    assert.deepEqual(home.codes(), ['damaged', 'damaged', 'damaged', 'more-damaged']);
  });

  it('sets a damaged leaderboard aside and rebuilds it', async () => {
    const home = await withTwoGames();
    home.memento.values.set('leaderboard', { version: 1, entries: 'oops' });
    for (let n = 0; n < 2; n++) assert.deepEqual(await ranked(home.open()), ['a', 'b']);
    assert.deepEqual(home.codes(), ['damaged']);
    assert.match(decodeText(home.files.contents.get(home.paths('damaged')[0])!), /oops/);
  });

  it('takes a read error for no damage, and exports nothing incomplete', async () => {
    const home = await withTwoGames();
    const window = home.open();
    failOn(home.files, 'read');
    assert.equal(await played(window), 0);
    await assert.rejects(window.backup.exportAll(), { code: 'export-failed' });
    failOn(home.files);
    assert.equal(await played(window), 2);
    assert.deepEqual(home.codes(), ['read-failed']);
  });

  it('leaves data from a newer version untouched', async () => {
    const home = machine();
    const paths = ['games/a.json', 'names/a.5.json', 'saves/b.gone.1.json', 'practice/5.gone.0.json'];
    const keys = ['leaderboard', 'leaderboard.local'];
    for (const path of paths) home.files.contents.set(path, encodeText(JSON.stringify(NEWER)));
    for (const key of keys) home.memento.values.set(key, NEWER);
    const window = home.open();
    assert.equal((await window.records.add(win('a', 1000))).rank, 1);
    for (let n = 0; n < 30; n++) await window.records.add(win(`g${n}`, 2000));
    assert.equal(await played(window), 31);
    assert.equal(await offerIn(window), undefined);
    await window.backup.reset();
    for (const path of paths) assert.deepEqual(JSON.parse(decodeText(home.files.contents.get(path)!)), NEWER);
    for (const key of keys) assert.deepEqual(home.memento.values.get(key), NEWER);
    assert.deepEqual(home.codes(), ['newer-data']);
  });

  it('plays on with one message for each time that the disk fails', async () => {
    const home = machine();
    const window = home.open();
    window.saves.save(unfinished('a', 1));
    await window.flush();
    failOn(home.files, 'write');
    window.saves.save(unfinished('a', 2));
    const { isStored, rank } = await window.records.add(win('a', 5000));
    assert.deepEqual([isStored, rank], [false, undefined]);
    await window.records.rename('a', 'Ada');
    await window.flush();
    assert.deepEqual([await ranked(window), await played(window)], [[], 1]);
    assert.deepEqual(await window.records.game('a'), win('a', 5000, { player: 'Ada' }));
    assert.deepEqual([home.codes(), home.paths('saves').length], [['write-failed'], 1]);

    failOn(home.files);
    await window.flush();
    assert.deepEqual(await ranked(window), ['a']);
    assert.equal((await home.open().records.game('a'))?.player, 'Ada');
    assert.deepEqual([...home.paths('saves'), ...home.paths('temp')], []);
    failOn(home.files, 'write');
    await window.records.add(win('b', 5000));
    assert.deepEqual(home.codes(), ['write-failed', 'write-failed']);
  });

  it('tries a failed write again by itself', async () => {
    const home = machine();
    await withoutWaiting(async () => {
      failOn(home.files, 'write');
      await home.open().records.add(win('a', 1000));
      await turn();
      failOn(home.files);
      await turn();
      await turn();
    });
    assert.deepEqual(home.paths('games'), ['games/a.json']);
  });

  it('runs no timer while idle', async () => {
    const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
    await turn();
    const before = timers();
    const home = await withTwoGames();
    const window = home.open();
    failOn(home.files, 'write');
    window.saves.save(unfinished('c', 1));
    await window.flush();
    assert.equal(timers(), before + 1);
    failOn(home.files);
    await window.flush();
    assert.equal(timers(), before);
  });

  it("deletes old scratch files, and leaves another window's fresh one", async () => {
    const home = machine();
    const fresh = `temp/${home.time}.other.0`;
    for (const path of ['temp/5.gone.0', 'news/5.gone.1.a', fresh])
      home.files.contents.set(path, new Uint8Array());
    await home.open().tidy();
    assert.deepEqual([...home.files.contents.keys()], [fresh]);
  });
});
