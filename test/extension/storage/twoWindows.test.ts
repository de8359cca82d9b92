// Two windows play, reload, stall and are killed in a seeded order, down to the single file operation.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { SavedGame } from '../../../src/engine/rules/recording';
import { decodeText } from '../../../src/engine/formats/text';
import type { Move } from '../../../src/engine/core/move';
import type { Files } from '../../../src/extension/storage/disk';
import { packMoves } from '../../../src/extension/storage/schema';
import type { Storage } from '../../../src/extension/storage/storage';
import { abandoned, closeWindows, machine, turn, unfinished, type Machine } from './support';

const ACTS = [
  'move',
  'move',
  'move',
  'think',
  'resume',
  'resume',
  'newGame',
  'discard',
  'lose',
  'tidy',
  'reload',
  'kill',
] as const;

/** A window whose file operations each wait to be let through. It stalls while none is, and a kill drops them. */
class Window {
  storage!: Storage;
  game: SavedGame | undefined;
  waiting: (() => void)[] = [];
  isBusy = false;

  constructor(
    private readonly home: Machine,
    private readonly workspace: string,
  ) {
    this.start();
  }

  start() {
    const waiting: (() => void)[] = [];
    const gated = (['read', 'write', 'rename', 'delete', 'list'] as const).map((name) => [
      name,
      (...args: [string, never]) =>
        new Promise<void>((go) => waiting.push(go)).then((): unknown => this.home.files[name](...args)),
    ]);
    this.storage?.dispose();
    const files = { ...this.home.files, ...Object.fromEntries(gated) } as Files;
    Object.assign(this, { waiting, game: undefined, isBusy: false });
    this.storage = this.home.open({ files, workspace: this.workspace });
  }

  /** As in the host, a window makes no move while it waits for a saved game. */
  occupy(job: Promise<unknown>) {
    this.isBusy = true;
    void job.then(() => (this.isBusy = false));
  }

  async run(operations: number) {
    for (let done = 0; done < operations; done++) {
      await turn();
      if (this.waiting.length === 0) return;
      this.waiting.shift()!();
    }
    await turn();
  }
}

describe('two windows, through reloads, stalls and kills', () => {
  afterEach(closeWindows);

  const step = fc.record({
    side: fc.nat(1),
    act: fc.constantFrom(...ACTS),
    choice: fc.nat(3),
    operations: fc.oneof(fc.nat(8), fc.constant(Infinity)),
  });

  it('lose no move that was saved, and leave no fork unmarked', async function () {
    this.timeout(60_000);
    let forks = 0;
    const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 50 }), async (steps) => {
      const home = machine();
      const saved = new Set<string>();
      const { rename } = home.files;
      home.files.rename = async (from, to) => {
        const moves = /"moves":"([^"]+)"/.exec(decodeText(home.files.contents.get(from)!))?.[1];
        const isDone = await rename(from, to);
        if (isDone && moves) saved.add(moves);
        return isDone;
      };
      const windows = [new Window(home, 'first'), new Window(home, 'second')];
      let serial = 0;
      const mark = (): Move => ({ kind: 'mark', cell: 80, at: ++serial });

      for (const { side, act, choice, operations } of steps) {
        const window = windows[side];
        const { game, storage } = window;
        const save = (next: SavedGame) => {
          storage.saves.save((window.game = { ...next, savedAt: home.time++ }));
          void storage.flush();
        };
        const choose = async () => {
          const list = await storage.saves.list();
          return list[choice % list.length]?.id ?? 'none';
        };
        if (act === 'kill') window.start();
        else if (window.isBusy) await window.run(operations);
        else if (act === 'move' && game) save({ ...game, moves: [...game.moves, mark()] });
        else if (act === 'think' && game) save({ ...game, duration: game.duration + 1000 });
        else if (act === 'move' || act === 'newGame') {
          if (game) void storage.records.add(abandoned(game));
          save({ ...unfinished(`g${serial}`, 0), moves: [mark()] });
        } else if (act === 'lose' && game) {
          const boom = { ...mark(), kind: 'open', cell: game.layout!.minesAt[0] } as const;
          void storage.records.add({ ...abandoned(game), moves: [...game.moves, boom] });
          window.game = undefined;
        } else if (act === 'resume') {
          window.occupy(
            choose().then(async (id) => (window.game = (await storage.saves.resume(id)) ?? game)),
          );
        } else if (act === 'discard') {
          window.occupy(choose().then((id) => (id === game?.id ? undefined : storage.saves.discard(id))));
        } else if (act === 'tidy') void storage.tidy();
        else if (act === 'reload') {
          await window.run(Infinity);
          window.start();
          if (game) window.occupy(window.storage.saves.resume(game.id).then((same) => (window.game = same)));
        }
        await window.run(operations);
      }

      const later = home.open();
      await later.tidy();
      const [saves, finished] = [await later.saves.list(), await later.records.recentGames(200)];
      const kept = [...saves, ...finished].map(({ moves }) => `${packMoves(moves)} `);
      for (const moves of saved)
        assert.ok(
          kept.some((other) => other.startsWith(`${moves} `)),
          `${moves} is lost`,
        );
      // A game's first move is its own. Of its branches, only one that ended before any other began is no fork.
      for (const game of [...saves, ...finished]) {
        const branches = [...saves, ...finished].filter(({ moves }) => moves[0].at === game.moves[0].at);
        if (branches.length < 2) continue;
        forks++;
        assert.ok(branches.filter(({ forked }) => !forked).length <= 1 && (game.forked || 'endedAt' in game));
      }
      assert.deepEqual(home.codes(), []);
      closeWindows();
    });
    await fc.assert(property, { seed: 12, numRuns: Number(process.env.RUNS ?? 200) });
    assert.ok(forks > 20, `only ${forks} forks came up`);
  });
});
