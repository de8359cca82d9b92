import assert from 'node:assert/strict';
import type { SavedGame } from '../../../src/engine/rules/recording';
import {
  closeWindows,
  failOn,
  machine,
  orphanOf,
  unfinished,
  win,
  withoutWaiting,
  type Machine,
} from './support';

async function leave(home: Machine, game: SavedGame) {
  const window = home.open();
  window.savedGames.save(game);
  await window.flush();
  window.dispose();
}

describe('saved games', () => {
  afterEach(closeWindows);

  it('writes only the last of a burst of saves, and keeps one file', async () => {
    const home = machine();
    const window = home.open();
    let writes = 0;
    home.files.intercept = (operation) => operation === 'write' && writes++;
    for (const burst of [
      [1, 2, 3],
      [4, 5, 6],
    ]) {
      for (const moves of burst) window.savedGames.save(unfinished('a', moves));
      await window.flush();
    }
    assert.deepEqual([writes, home.paths('saved').length], [2, 1]);
    assert.deepEqual(await home.open().savedGames.claim('a'), unfinished('a', 6));
  });

  it('keeps a game that has marks but no mines yet', async () => {
    const home = machine();
    const game: SavedGame = {
      ...unfinished('a', 0),
      layout: undefined,
      moves: [{ kind: 'mark', cell: 3, at: 0 }],
    };
    await leave(home, game);
    assert.deepEqual({ layout: undefined, ...(await orphanOf(home.open())) }, game);
  });

  it('offers the newest game whose window has gone, and none that is in play', async () => {
    const home = machine();
    await leave(home, unfinished('older', 1));
    await leave(home, unfinished('newer', 2));
    const [alive, asking] = [home.open(), home.open()];
    alive.savedGames.save(unfinished('theirs', 3));
    asking.savedGames.save(unfinished('ours', 4));
    await Promise.all([alive.flush(), asking.flush()]);
    for (const id of ['newer', 'older']) {
      assert.equal((await orphanOf(asking))?.id, id);
      assert.equal((await asking.savedGames.claim(id))?.id, id);
    }
    assert.equal(await orphanOf(asking), undefined);
    assert.deepEqual(home.paths('calls'), []);
  });

  it('finds the game of a restored tab, unless another window has picked it up', async () => {
    const home = machine();
    await leave(home, unfinished('older', 1));
    await leave(home, unfinished('newer', 2));
    const find = () => withoutWaiting(() => home.open().savedGames.findOrphan('older'));
    assert.equal((await find())?.id, 'older');
    await home.open().savedGames.claim('older');
    assert.equal(await find(), undefined);
  });

  it('gives a game to one of two windows that claim it together', async () => {
    const home = machine();
    await leave(home, unfinished('a', 1));
    const claims = await Promise.all(
      [home.open(), home.open()].map(({ savedGames }) => savedGames.claim('a')),
    );
    assert.equal(claims.filter(Boolean).length, 1);
  });

  it('refuses an offered game that another window has taken since', async () => {
    const home = machine();
    await leave(home, unfinished('a', 1));
    const [quick, slow] = [home.open(), home.open()];
    assert.ok(await orphanOf(slow));
    assert.ok(await quick.savedGames.claim('a'));
    assert.equal(await slow.savedGames.claim('a'), undefined);
    assert.equal(await orphanOf(slow), undefined);
  });

  it('lets a window take back its own latest save', async () => {
    const { savedGames } = machine().open();
    savedGames.save(unfinished('a', 2));
    assert.deepEqual(await savedGames.claim('a'), unfinished('a', 2));
  });

  it('deletes the save of a finished game, and takes no late one', async () => {
    const home = machine();
    const window = home.open();
    window.savedGames.save(unfinished('a', 1));
    await window.records.add(win('a', 5000));
    window.savedGames.save(unfinished('a', 2));
    await window.flush();
    assert.deepEqual(home.paths('saved'), []);
  });

  it('deletes a save whose game is in the history, rather than resume it', async () => {
    const home = machine();
    await home.open().records.add(win('a', 5000));
    for (const ask of [() => orphanOf(home.open()), () => home.open().savedGames.claim('a')]) {
      await leave(home, unfinished('a', 1));
      assert.equal(await ask(), undefined);
      assert.deepEqual(home.paths('saved'), []);
    }
  });

  it('resumes from a read-only disk, and tidies up once it can', async () => {
    const home = machine();
    await leave(home, unfinished('a', 1));
    failOn(home.files, 'write', 'rename', 'delete');
    const window = home.open();
    assert.ok(await orphanOf(window));
    assert.deepEqual(await window.savedGames.claim('a'), unfinished('a', 1));
    failOn(home.files);
    window.savedGames.save(unfinished('a', 2));
    await window.flush();
    assert.equal(home.paths('saved').length, 1);
  });
});
