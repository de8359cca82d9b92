/** A summary of every finished game. Two cache files make it quick, but the games' own files are the truth. */
import * as v from 'valibot';
import { encodeText } from '../../engine/formats/text';
import type { Listing } from '../../engine/records/leaderboard';
import { summarize } from '../../engine/records/metrics';
import { RESULTS, compareByEnd, type GameSummary } from '../../engine/protocol/summary';
import { Queue } from '../queue';
import { parseOrUndefined, type Disk } from './disk';
import { ignore } from './faults';
import { unpackGame, type Games, type Resets, type StoredGame } from './games';
import { forEachFile, joinBytes, letOthersRun } from './pacing';
import { FACT_FIELDS, NAMING_FIELDS, SIZE_FIELDS, count, id, time, type FieldsOf } from './schema';

/**
 * Empty files named `<time>.<window>.<serial>.<game id>` notify other windows of new games. Windows
 * watch this small folder and not `games/`, because a large folder is slow to start watching.
 */
export const NOTICES = 'news';
/** Give the index a new name whenever summaries are computed differently, so that each release keeps its own. */
const INDEX_PATH = 'index.2.jsonl';
const OLD_INDEX_PATH = 'index.json';
const RECENT_PATH = 'recent.json';

/** Up to this many games are quicker to read one by one than to go through the whole index for. */
const FEW_GAMES = 20;
const GAMES_PER_LINE = 500;
const RECENT_GAMES = 200;
/** With more games than this, a few passes over them in a row would hold up the host. */
const LONG_HISTORY = 10_000;
const NEW_LINE = 10;

const INDEX_LINE = v.array(
  v.object({
    summary: v.object({
      ...FACT_FIELDS,
      ...SIZE_FIELDS,
      endedAt: time,
      result: v.picklist(RESULTS),
      threeBV: count,
      solvedThreeBV: count,
      clicks: count,
      leftClicks: count,
      rightClicks: count,
      chords: count,
      flagsPlaced: count,
    } satisfies FieldsOf<GameSummary>),
    ...NAMING_FIELDS,
    storedAt: count,
  }),
);

/** The id and the end of each of the latest games. */
const RECENT = v.array(v.tuple([id, time]));
type Recent = v.InferOutput<typeof RECENT>;

export class History {
  /** It includes games that have been reset, until their files are deleted. */
  private readonly listings = new Map<string, Listing>();
  /** The listings that the reset at `resetAt` has left, oldest first. */
  private inOrder: { readonly listings: Listing[]; readonly resetAt: number } | undefined;
  private readonly seenNotices = new Set<string>();
  /** Games that other windows have stored, and that have not been read yet. */
  private readonly unread = new Set<string>();
  /** Whether the notices are not enough, so that the next load must read the index and list the folder. */
  private isFarBehind = true;
  private hasLoaded = false;
  /** When another window last imported games. Any that were reset before then may be back. */
  private importedAt = 0;
  /** When each game in the index file was stored, by id. */
  private indexed = new Map<string, number>();
  private readonly loads = new Queue();

  constructor(
    private readonly disk: Disk,
    private readonly games: Games,
    private readonly resets: Resets,
  ) {}

  /** Notes a file in `NOTICES`, and says whether it came from another window. */
  takeNotice(name: string): boolean {
    const [time, sender, , id] = name.split('.');
    if (sender === this.disk.windowId) return false;
    if (this.seenNotices.has(name)) return true;
    this.seenNotices.add(name);
    if (id) this.unread.add(id);
    else this.importedAt = Math.max(this.importedAt, Number(time) || 0);
    if (!id || this.unread.size > FEW_GAMES) this.isFarBehind = true;
    return true;
  }

  /** Leave out the id after an import. If this fails, other windows find the games when they next list the folder. */
  async notifyWindows(id?: string): Promise<void> {
    const path = `${NOTICES}/${this.disk.scratchName()}${id === undefined ? '' : `.${id}`}`;
    await this.disk.files.write(path, new Uint8Array()).catch(ignore);
  }

  has(id: string): boolean {
    const listing = this.listings.get(id);
    return listing !== undefined && !this.resets.covers(listing);
  }

