import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { SavedGame } from '../../../src/engine/rules/recording';
import type { Storage } from '../../../src/extension/storage/storage';
import {
  abandoned,
  branch,
  closeWindows,
  failOn,
  machine,
  offerIn,
  played,
  ranked,
  saveIn,
  turn,
  unfinished,
  win,
} from './support';

const DAY = 24 * 60 * 60 * 1000;
const listed = async ({ saves }: Storage) => (await saves.list()).map(({ id }) => id);

describe('saved games', () => {
  afterEach(closeWindows);

  it('writes a move soon, but not on the way of its click', async () => {
    const home = machine();
    home.open().saves.save(unfinished('a', 1));
    await turn();
    assert.deepEqual(home.paths('saves'), []);
    await sleep(60);
    assert.deepEqual(await offerIn(home.open()), unfinished('a', 1));
  });

  it('writes a move while it is still looking at other windows about the one before', async () => {
    const home = machine();
    const { saves } = home.open({ files: { ...home.files, list: () => new Promise(() => undefined) } });
    for (const moves of [1, 2]) {
      saves.save(unfinished('a', moves));
      await sleep(60);
    }
    assert.deepEqual(await offerIn(home.open()), unfinished('a', 2));
  });

  it('writes only the last of a burst of saves, and keeps one file', async () => {
    const home = machine();
    const window = home.open();
    let writes = 0;
    home.files.intercept = (operation) => operation === 'write' && writes++;
    for (const last of [3, 6]) {
      for (const moves of [last - 2, last - 1, last]) window.saves.save(unfinished('a', moves));
      await window.flush();
    }
    assert.deepEqual([writes, home.paths('saves').length], [2, 1]);
    assert.deepEqual(await offerIn(home.open()), unfinished('a', 6));
  });

  it('writes the same few bytes each second of thought, however long the game', async () => {
    const bytesFor = async (moveCount: number) => {
      const home = machine();
      let bytes = 0;
      const write = (path: string, content: Uint8Array) => (
        (bytes += content.length),
        home.files.write(path, content)
      );
      const window = home.open({ files: { ...home.files, write } });
      const moves = Array.from({ length: moveCount }, () => ({ kind: 'mark', cell: 80, at: 0 }) as const);
      await saveIn(window, { ...unfinished('a', 0), moves });
      bytes = 0;
      for (const duration of [6000, 7000, 8000])
        await saveIn(window, { ...unfinished('a', 0), moves, duration });
      const saved = await offerIn(home.open());
      assert.deepEqual(
        [saved?.duration, saved?.moves.length, home.paths('saves').length],
        [8000, moveCount, 2],
      );
      return bytes;
    };
    assert.equal(await bytesFor(10_000), await bytesFor(1));
    assert.ok((await bytesFor(1)) < 200);
  });

  it('keeps a hint or a pause that came with no move', async () => {
    const home = machine();
    const window = home.open();
    await saveIn(window, unfinished('a', 1));
    const helped = { ...unfinished('a', 1), assisted: true, paused: true, hints: [1] };
    await saveIn(window, helped);
    assert.deepEqual(await offerIn(home.open()), helped);
  });

  it('keeps a game that has marks but no mines yet, and can discard it', async () => {
    const home = machine();
    const game: SavedGame = { ...branch('a', 0, 0), layout: undefined };
    await saveIn(home.open(), game);
    const window = home.open();
    assert.deepEqual({ layout: undefined, ...(await offerIn(window)) }, game);
    await window.saves.discard('a');
    assert.deepEqual((await window.records.game('a'))?.moves, game.moves);
    assert.deepEqual([await listed(window), home.paths('saves')], [[], []]);
  });

  it("lists this workspace's games first, and then the newest", async () => {
    const home = machine();
    await saveIn(home.open({ workspace: 'here' }), unfinished('own', 1));
    await saveIn(home.open({ workspace: 'there' }), unfinished('older', 2));
    await saveIn(home.open({ workspace: 'there' }), unfinished('newer', 3));
    assert.deepEqual(await listed(home.open({ workspace: 'here' })), ['own', 'newer', 'older']);
    assert.deepEqual(await listed(home.open({ workspace: 'new' })), ['newer', 'older', 'own']);
  });

  it("leaves another window's game alone, whatever is played here", async () => {
    const home = machine();
    await saveIn(home.open(), unfinished('theirs', 3));
    const window = home.open();
    await saveIn(window, unfinished('a', 1));
    await window.records.add(abandoned(unfinished('a', 1)));
    await window.tidy();
    assert.deepEqual(await window.saves.list(), [unfinished('theirs', 3)]);
  });

  it('gives a window back its own latest save, written or not', async () => {
    const { saves } = machine().open();
    saves.save(unfinished('a', 2));
    assert.deepEqual((await saves.resume('a'))?.moves, unfinished('a', 2).moves);
  });

  it('deletes the save of a finished game, and takes no late one', async () => {
    const home = machine();
    const window = home.open();
    await saveIn(window, unfinished('a', 1));
    await window.records.add(win('a', 5000));
    await saveIn(window, unfinished('a', 2));
    assert.deepEqual([home.paths('saves'), await window.saves.resume('a')], [[], undefined]);
  });

  it('keeps the moves and mines of no finished game in memory', async () => {
    const window = machine().open();
    const parts: WeakRef<object>[] = [];
    const play = async (id: string) => {
      const game = unfinished(id, 3);
      const record = win(id, 5000);
      parts.push(...[game.moves, game.layout!, record.moves, record.layout].map((part) => new WeakRef(part)));
      await saveIn(window, game);
      await window.records.add(record);
    };
    for (let n = 0; n < 500; n++) await play(`g${n}`);
    await turn();
    setFlagsFromString('--expose-gc');
    runInNewContext('gc')();
    assert.deepEqual([parts.filter((part) => part.deref()).length, await played(window)], [0, 500]);
  });

  it('offers no save whose game is in the history, and tidies it away', async () => {
    const home = machine();
    const window = home.open();
    await window.records.add(win('a', 5000));
    await saveIn(home.open(), unfinished('a', 1));
    assert.deepEqual([await listed(window), await window.saves.resume('a')], [[], undefined]);
    await window.tidy();
    assert.deepEqual(home.paths('saves'), []);
  });

  it('puts a game in the history after 30 days untouched, once, and no sooner', async () => {
    const home = machine();
    await saveIn(home.open(), unfinished('a', 3));
    home.time += 29 * DAY;
    await home.open().tidy();
    const window = home.open();
    assert.ok(await window.saves.resume('a'));
    home.time += 29 * DAY;
    await home.open().tidy();
    assert.deepEqual([await listed(home.open()), home.paths('games')], [['a'], []]);
    home.time += 2 * DAY;
    await Promise.all([home.open().tidy(), home.open().tidy()]);
    assert.deepEqual([home.paths('saves'), home.paths('games')], [[], ['games/a.json']]);
    assert.deepEqual((await window.records.game('a'))?.moves, unfinished('a', 3).moves);
  });

  it('resumes from a read-only disk, and tidies up once it can', async () => {
    const home = machine();
    await saveIn(home.open(), unfinished('a', 1));
    failOn(home.files, 'write', 'rename', 'delete');
    const window = home.open();
    assert.equal((await window.saves.resume('a'))?.moves.length, 1);
    failOn(home.files);
    await saveIn(window, unfinished('a', 2));
    assert.equal(home.paths('saves').length, 1);
  });
});

