import assert from 'node:assert/strict';
import { exported, closeWindows, failOn, machine, played, ranked, sync, turn, win } from './support';

async function twoMachines() {
  const [home, work] = [machine(), machine()];
  const [atHome, atWork] = [home.open(), work.open()];
  await atHome.records.add(win('home', 2000));
  await atWork.records.add(win('work', 1000));
  return { home, work, atHome, atWork };
}

describe('Settings Sync', () => {
  afterEach(closeWindows);

  it("merges another machine's entries in, without a replay, and says so", async () => {
    const { home, work, atHome } = await twoMachines();
    let changes = 0;
    atHome.records.onDidChange(() => changes++);
    sync(work, home);
    await atHome.records.refresh();
    await turn();
    assert.equal(changes, 1);
    const rows = await atHome.records.leaderboard();
    assert.deepEqual(
      rows.map(({ id, hasReplay }) => [id, hasReplay]),
      [
        ['work', false],
        ['home', true],
      ],
    );
  });

  it('keeps those entries when a third machine replaces the value, and exports them', async () => {
    const { home, work, atHome } = await twoMachines();
    sync(work, home);
    await atHome.records.refresh();
    const laptop = machine();
    await laptop.open().records.add(win('laptop', 3000));
    sync(laptop, home);
    const fresh = machine().open();
    await fresh.backup.importAll(await exported(home.open()));
    assert.deepEqual(await ranked(fresh), ['work', 'home', 'laptop']);
  });

  it('comes to rest, with the name that was given later', async () => {
    const { home, work, atHome, atWork } = await twoMachines();
    const exchange = async () => {
      sync(work, home);
      await atHome.records.refresh();
      sync(home, work);
      await atWork.records.refresh();
      return home.memento.updates + work.memento.updates;
    };
    await exchange();
    await atWork.records.rename('work', 'Ada');
    assert.equal(await exchange(), await exchange());
    assert.equal((await atHome.records.leaderboard())[0].name, 'Ada');
  });

  it('sends nothing from a new machine, and little from a full one', async () => {
    const home = machine();
    const { records } = home.open();
    await records.refresh();
    assert.equal(home.memento.updates, 0);
    for (const preset of ['easy', 'medium', 'hard'] as const) {
      for (let n = 0; n < 24; n++)
        await records.add(
          win(`${preset}-${n}`, 1000 + n, { noGuess: n < 12, player: 'x'.repeat(32) }, preset),
        );
    }
    assert.equal((await records.leaderboard()).length, 60);
    assert.ok(JSON.stringify([...home.memento.values]).length < 15_000);
  });
});

describe('reset', () => {
  afterEach(closeWindows);

  it('deletes games and names, and counts the next game whatever the clock says', async () => {
    const { home, atHome } = await twoMachines();
    await atHome.records.rename('home', 'Ada');
    home.time -= 60_000;
    await atHome.backup.reset();
    assert.deepEqual([...home.paths('games'), ...home.paths('names')], []);
    assert.equal(atHome.records.lastName(), '');
    await atHome.records.add(win('next', 3000));
    assert.deepEqual(await ranked(home.open()), ['next']);
  });

  it("lets nothing back through another window's memory, globalState or pending write", async () => {
    const { home, atHome } = await twoMachines();
    const deaf = home.open({ files: { ...home.files, watch: () => ({ dispose() {} }) } });
    await ranked(deaf);
    failOn(home.files, 'write');
    await deaf.records.add(win('pending', 3000));
    failOn(home.files);
    const stale = new Map(home.memento.values);
    await atHome.backup.reset();
    stale.forEach((value, key) => home.memento.values.set(key, value));
    await deaf.flush();
    for (const window of [home.open(), deaf, atHome]) {
      assert.equal(await window.records.game('pending'), undefined);
      assert.deepEqual([await ranked(window), await played(window)], [[], 0]);
    }
  });

  it('lets nothing back through sync, even from a machine whose clock is ahead', async () => {
    const { home, work, atHome, atWork } = await twoMachines();
    work.time += 60_000;
    await atWork.records.add(win('ahead', 3000));
    sync(work, home);
    await atHome.backup.reset();
    sync(work, home);
    assert.deepEqual(await ranked(home.open()), []);
  });

  it("clears another machine's leaderboard and leaves its history", async () => {
    const { home, work, atHome, atWork } = await twoMachines();
    home.time += 60_000;
    await atHome.backup.reset();
    sync(home, work);
    assert.deepEqual([await ranked(atWork), await played(atWork)], [[], 1]);
    await atWork.backup.importAll(await exported(atWork));
    assert.deepEqual(await ranked(work.open()), ['work']);
  });

  it('is undone by importing an export, in every window', async () => {
    const { home, work, atHome } = await twoMachines();
    sync(work, home);
    await atHome.records.rename('home', 'Ada');
    const other = home.open();
    const before = await other.records.leaderboard();
    const bytes = await exported(atHome);
    await atHome.backup.reset();
    assert.deepEqual(await atHome.backup.importAll(bytes), { added: 1, known: 0, total: 1 });
    for (const window of [other, atHome, home.open()])
      assert.deepEqual(await window.records.leaderboard(), before);
  });

  it('is refused whole on a read-only disk', async () => {
    const { home, atHome } = await twoMachines();
    failOn(home.files, 'write', 'rename', 'delete');
    await assert.rejects(atHome.backup.reset(), { code: 'reset-failed' });
    assert.deepEqual(await ranked(atHome), ['home']);
  });
});
