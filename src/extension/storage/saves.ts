/**
 * Games in progress. Each window writes its own copy of a game, and copies are compared by their
 * moves. A copy that another continues is out of date, and two that differ are a fork.
 */
import type { GameRecord, SavedGame } from '../../engine/rules/recording';
import { Emitter } from '../emitter';
import type { Disk } from './disk';
import { continues, outgrows, unpackGame, type Games } from './games';
import { SaveFiles, type Copy } from './saveFiles';

/** An empty file for each game that has forked, named after its id. */
export const FORKS = 'forks';
/** Long enough for a click to be answered first, and for a burst of them to be written once. */
const SAVE_DELAY = 50;
const SAVE_LIFE = 30 * 24 * 60 * 60 * 1000;

/** A game that this window plays or has played. */
interface Held {
  /** Undefined once it has ended here. */
  game?: SavedGame;
  /** What is on the disk: the file with the whole game, and the time in the latest clock file. */
  written?: { readonly path: string; readonly progress: string; readonly duration: number };
  /** The files that its next save replaces. */
  paths: string[];
  isForked: boolean;
  /** Set while a save waits to be written. */
  timer?: ReturnType<typeof setTimeout>;
}

export class Saves {
  private readonly held = new Map<string, Held>();
  private readonly forks = new Emitter<string>();
  /** Fires once for each game of this window that has got different moves in another. */
  readonly onDidFork = this.forks.event;
  private readonly files: SaveFiles;

  constructor(
    private readonly disk: Disk,
    private readonly games: Games,
    workspace: string,
  ) {
    this.files = new SaveFiles(disk, workspace);
  }

  /** Cheap enough for every move and every second. It keeps `game`, and writes it a moment later. */
  save(game: SavedGame): void {
    if (this.held.has(game.id) && !this.held.get(game.id)?.game) return;
    const held = this.hold(game.id);
    held.game = game;
    held.timer ??= setTimeout(() => void this.write(game.id), SAVE_DELAY);
  }

  /** Every game that can be resumed: this workspace's first, and then the newest. */
  async list(): Promise<SavedGame[]> {
    const branches = await this.branches(await this.copies());
    const games = branches
      .filter((copy) => !this.isExpired(copy))
      .map(async (copy) => {
        const hasSibling = branches.some((other) => other !== copy && other.game.id === copy.game.id);
        const id = hasSibling && copy.window !== this.disk.windowId ? branchIdOf(copy) : copy.game.id;
        return { ...(await this.withFork(copy.game, branches)), id };
      });
    return Promise.all(games);
  }

  /**
   * The id of the game that this window played last, if that is still saved. After a crash a tab may remember
   * an earlier game, so `rememberedId` serves only to tell this window from another on the same workspace.
   */
  async lastPlayed(rememberedId: string | undefined): Promise<string | undefined> {
    const branches = (await this.branches(await this.copies())).filter((copy) => !this.isExpired(copy));
    const remembered = branches.find(({ game }) => game.id === rememberedId);
    return branches.find(({ window, isOwn }) => (remembered ? window === remembered.window : isOwn))?.game.id;
  }

  /** Moves a game to this window. Undefined if it has ended meanwhile. */
  async resume(id: string): Promise<SavedGame | undefined> {
    const copies = await this.copies();
    const copy = await this.choose(id, copies);
    if (!copy) return undefined;
    const isForked = await this.hasForked(copy.game, copies);
    const game = { ...copy.game, id, savedAt: this.disk.now(), ...(isForked && { forked: true }) };
    const held = Object.assign(this.hold(id), { game, written: undefined, isForked });
    held.paths.push(...copies.flatMap((other) => (continues(copy.game, other.game) ? other.paths : [])));
    if (isForked) await this.markForked(copy.game.id);
    await this.write(id);
    return game;
  }

  /** The game that `list` calls by this id, under the id that it was played with. */
  async find(id: string): Promise<SavedGame | undefined> {
    const copies = await this.copies();
    const game = (await this.choose(id, copies))?.game;
    return game && this.withFork(game, copies);
  }

