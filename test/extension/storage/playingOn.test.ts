import assert from 'node:assert/strict';
import type { Storage } from '../../../src/extension/storage/storage';
import {
  abandoned,
  branch,
  closeWindows,
  exported,
  machine,
  offerIn,
  ranked,
  results,
  saveIn,
  turn,
  unfinished,
  win,
} from './support';

const WAYS = {
  discarded: ({ saves }: Storage) => saves.discard('a'),
  'given up': async ({ saves, records }: Storage) => records.add(abandoned((await saves.resume('a'))!)),
};

describe('a game that one window has ended unfinished, while another still has it', () => {
  afterEach(closeWindows);

  async function endedElsewhere(end: (window: Storage) => Promise<unknown> = WAYS.discarded) {
    const home = machine();
    const [player, other] = [home.open(), home.open()];
    const told: string[] = [];
    player.saves.onDidFork((id) => told.push(id));
    await saveIn(player, unfinished('a', 3));
    await end(other);
    assert.deepEqual([await results(player), await results(other)], [['abandoned'], ['abandoned']]);
    return { home, player, other, told };
  }

  for (const [way, end] of Object.entries(WAYS)) {
    it(`is still one game, with its rank, after it was ${way}`, async () => {
      const { home, player, other, told } = await endedElsewhere(end);
      await saveIn(player, unfinished('a', 4));
      assert.deepEqual([await results(other), await offerIn(other)], [[], unfinished('a', 4)]);
      const { rank, summary } = await player.records.add(win('a', 5000));
      await turn();
      assert.deepEqual([rank, summary.id, summary.forked, told], [1, 'a', undefined, []]);
      for (const window of [player, other, home.open()])
        assert.deepEqual([await results(window), await ranked(window)], [['won'], ['a']]);
      assert.deepEqual(['games', 'saves', 'forks', 'endings'].flatMap(home.paths), ['games/a.json']);
    });
  }

  it('is ranked if its very next move wins', async () => {
    const { player, other } = await endedElsewhere();
    assert.equal((await player.records.add(win('a', 5000))).rank, 1);
    assert.deepEqual(await results(other), ['won']);
  });

  it('is one loss if its time runs out with no further move', async () => {
    const home = machine();
    const game = unfinished('a', 3);
    const timed = { ...game, rules: { ...game.rules, timeLimit: 10 } };
    const player = home.open();
    await saveIn(player, timed);
    await home.open().saves.discard('a');
    await player.records.add({ ...abandoned(timed), rules: timed.rules, duration: 10_000 });
    assert.deepEqual(await results(player), ['lost']);
  });

  it('stays saved if it is played just as the other window finds it 30 days old', async () => {
    const home = machine();
    const player = home.open();
    await saveIn(player, unfinished('a', 3));
    home.time += 31 * 24 * 60 * 60 * 1000;
    let move: Promise<void> | undefined;
    const read = async (path: string) => {
      const bytes = await home.files.read(path);
      if (path.startsWith('saves/')) await (move ??= saveIn(player, unfinished('a', 4, home.time)));
      return bytes;
    };
    await home.open({ files: { ...home.files, read } }).tidy();
    const later = home.open();
    await later.tidy();
    assert.deepEqual([await results(later), (await offerIn(later))?.moves.length], [[], 4]);
  });

  it('is a fork if the other window had made a move of its own', async () => {
    const { player } = await endedElsewhere(async ({ saves, records }) => {
      await saves.resume('a');
      await records.add(abandoned(branch('a', 3, 4000)));
    });
    assert.equal((await player.records.add(win('a', 5000))).summary.forked, true);
  });

  it('counts as won even if a released window puts back an index with the old record', async () => {
    const { home, player, other } = await endedElsewhere();
    for (let n = 0; n < 21; n++) await other.records.add(abandoned(unfinished(`g${n}`, 1)));
    await other.tidy();
    const oldIndex = home.files.contents.get('index.2.jsonl')!;
    await player.records.add(win('a', 5000));
    home.time += 2 * 60 * 60 * 1000;
    await home.open().tidy();
    home.files.contents.set('index.2.jsonl', oldIndex);
    const { played, won } = await home.open().records.statistics({ page: 0 });
    assert.deepEqual([played, won], [22, 1]);
  });

  it('is one record after exports from before and after, imported in either order', async () => {
    const { player } = await endedElsewhere();
    const files = [await exported(player)];
    await player.records.add(win('a', 5000));
    files.push(await exported(player));
    for (const order of [files, files.toReversed()]) {
      const window = machine().open();
      for (const bytes of order) await window.backup.importAll(bytes);
      assert.deepEqual([await results(window), await ranked(window)], [['won'], ['a']]);
    }
  });

  it('leaves no file behind after a reset', async () => {
    const { home, player } = await endedElsewhere();
    await player.records.add(win('a', 5000));
    await player.backup.reset();
    assert.deepEqual(['games', 'reopened'].flatMap(home.paths), []);
  });
});
