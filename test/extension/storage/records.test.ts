import assert from 'node:assert/strict';
import { summarize } from '../../../src/engine/records/metrics';
import { writeExport } from '../../../src/extension/storage/exportFile';
import { packGame } from '../../../src/extension/storage/games';
import { openStorage } from '../../../src/extension/storage/storage';
import { memoryMemento } from '../../support/memoryStorage';
import { EASY, exported, closeWindows, machine, played, ranked, turn, win } from './support';

describe('records', () => {
  afterEach(closeWindows);

  it('gives a game back exactly, in a later window', async () => {
    const home = machine();
    const record = win('a', 5000, { player: '<b>扫雷 👩‍👩‍👧', origin: 'daily', day: '2026-01-01' });
    const fractional = { ...record, moves: record.moves.map((move) => ({ ...move, at: move.at + 1e-7 })) };
    assert.deepEqual(await home.open().records.add(fractional), {
      summary: summarize(fractional),
      isStored: true,
      personalBests: [],
    });
    assert.deepEqual(await home.open().records.game('a'), fractional);
    assert.deepEqual(await home.open().records.daily('2026-01-01'), {
      firstAttempt: summarize(record),
      streak: 1,
      hasHelp: false,
    });
  });

  it('ranks the top ten and no further', async () => {
    const { records } = machine().open();
    for (let place = 1; place <= 10; place++)
      assert.equal((await records.add(win(`g${place}`, place * 1000))).rank, place);
    assert.equal((await records.add(win('slow', 11_000))).rank, undefined);
    assert.equal((await records.add(win('quick', 1500))).rank, 2);
  });

  it('gives the time to beat, and the personal bests that a win sets', async () => {
    const { records } = machine().open();
    assert.equal((await records.add(win('a', 9000))).bestTime, undefined);
    const quick = await records.add(win('b', 1000));
    assert.equal(quick.bestTime, 9000);
    assert.ok(quick.personalBests.some(({ kind, id }) => kind === 'speed' && id === 'b'));
    const slow = await records.add(win('c', 90_000));
    assert.deepEqual([slow.bestTime, slow.personalBests.some(({ kind }) => kind === 'speed')], [1000, false]);
  });

  it('ranks against wins that another profile made long ago', async () => {
    const home = machine();
    const profile = memoryMemento();
    await home.open({ memento: profile }).records.add(win('mine', 3000));
    await home.open().records.add(win('theirs', 1000));
    home.time += 24 * 60 * 60 * 1000;
    await home.open().tidy();
    assert.equal((await home.open({ memento: profile }).records.add(win('next', 2000))).rank, 2);
  });

  it('finds the top ten among thousands that keep improving', async () => {
    const home = machine();
    const game = packGame(win('g', 1000));
    const games = Array.from({ length: 2500 }, (_, n) => ({
      ...game,
      id: `g${n}`,
      endedAt: n,
      duration: 9000 - n,
    }));
    await home.open().backup.importAll(await writeExport({ games, leaderboard: [], practice: [] }));
    const expected = games
      .slice(-10)
      .map(({ id }) => id)
      .reverse();
    assert.deepEqual(await ranked(home.open({ memento: memoryMemento() })), expected);
  });

  it('gives a new window the latest games without the index or a look through the folder', async () => {
    const home = machine();
    const first = home.open();
    for (let n = 0; n < 30; n++) await first.records.add(win(`g${n}`, 1000 + n));
    await first.tidy();
    home.time += 60_000;
    await first.records.add(win('new', 2000));
    const touched: string[] = [];
    home.files.intercept = (_, path) => /^(games|index)/.test(path) && touched.push(path);
    const { records } = openStorage({ ...home, now: () => home.time, report: assert.fail });
    const ids = ['new', 'g29', 'g28'];
    assert.deepEqual(
      (await records.recentGames(3)).map(({ id }) => id),
      ids,
    );
    assert.deepEqual(
      touched,
      ids.map((id) => `games/${id}.json`),
    );
    assert.deepEqual(await first.records.recentGames(3), await records.recentGames(3));
  });

  it('finds the game that ended last, and none under an unknown or unsafe id', async () => {
    const home = machine();
    const { records } = home.open();
    assert.equal(await records.lastGame(), undefined);
    await records.add(win('late', 9000));
    await records.add(win('early', 2000));
    assert.equal((await home.open().records.lastGame())?.id, 'late');
    assert.equal(await records.game('other'), undefined);
    assert.equal(await records.game('../index'), undefined);
  });

  it('keeps the latest name, even when globalState is lost', async () => {
    const home = machine();
    const { records } = home.open();
    await records.add(win('a', 5000, { player: 'Default' }));
    await records.rename('a', 'Zoe');
    home.time -= 60_000;
    await home.open().records.rename('a', `  ${'a'.repeat(40)}`);
    const name = 'a'.repeat(32);
    assert.equal(records.lastName(), name);
    assert.equal((await home.open({ memento: memoryMemento() }).records.leaderboard())[0].name, name);
    assert.equal((await records.game('a'))?.player, name);
  });

  it('lists a name that is still on its way to the disk', async () => {
    const { records } = machine().open();
    await records.add(win('a', 1000));
    void records.rename('a', 'Ada');
    assert.equal((await records.leaderboard())[0].name, 'Ada');
  });

  it('still offers the last name when globalState is lost', async () => {
    const home = machine();
    const { records } = home.open();
    await records.add(win('a', 1000));
    await records.rename('a', 'Ada');
    await turn();
    const later = home.open({ memento: memoryMemento() }).records;
    await later.leaderboard();
    assert.equal(later.lastName(), 'Ada');
  });

  it('ranks against the files when globalState is lost', async () => {
    const home = machine();
    await home.open().records.add(win('a', 1000));
    await turn();
    assert.equal((await home.open({ memento: memoryMemento() }).records.add(win('b', 2000))).rank, 2);
  });

  it('keeps both ends of a game that two windows finished, and one of a game added twice', async () => {
    const home = machine();
    const ends = [win('a', 5000), win('a', 6000)];
    const results = await Promise.all(ends.map((end) => home.open().records.add(end)));
    const window = home.open();
    for (const [index, { summary }] of results.entries()) {
      assert.deepEqual((await window.records.game(summary.id))?.moves, ends[index].moves);
      assert.equal((await window.records.add(ends[index])).summary.id, summary.id);
    }
    assert.deepEqual([home.paths('games').length, await ranked(window)], [2, ['a']]);
  });

  it('keeps all of 100 games from two windows whose globalState loses every race', async () => {
    const home = machine();
    const mementos = [memoryMemento(), memoryMemento()];
    const windows = mementos.map((memento) => home.open({ memento }));
    const games = Array.from({ length: 100 }, (_, n) => win(`g${n}`, 1000 + ((n * 37) % 100) * 10));
    for (let round = 0; round < 50; round++) {
      await Promise.all(windows.map(({ records }, side) => records.add(games[round * 2 + side])));
      const [winner, loser] = round % 3 ? mementos : mementos.toReversed();
      for (const [key, value] of winner.values) loser.values.set(key, value);
    }
    const best = games.toSorted((a, b) => a.duration - b.duration).slice(0, 10);
    for (const window of [...windows, home.open({ memento: mementos[0] })]) {
      assert.equal(await played(window), 100);
      assert.deepEqual(
        await ranked(window),
        best.map(({ id }) => id),
      );
    }
  });

  it("ranks against another window's win that globalState missed", async () => {
    const home = machine();
    const [first, second] = [home.open(), home.open({ memento: memoryMemento() })];
    await second.records.add(win('a', 1000));
    await first.records.add(win('b', 2000));
    await turn();
    assert.equal((await second.records.add(win('c', 3000))).rank, 3);
  });

  it('tells another window of a win, a name and a reset, and then falls quiet', async () => {
    const home = machine();
    const [first, second] = [home.open(), home.open()];
    await second.tidy();
    const seen: string[][] = [];
    const subscription = second.records.onDidChange(async () => {
      seen.push((await second.records.leaderboard()).map(({ name }) => name));
    });
    const { records, backup } = first;
    for (const act of [
      () => records.add(win('a', 1000)),
      () => records.rename('a', 'Ada'),
      () => backup.reset(),
    ]) {
      await act();
      await turn();
      await turn();
    }
    subscription.dispose();
    await records.add(win('b', 1000));
    await turn();
    assert.deepEqual(seen, [[''], ['Ada'], []]);
  });

  it('finds recent games by filter, the fastest fair win of a size, and the games on one board', async () => {
    const { records } = machine().open();
    const board = win('a', 5000);
    const games = [
      board,
      win('b', 6000, {}, 'medium'),
      win('c', 7000),
      {
        ...board,
        id: 'd',
        origin: 'shared',
        endedAt: board.endedAt + 9000,
        moves: board.moves.map((move) => ({ ...move, at: 0 })),
        duration: 10,
      } as const,
    ];
    for (const game of games) await records.add(game);
    const ids = (found: { id: string }[]) => found.map(({ id }) => id).join('');
    assert.equal(ids(await records.recentGames(2, { difficulty: 'easy' })), 'dc');
    assert.equal(ids(await records.recentGames(9, { category: 'ordinary' })), 'cba');
    assert.equal(ids(await records.gamesOn(board.layout)), 'ad');
    assert.equal((await records.fastestWin({ width: 9, height: 9, mines: 10 }))?.id, 'a');
    assert.equal(await records.fastestWin({ width: 9, height: 9, mines: 11 }), undefined);
    assert.deepEqual(await records.usualTimes(), { easy: 6000, medium: 6000 });
  });

  it('reads only the games that the index lacks, and does without the index', async () => {
    const home = machine();
    const first = home.open();
    for (let n = 0; n < 30; n++) await first.records.add(win(`g${n}`, 1000 + n));
    await home.open().tidy();
    await first.records.add(win('new', 900));
    const read: string[] = [];
    home.files.intercept = (operation, path) =>
      operation === 'read' && /^(games|index)/.test(path) && read.push(path);
    const statistics = await home.open().records.statistics(EASY);
    assert.deepEqual(read, ['index.2.jsonl', 'games/new.json']);
    assert.equal(statistics.played, 31);
    home.files.contents.delete('index.2.jsonl');
    assert.deepEqual(await home.open().records.statistics(EASY), statistics);
  });

  it('finishes a game without looking at the history', async () => {
    const home = machine();
    await home.open().records.add(win('a', 1000));
    await turn();
    const window = home.open();
    await window.tidy();
    const touched: string[] = [];
    home.files.intercept = (_, path) => touched.push(path);
    assert.equal((await window.records.add(win('b', 2000))).rank, 2);
    assert.deepEqual(
      touched.filter((path) => /^(games|index)/.test(path)),
      ['games/b.json'],
    );
  });

  it('deletes nothing by reading, not even what a reset covers', async () => {
    const home = machine();
    const window = home.open();
    await window.records.add(win('a', 1000));
    await window.tidy();
    home.files.contents.set(`resets/${home.time}.json`, new Uint8Array());
    assert.deepEqual([await played(window), await ranked(window)], [0, []]);
    assert.equal(await window.records.game('a'), undefined);
    assert.deepEqual(home.paths('games'), ['games/a.json']);
    await home.open().tidy();
    assert.deepEqual(home.paths('games'), []);
  });

  it('keeps the marked start and the hints, and knows the game again without them', async () => {
    const { records, backup } = machine().open();
    const record = win('a', 1000, { origin: 'shared', start: 0, hints: [1, 4] });
    await records.add(record);
    assert.deepEqual(await records.game('a'), record);
    const elsewhere = machine().open();
    await elsewhere.records.add(win('a', 1000, { origin: 'shared' }));
    assert.deepEqual(await backup.importAll(await exported(elsewhere)), { added: 0, known: 1, total: 1 });
  });
});