describe('a game that two windows hold', () => {
  afterEach(closeWindows);

  async function twoWindows() {
    const home = machine();
    const [first, second] = [home.open({ workspace: 'first' }), home.open({ workspace: 'second' })];
    const told: string[] = [];
    first.saves.onDidFork((id) => told.push(`first ${id}`));
    second.saves.onDidFork((id) => told.push(`second ${id}`));
    await saveIn(first, unfinished('a', 3));
    await second.saves.resume('a');
    return { home, first, second, told };
  }

  for (const side of ['first', 'second'] as const) {
    it(`is ranked if only the ${side} plays on`, async () => {
      const windows = await twoWindows();
      await saveIn(windows.first, { ...unfinished('a', 3), duration: 6000 });
      await saveIn(windows[side], unfinished('a', 4));
      assert.deepEqual(await windows.home.open().saves.list(), [unfinished('a', 4)]);
      assert.equal((await windows[side].records.add(win('a', 5000))).rank, 1);
      assert.deepEqual([windows.told, windows.home.paths('saves')], [[], []]);
    });
  }

  it('keeps the time of the one that thinks on', async () => {
    const { home, first } = await twoWindows();
    await saveIn(first, { ...unfinished('a', 3), duration: 60_000 });
    assert.equal((await offerIn(home.open()))?.duration, 60_000);
  });

  it('is not ended by a new board in the window that it was taken from', async () => {
    const { first, second, told } = await twoWindows();
    await first.records.add(abandoned(unfinished('a', 3)));
    assert.deepEqual([await played(first), await listed(first)], [0, ['a']]);
    await saveIn(second, unfinished('a', 4));
    assert.deepEqual([(await second.records.add(win('a', 5000))).rank, told], [1, []]);
  });

  it('forks when both play: both are told, both are kept and neither is ranked', async () => {
    const { home, first, second, told } = await twoWindows();
    await saveIn(first, unfinished('a', 4));
    await saveIn(second, branch('a', 3, 4000));
    await turn();
    assert.deepEqual(told.toSorted(), ['first a', 'second a']);

    const ends = [
      await first.records.add(win('a', 5000)),
      await second.records.add(abandoned(branch('a', 3, 4000))),
    ];
    assert.deepEqual(
      ends.map(({ summary, rank }) => [summary.forked, rank]),
      [
        [true, undefined],
        [true, undefined],
      ],
    );
    const games = await home.open().records.recentGames(9);
    assert.deepEqual(
      games.map(({ moves }) => moves.length).sort((a, b) => a - b),
      [4, win('a', 5000).moves.length],
    );
    assert.deepEqual([await ranked(first), home.paths('saves'), told.length], [[], [], 2]);
  });

  it('lists both sides of a fork, and gives each workspace its own after a reload', async () => {
    const { home, first, second } = await twoWindows();
    await saveIn(first, branch('a', 3, 4000));
    await saveIn(second, branch('a', 3, 4500));
    const list = await home.open().saves.list();
    assert.deepEqual([new Set(list.map(({ id }) => id)).size, list.every(({ forked }) => forked)], [2, true]);
    for (const [workspace, markedAt] of [
      ['first', 4000],
      ['second', 4500],
    ] as const) {
      const game = await home.open({ workspace }).saves.resume('a');
      assert.deepEqual([game?.moves.at(-1)?.at, game?.forked], [markedAt, true]);
    }
  });

  it('stays a fork when the other side is resumed under its own name, or discarded', async () => {
    for (const act of ['resume', 'discard'] as const) {
      const { home, first, second } = await twoWindows();
      await saveIn(first, unfinished('a', 4));
      await saveIn(second, branch('a', 3, 4000));
      const third = home.open();
      await third.saves[act]((await third.saves.list()).find(({ moves }) => moves[3].at === 4000)!.id);
      const later = home.open({ workspace: 'first' });
      await later.saves.resume('a');
      assert.equal((await later.records.add(win('a', 5000))).summary.forked, true);
    }
  });

  it('finds a fork at the end, if the last move is the first that differs', async () => {
    const { first, second, told } = await twoWindows();
    await saveIn(second, branch('a', 3, 4000));
    const { summary, rank } = await first.records.add(win('a', 5000));
    await turn();
    assert.deepEqual([summary.forked, rank, told], [true, undefined, ['second a']]);
    assert.deepEqual((await offerIn(first))?.moves, branch('a', 3, 4000).moves);
  });

  it('does not rank a win on a board that the other window has already lost', async () => {
    const { home, first, second, told } = await twoWindows();
    const { layout, moves } = unfinished('a', 3);
    const lost = [...moves, { kind: 'open', cell: layout!.minesAt.at(-1)!, at: 4000 } as const];
    assert.equal((await first.records.add({ ...win('a', 5000), moves: lost })).summary.result, 'lost');
    await saveIn(second, unfinished('a', 4));
    await turn();
    assert.deepEqual(told, ['second a']);
    assert.equal((await second.records.add(win('a', 5000))).rank, undefined);
    assert.deepEqual([home.paths('games').length, await ranked(first)], [2, []]);
  });

  it('does not rank a win after a hint in the other window', async () => {
    const { first, second } = await twoWindows();
    await saveIn(second, { ...unfinished('a', 3), assisted: true });
    assert.equal((await first.records.add(win('a', 5000))).rank, undefined);
  });
});