  /** Takes no more saves of a game that has ended here. */
  close(record: GameRecord): void {
    const held = this.hold(record.id);
    if (held.game && continues(record, held.game)) held.game = undefined;
  }

  /**
   * Compares a game that has ended with its other copies. One that was given up while another
   * window has all its moves is `elsewhere`, and only that window can end it.
   */
  async fateOf(record: GameRecord, isLeft: boolean): Promise<'here' | 'forked' | 'elsewhere'> {
    // The saves are read first: a window that finishes a game stores it before it deletes them.
    const saved = (await this.copies(record.id)).map(({ game }) => game);
    const finished = await this.finished(record);
    const others = finished ? [...saved, finished] : saved;
    if (isLeft && others.some((other) => continues(other, record))) return 'elsewhere';
    const hasRival =
      others.some((other) => !continues(record, other)) || (finished && !continues(finished, record));
    if (!hasRival && !(await this.isMarkedForked(record.id))) return 'here';
    await this.markForked(record.id);
    return 'forked';
  }

  /** Deletes the copies that add nothing to a game which is now in the history. */
  async deleteCopiesOf(record: GameRecord): Promise<void> {
    const held = this.held.get(record.id);
    if (held && !held.game) {
      // This writes nothing, but waits for a write that is under way.
      await this.write(record.id);
      held.written = undefined;
      await this.disk.tryDelete(...held.paths.splice(0));
    }
    for (const { game, paths } of await this.copies(record.id))
      if (continues(record, game)) await this.disk.tryDelete(...paths);
  }

  /** Deletes what a kill has left of finished games, and gives the games that have expired. */
  async tidy(): Promise<SavedGame[]> {
    await this.files.deleteStrayClocks();
    const copies = await this.copies();
    for (const { game, paths } of copies) {
      if (await this.isInHistory(game)) await this.disk.tryDelete(...paths);
      else if (paths.length > 0) await this.games.reopen(game);
    }
    const expired = (await this.branches(copies)).filter((copy) => this.isExpired(copy));
    return Promise.all(expired.map(({ game }) => this.withFork(game, copies)));
  }

  /** Starts the delayed writes now. */
  flush(): void {
    for (const [id, { timer }] of this.held) if (timer) void this.write(id);
  }

  dispose(): void {
    for (const { timer } of this.held.values()) clearTimeout(timer);
  }

  private hold(id: string): Held {
    const held = this.held.get(id) ?? { paths: [], isForked: false };
    this.held.set(id, held);
    return held;
  }

  private write(id: string): Promise<void> {
    const held = this.hold(id);
    clearTimeout(held.timer);
    held.timer = undefined;
    return this.disk.outbox.send(`save ${id}`, () => this.writeChange(held));
  }

  /** Writes a new file, and only then deletes those before it. */
  private async writeChange(held: Held): Promise<void> {
    const { game, written } = held;
    if (!game) return;
    const old = [...held.paths];
    const progress = progressOf(game);
    const isThinking = written?.progress === progress;
    if (isThinking && game.duration === written.duration) return;
    // A window that resumes the game deletes this one's file, and a clock is no use without it.
    const kept = isThinking && (await this.files.exists(written.path)) ? written.path : undefined;
    const path = await (kept ? this.files.writeClock(game) : this.files.writeGame(game));
    held.written = { path: kept ?? path, progress, duration: game.duration };
    const replaced = old.filter((other) => other !== kept);
    held.paths = [...held.paths.filter((other) => !replaced.includes(other)), path];
    await this.disk.tryDelete(...replaced);
    if (kept) return;
    // The check has a queue of its own, so that the next move need not wait for it.
    void this.disk.outbox.send(`check ${game.id}`, async () => {
      await this.disk.tolerate(this.games.reopen(game));
      await this.lookForFork(held);
    });
  }

  private async lookForFork({ game, isForked }: Held): Promise<void> {
    if (!game || isForked || !(await this.hasForked(game, await this.copies(game.id)))) return;
    this.noticeFork(game.id);
    await this.markForked(game.id);
  }