  /** Whether a file has this id, even one that has been reset. */
  isTaken(id: string): boolean {
    return this.listings.has(id);
  }

  note(game: StoredGame): Listing {
    const { id, name, namedAt, storedAt } = game;
    const known = this.listings.get(id);
    if (known?.storedAt === storedAt) return known;
    const listing = { summary: summarize(unpackGame(game)), name, namedAt, storedAt };
    const last = this.inOrder?.listings.at(-1);
    if (last && !known && !this.resets.covers(game) && compareByEnd(last.summary, listing.summary) < 0)
      this.inOrder?.listings.push(listing);
    else this.inOrder = undefined;
    this.listings.set(id, listing);
    return listing;
  }

  /** Every game, oldest first. It lists the folder to be sure of having them all. */
  all(): Promise<readonly Listing[]> {
    return this.loads.run(() => this.load(true));
  }

  /** Like `all`, but it trusts the notices: after the first call, its cost depends only on the new games. */
  current(): Promise<readonly Listing[]> {
    return this.loads.run(() => this.load(false));
  }

  /** Every game, oldest first, and then those of this window that the disk has refused so far. */
  async summaries({ listsFolder = false } = {}): Promise<GameSummary[]> {
    const listings = await (listsFolder ? this.all() : this.current());
    const unwritten = [...this.games.unwritten].filter((game) => !this.resets.covers(game));
    return listings
      .map(({ summary }) => summary)
      .concat(unwritten.map((game) => summarize(unpackGame(game))));
  }

  /** Newest first. It doesn't read the index, so that its cost is the same for any history. */
  async recentIds(wanted: number): Promise<string[]> {
    const recent = this.hasLoaded || wanted > RECENT_GAMES ? undefined : await this.readRecent();
    if (!recent) return (await this.latest(wanted)).map(([id]) => id).reverse();
    const noticed = (await this.disk.tryList(NOTICES)).flatMap((name): Recent => {
      const [time, , , id] = name.split('.');
      return id ? [[id, Number(time)]] : [];
    });
    const ends = [...new Map([...noticed, ...recent])].sort(([, a], [, b]) => b - a);
    return ends.slice(0, wanted).map(([id]) => id);
  }

  /** Brings the cache files up to date. */
  async saveCaches(): Promise<void> {
    const recent = JSON.stringify(await this.latest(RECENT_GAMES));
    if (recent !== JSON.stringify((await this.readRecent()) ?? []))
      await this.disk.replaceCache(RECENT_PATH, encodeText(recent));
    await this.disk.sweep(NOTICES);
    if (this.isIndexStale()) await this.writeIndex();
  }

  /** Deletes the files of games that have been reset. Says whether it found any that were imported again. */
  async deleteResetGames(onProgress?: (share: number) => void): Promise<boolean> {
    await this.current();
    const ids = [...this.listings.keys()].filter((id) => !this.has(id));
    let isAnyBack = false;
    await forEachFile(ids, async (id, index) => {
      if (this.disk.outbox.isDisposed || this.has(id)) return;
      const game = await this.games.deleteIfReset(id);
      if (game) isAnyBack = !!this.note(game);
      else if (!this.has(id)) this.listings.delete(id);
      onProgress?.(index / ids.length);
    });
    for (const left of await this.games.reopened())
      if (this.resets.covers(left)) await this.disk.tryDelete(left.path);
    // Version 1.0's index has the names and times of these games too.
    if (ids.length > 0) await this.disk.tryDelete(OLD_INDEX_PATH);
    return isAnyBack;
  }

