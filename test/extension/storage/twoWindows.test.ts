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

const DAY = 24 * 60 * 60 * 1000;
const ACTS = [
  'move',
  'move',
  'move',
  'think',
  'resume',
  'resume',
  'restart',
  'newBoard',
  'discard',
  'lose',
  'tidy',
  'wait',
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

  it('lose no saved move, end a game only by a restart, a discard or 30 days, and mark every fork', async function () {
    this.timeout(60_000);
    let [forks, reopenings] = [0, 0];
    const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 50 }), async (steps) => {
      const home = machine();
      const saved = new Set<string>();
      /** The moves of each restarted game, and the time of the first move of each discarded one. */
      const [givenUp, discarded] = [new Set<string>(), new Set<number>()];
      const { rename } = home.files;
      home.files.rename = async (from, to) => {
        const moves = /"moves":"([^"]+)"/.exec(
          decodeText(home.files.contents.get(from) ?? new Uint8Array()),
        )?.[1];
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
          return list.at(choice % list.length);
        };
        if (act === 'kill') window.start();
        else if (window.isBusy) await window.run(operations);
        else if (act === 'move' && game) save({ ...game, moves: [...game.moves, mark()] });
        else if (act === 'think' && game) save({ ...game, duration: game.duration + 1000 });
        else if (act === 'move' || act === 'restart' || act === 'newBoard') {
          if (game && act === 'restart') {
            givenUp.add(packMoves(game.moves));
            void storage.records.add({ ...abandoned(game), endedAt: home.time });
          }
          save({ ...unfinished(`g${serial}`, 0), moves: [mark()] });
        } else if (act === 'lose' && game) {
          const boom = { ...mark(), kind: 'open', cell: game.layout!.minesAt[0] } as const;
          void storage.records.add({ ...abandoned(game), moves: [...game.moves, boom] });
          window.game = undefined;
        } else if (act === 'resume') {
          window.occupy(
            choose().then(
              async (chosen) => (window.game = (await storage.saves.resume(chosen?.id ?? 'none')) ?? game),
            ),
          );
        } else if (act === 'discard') {
          const discard = (chosen?: SavedGame) => {
            if (!chosen || chosen.id === game?.id) return undefined;
            discarded.add(chosen.moves[0].at);
            return storage.saves.discard(chosen.id);
          };
          window.occupy(choose().then(discard));
        } else if (act === 'wait') {
          for (const each of windows) await each.run(Infinity);
          home.time += choice * 8 * DAY;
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
      for (const { moves, endedAt } of finished.filter((game) => game.moves.at(-1)!.kind === 'mark')) {
        const hasExpired = home.time - endedAt > 30 * DAY;
        assert.ok(
          givenUp.has(packMoves(moves)) || discarded.has(moves[0].at) || hasExpired,
          `${packMoves(moves)} was ended without a restart, a discard or 30 days`,
        );
      }
      reopenings += home.paths('reopened').length;
      // A game's first move is its own. Of its branches, only one that ended before any other began is no fork.
      for (const game of [...saves, ...finished]) {
        const branches = [...saves, ...finished].filter(({ moves }) => moves[0].at === game.moves[0].at);
        if (branches.length < 2) continue;
        forks++;
        // Two that are kept must really differ, since a game that only went further is one game.
        const isOutgrown = branches.some((other) =>
          packMoves(other.moves).startsWith(`${packMoves(game.moves)} `),
        );
        const hasRealFork = branches.some((a) =>
          branches.some((b) => a.moves.some((move, n) => b.moves[n] && b.moves[n].at !== move.at)),
        );
        assert.ok(!isOutgrown || hasRealFork, `${packMoves(game.moves)} is kept twice`);
        assert.ok(branches.filter(({ forked }) => !forked).length <= 1 && (game.forked || 'endedAt' in game));
      }
      assert.deepEqual(home.codes(), []);
      closeWindows();
    });
    await fc.assert(property, { seed: 12, numRuns: Number(process.env.RUNS ?? 200) });
    assert.ok(forks > 20, `only ${forks} forks came up`);
    assert.ok(reopenings > 5, `only ${reopenings} games were played on after being given up`);
  });
});
