import assert from 'node:assert/strict';
import type { Storage } from '../../../src/extension/storage/storage';
import {
  exported,
  puzzle,
  saveIn,
  closeWindows,
  lost,
  machine,
  offerIn,
  played,
  ranked,
  results,
  turn,
  unfinished,
  win,
  type Machine,
} from './support';

type Act = (window: Storage, home: Machine) => unknown;

/**
 * Kills a window at each step of an act in turn: that step, which leaves half a file if it is a write,
 * and all later ones fail. Gives the different states in which the next window finds things.
 */
async function outcomesOf(prepare: Act, act: Act, look: (window: Storage) => Promise<unknown>, firstCut = 0) {
  const outcomes = new Set<unknown>();
  for (let cut = firstCut, wasCut = true; wasCut; cut++) {
    const home = machine();
    let stepsLeft = Infinity;
    const victim = mortalWindow(home, () => {
      if (stepsLeft-- <= 0) throw new Error('killed');
    });
    await victim.tidy();
    await prepare(victim, home);
    await victim.flush();
    await turn();
    stepsLeft = cut;
    await Promise.allSettled([act(victim, home)]);
    await victim.flush();
    victim.dispose();
    wasCut = stepsLeft < 0;
    home.files.intercept = undefined;
    home.problems.length = 0;
    outcomes.add(await look(home.open()));
    assert.deepEqual(home.codes(), [], `after a kill at step ${cut}`);
  }
  return [...outcomes];
}

function mortalWindow(home: Machine, step: () => void) {
  home.files.intercept = step;
  const update = async (key: string, value: unknown) => {
    step();
    await home.memento.update(key, value);
  };
  return home.open({ memento: { ...home.memento, update } });
}

const save = (moves: number) => (window: Storage) => window.saves.save(unfinished('a', moves));
const savedMoves = async (window: Storage) => (await offerIn(window))?.moves.length;
const saveElsewhere: Act = (_, home) => saveIn(home.open(), unfinished('a', 1));
const nothing = () => undefined;
const addGames = (count: number) => async (window: Storage) => {
  for (let n = 0; n < count; n++) await window.records.add(win(`g${n}`, 1000 + n));
};

describe('a kill at any step', () => {
  afterEach(closeWindows);

  it('of a save leaves the game before it or after it', async () => {
    assert.deepEqual(await outcomesOf(nothing, save(1), savedMoves), [undefined, 1]);
    assert.deepEqual(await outcomesOf(save(1), save(2), savedMoves), [1, 2]);
  });

  it('of resuming leaves the game', async () => {
    assert.deepEqual(await outcomesOf(saveElsewhere, ({ saves }) => saves.resume('a'), savedMoves), [1]);
  });

  it('of saving the clock leaves the time before it or after it', async () => {
    const at = (duration: number) => (window: Storage) => saveIn(window, { ...unfinished('a', 1), duration });
    const prepare = (window: Storage) => at(1000)(window).then(() => at(2000)(window));
    const look = async (window: Storage) => (await offerIn(window))?.duration;
    assert.deepEqual(await outcomesOf(prepare, at(3000), look), [2000, 3000]);
  });

  it('of discarding leaves the game either saved or in the history', async () => {
    const look = async (window: Storage) => `${await savedMoves(window)} ${await played(window)}`;
    assert.deepEqual(await outcomesOf(saveElsewhere, ({ saves }) => saves.discard('a'), look), [
      '1 0',
      'undefined 1',
    ]);
  });

  it('of gathering the practice results leaves them all', async () => {
    const practise = async ({ practice }: Storage) => {
      for (let n = 0; n < 12; n++) await practice.add(puzzle(n));
    };
    const look = async ({ practice }: Storage) => (await practice.results()).length;
    const act = async (window: Storage) => {
      await practise(window);
      await window.tidy();
    };
    assert.deepEqual(await outcomesOf(practise, act, look), [12]);
  });

  it('of finishing leaves the game either saved or ranked', async () => {
    const look = async (window: Storage) => `${await savedMoves(window)} [${await ranked(window)}]`;
    const outcomes = await outcomesOf(save(1), ({ records }) => records.add(win('a', 5000)), look);
    assert.deepEqual(outcomes, ['1 []', 'undefined [a]']);
  });

  for (const [result, record] of Object.entries({ won: win('a', 5000), lost: lost('a') })) {
    it(`but the first, which is a write, leaves a game ${result}`, async () => {
      const look = async (window: Storage) => `${await savedMoves(window)} ${await results(window)}`;
      const outcomes = await outcomesOf(save(1), ({ records }) => records.add(record), look, 1);
      assert.deepEqual(outcomes, [`undefined ${result}`]);
    });
  }

  it('of playing on after a discard elsewhere leaves one game, in the history or saved', async () => {
    const prepare: Act = async (window, home) => {
      await saveIn(window, unfinished('a', 1));
      await home.open().saves.discard('a');
    };
    const look = async (window: Storage) => {
      await window.tidy();
      return `${await savedMoves(window)} [${await results(window)}] [${await ranked(window)}]`;
    };
    assert.deepEqual(await outcomesOf(prepare, save(2), look), ['undefined [abandoned] []', '2 [] []']);
    assert.deepEqual(await outcomesOf(prepare, ({ records }) => records.add(win('a', 5000)), look, 1), [
      'undefined [won] [a]',
    ]);
  });

  it('of naming leaves the old name or the new', async () => {
    const prepare = async ({ records }: Storage) => {
      await records.add(win('a', 5000));
      await records.rename('a', 'Old');
    };
    const look = async ({ records }: Storage) =>
      `${(await records.leaderboard())[0].name} ${(await records.game('a'))?.player}`;
    const outcomes = await outcomesOf(prepare, ({ records }) => records.rename('a', 'New'), look);
    assert.deepEqual(outcomes, ['Old Old', 'New New']);
  });

  it('of indexing leaves every game', async () => {
    const prepare: Act = (_, home) => addGames(21)(home.open());
    assert.deepEqual(await outcomesOf(prepare, (window) => window.tidy(), played), [21]);
  });

  it('of a reset leaves everything or nothing', async () => {
    const look = async (window: Storage) => `${await played(window)} [${await ranked(window)}]`;
    const outcomes = await outcomesOf(addGames(3), ({ backup }) => backup.reset(), look);
    assert.deepEqual(outcomes, ['3 [g0,g1,g2]', '0 []']);
  });

  it('of an import leaves what importing again completes', async () => {
    const source = machine().open();
    await addGames(3)(source);
    await source.records.rename('g0', 'Ada');
    const bytes = await exported(source);
    const importAll = ({ backup }: Storage) => backup.importAll(bytes);
    const look = async (window: Storage) => {
      await importAll(window);
      return `${await played(window)} ${(await window.records.leaderboard())[0].name}`;
    };
    assert.deepEqual(await outcomesOf(addGames(1), importAll, look), ['3 Ada']);
  });
});