  private async load(isThorough: boolean): Promise<readonly Listing[]> {
    const [notices, reopened] = await Promise.all([
      this.disk.tryList(NOTICES),
      this.games.reopened(),
      this.resets.load(),
    ]);
    for (const name of notices) this.takeNotice(name);
    const needsIndex = this.isFarBehind;
    this.isFarBehind = false;
    if (needsIndex) await this.readIndex();
    for (const { id, storedAt } of reopened) {
      // The index, or this window, may still have the record from before the game was reopened.
      if (this.listings.get(id)?.storedAt !== storedAt) continue;
      this.listings.delete(id);
      this.inOrder = undefined;
      this.unread.add(id);
    }
    const wanted = new Set([...this.unread].filter((id) => !this.has(id)));
    this.unread.clear();
    if (needsIndex || isThorough) for (const id of await this.compareWithFolder()) wanted.add(id);
    await forEachFile([...wanted], async (id) => {
      const game = await this.games.readFile(id).catch((error: unknown) => this.failed(error));
      if (game) this.note(game);
    });
    this.hasLoaded = true;
    await this.breakIfLong();
    if (this.inOrder?.resetAt !== this.resets.latest) {
      const listings = [...this.listings.values()].filter((listing) => !this.resets.covers(listing));
      listings.sort((a, b) => compareByEnd(a.summary, b.summary));
      this.inOrder = { listings, resetAt: this.resets.latest };
    }
    const { listings } = this.inOrder;
    await this.breakIfLong();
    return listings;
  }

  private async breakIfLong(): Promise<void> {
    if (this.listings.size > LONG_HISTORY) await letOthersRun();
  }

  /** Forgets the games whose files have gone, and gives the ids that have to be read. */
  private async compareWithFolder(): Promise<string[]> {
    const known = [...this.listings.keys()];
    const ids = await this.games.ids().catch((error: unknown) => this.failed(error));
    if (!ids) return [];
    const present = new Set(ids);
    for (const id of known.filter((id) => !present.has(id))) {
      this.listings.delete(id);
      this.inOrder = undefined;
    }
    const mayBeBack = this.importedAt >= this.resets.latest;
    return ids.filter((id) => (mayBeBack ? !this.has(id) : !this.listings.has(id)));
  }

  private failed(error: unknown): undefined {
    this.isFarBehind = true;
    this.disk.problems.cannotRead(error);
    return undefined;
  }

  private async latest(wanted: number): Promise<Recent> {
    return (await this.current()).slice(-wanted).map(({ summary }) => [summary.id, summary.endedAt]);
  }

  private async readRecent(): Promise<Recent | undefined> {
    const bytes = await this.disk.files.read(RECENT_PATH).catch(ignore);
    const recent = bytes && parseOrUndefined(bytes);
    return v.is(RECENT, recent) ? recent : undefined;
  }

  /** Each line is a list of its own. A damaged one is skipped, and its games are read from their files. */
  private async readIndex(): Promise<void> {
    const bytes = (await this.disk.files.read(INDEX_PATH).catch(ignore)) ?? new Uint8Array();
    this.indexed = new Map();
    for (let start = 0, end; (end = bytes.indexOf(NEW_LINE, start)) >= 0; start = end + 1) {
      if (start > 0) await letOthersRun();
      const line = v.safeParse(INDEX_LINE, parseOrUndefined(bytes.subarray(start, end)));
      for (const listing of line.success ? line.output : []) {
        const { id } = listing.summary;
        this.indexed.set(id, listing.storedAt);
        if (!this.has(id)) this.listings.set(id, listing);
      }
      this.inOrder = undefined;
    }
  }

  private isIndexStale(): boolean {
    let covered = 0;
    for (const [id, { storedAt }] of this.listings) if (this.indexed.get(id) === storedAt) covered++;
    return this.listings.size - covered > FEW_GAMES || covered < this.indexed.size;
  }

  private async writeIndex(): Promise<void> {
    const wereReset = [...this.listings.values()].filter((listing) => this.resets.covers(listing));
    // They are written in order, which makes them quick to sort when they are read.
    const listings = wereReset.concat(await this.current());
    const indexed = new Map<string, number>();
    const lines: Uint8Array[] = [];
    for (let first = 0; first < listings.length; first += GAMES_PER_LINE) {
      if (first > 0) await letOthersRun();
      const line = listings.slice(first, first + GAMES_PER_LINE);
      for (const { summary, storedAt } of line) indexed.set(summary.id, storedAt);
      lines.push(encodeText(`${JSON.stringify(line)}\n`));
    }
    await this.disk.replaceCache(INDEX_PATH, await joinBytes(lines));
    this.indexed = indexed;
  }
}