  noticeFork(id: string): void {
    const held = this.held.get(id);
    if (!held?.game || held.isForked) return;
    held.isForked = true;
    this.forks.fire(id);
  }

  private markForked(id: string): Promise<void> {
    const path = `${FORKS}/${id}`;
    return this.disk.outbox.send(path, () => this.disk.files.write(path, new Uint8Array()));
  }

  private async isMarkedForked(id: string): Promise<boolean> {
    return (
      this.held.get(id)?.isForked || !!(await this.disk.tolerate(this.disk.files.read(`${FORKS}/${id}`)))
    );
  }

  private async withFork(game: SavedGame, copies: readonly Copy[]): Promise<SavedGame> {
    return (await this.hasForked(game, copies)) ? { ...game, forked: true } : game;
  }

  private async hasForked(game: SavedGame, copies: readonly Copy[]): Promise<boolean> {
    const differs = ({ game: other }: Copy): boolean =>
      other.id === game.id && !continues(game, other) && !continues(other, game);
    if (game.forked || copies.some(differs) || (await this.isMarkedForked(game.id))) return true;
    const finished = await this.finished(game);
    return finished !== undefined && !continues(finished, game);
  }

  /** The history's record of a game, unless that was given up and the game has gone further. */
  private async finished(game: SavedGame | GameRecord): Promise<GameRecord | undefined> {
    const stored = await this.disk.tolerate(this.games.readFile(game.id));
    const record = stored && unpackGame(stored);
    return record && !outgrows(game, record) ? record : undefined;
  }

  private async isInHistory(game: SavedGame): Promise<boolean> {
    const finished = await this.finished(game);
    return finished !== undefined && continues(finished, game);
  }

  private isExpired({ game, window }: Copy): boolean {
    return window !== this.disk.windowId && this.disk.now() - game.savedAt > SAVE_LIFE;
  }

  private async choose(id: string, copies: readonly Copy[]): Promise<Copy | undefined> {
    const branches = await this.branches(copies);
    const plain = branches.filter(({ game }) => game.id === id);
    const here = plain.find(({ window }) => window === this.disk.windowId);
    return here ?? plain.at(0) ?? branches.find((copy) => branchIdOf(copy) === id);
  }

  /** The copies that nothing else continues, in the order of `list`. A game has one, unless it has forked. */
  private async branches(copies: readonly Copy[]): Promise<Copy[]> {
    const branches: Copy[] = [];
    for (const copy of copies.toSorted((a, b) => compareProgress(b.game, a.game))) {
      if (!branches.some(({ game }) => continues(game, copy.game))) branches.push(copy);
    }
    const areOver = await Promise.all(branches.map(({ game }) => this.isInHistory(game)));
    return branches
      .filter((_, index) => !areOver[index])
      .sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || b.game.savedAt - a.game.savedAt);
  }

  /** The copies of one game, or of all. This window's come from memory, which is ahead of the disk. */
  private async copies(only?: string): Promise<Copy[]> {
    const others = await this.files.readOthers(only);
    const here = [...this.held.values()]
      .flatMap(({ game }) => (game && game.id === (only ?? game.id) ? game : []))
      .map((game) => ({ game, window: this.disk.windowId, isOwn: true, paths: [] }));
    return [...here, ...others];
  }
}

function compareProgress(a: SavedGame, b: SavedGame): number {
  return (
    a.moves.length - b.moves.length ||
    Number(a.assisted) - Number(b.assisted) ||
    a.duration - b.duration ||
    a.savedAt - b.savedAt
  );
}

/** The id under which one side of a fork is listed and resumed, since both sides have the same id. */
function branchIdOf({ game, window }: Copy): string {
  return `${game.id.slice(0, 100)}-${window}`;
}

/** A short text that changes whenever anything but the clock does. */
function progressOf(game: SavedGame): string {
  return JSON.stringify({
    ...game,
    moves: game.moves.length,
    layout: !!game.layout,
    duration: 0,
    savedAt: 0,
  });
}
