import * as v from 'valibot';
import type { Listing } from '../../engine/records/leaderboard';
import { summarize } from '../../engine/records/metrics';
import { RESULTS } from '../../engine/shared/summary';
import { mapInBatches, type Disk, type Disposable } from './disk';
import { ignore } from './faults';
import { unpackGame, type Games, type Resets, type StoredGame } from './games';
import { FACT_FIELDS, NAMING_FIELDS, SIZE_FIELDS, count, time, type Format } from './schema';

/**
 * Empty files that notify other windows of new games. They watch these rather than the games,
 * because starting to watch a folder costs more the more it holds.
 */
const NOTICES = 'news';
const INDEX_PATH = 'index.json';
/** Up to this many games are quicker to read one by one than to go through the whole index for. */
const FEW_GAMES = 20;

const INDEX: Format<{ games: Listing[] }> = {
  version: 1,
  schema: v.object({
    games: v.array(
      v.object({
        summary: v.object({
          ...FACT_FIELDS,
          ...SIZE_FIELDS,
          endedAt: time,
          result: v.picklist(RESULTS),
          threeBV: count,
          solvedThreeBV: count,
          clicks: count,
        }),
        ...NAMING_FIELDS,
        storedAt: count,
      }),
    ),
  }),
};

/** A summary of every finished game. The index file only saves reading them: the game files decide. */
export class History {
  /** It includes games that have been reset, until `tidy` deletes their files. */
  private readonly listings = new Map<string, Listing>();
  /** Games that other windows have stored, and that have not been read yet. */
  private readonly unread = new Set<string>();
  /** Whether any number of games may be unknown to this window. */
  private isFarBehind = true;
  /** When each game in the index file was stored, by id. */
  private indexed = new Map<string, number>();
  private loading: Promise<unknown> = Promise.resolve();
  private nextLoad: Promise<Listing[]> | undefined;

  constructor(
    private readonly disk: Disk,
    private readonly games: Games,
    private readonly resets: Resets,
  ) {}

  /** Tells of games that other windows store. */
  watch(listener: () => void): Disposable {
    return this.disk.files.watch(NOTICES, (name) => {
      const [, sender, , id] = name.split('.');
      if (sender === this.disk.windowId) return;
      if (id) this.unread.add(id);
      if (!id || this.unread.size > FEW_GAMES) this.isFarBehind = true;
      listener();
    });
  }

  /** Without an id, it tells of any number of games. If it fails, other windows find them at their next look. */
  notifyWindows(id?: string): void {
    const path = `${NOTICES}/${this.disk.scratchName()}${id === undefined ? '' : `.${id}`}`;
    void this.disk.outbox.track(() => this.disk.files.write(path, new Uint8Array()).catch(ignore));
  }

  has(id: string): boolean {
    const listing = this.listings.get(id);
    return listing !== undefined && !this.resets.covers(listing);
  }

  note(game: StoredGame): Listing {
    const { id, name, namedAt, storedAt } = game;
    const listing = { summary: summarize(unpackGame(game)), name, namedAt, storedAt };
    this.listings.set(id, listing);
    return listing;
  }

  /** The games stored elsewhere since the last look, at a cost that depends only on their number. */
  async fromOtherWindows(): Promise<Listing[]> {
    return this.isFarBehind ? this.all() : this.readGames([...this.unread]);
  }

  /** Calls made during one load share the next. */
  all(): Promise<Listing[]> {
    this.nextLoad ??= this.loading.then(() => {
      this.nextLoad = undefined;
      return this.load();
    });
    this.loading = this.nextLoad.catch(ignore);
    return this.nextLoad;
  }

  /** Deletes old notices and the games that have been reset, and brings the index file up to date. */
  async tidy(): Promise<void> {
    await this.disk.sweep(NOTICES);
    await this.all();
    await mapInBatches(
      [...this.listings.keys()].filter((id) => !this.has(id)),
      async (id) => {
        const game = await this.games.deleteIfReset(id);
        if (game) this.note(game);
        else if (!this.has(id)) this.listings.delete(id);
      },
    );
    if (this.isIndexStale()) await this.writeIndex();
  }

  private async load(): Promise<Listing[]> {
    await this.resets.load();
    if (this.isFarBehind) await this.readIndex();
    this.isFarBehind = false;
    const known = [...this.listings.keys()];
    const ids = await this.disk.tolerate(this.games.ids());
    if (ids) {
      const present = new Set(ids);
      for (const id of known) if (!present.has(id)) this.listings.delete(id);
      await this.readGames(ids.filter((id) => !this.has(id)));
    }
    return [...this.listings.values()].filter((listing) => !this.resets.covers(listing));
  }

  private async readGames(ids: readonly string[]): Promise<Listing[]> {
    const listings = await mapInBatches(ids, async (id) => {
      this.unread.delete(id);
      const game = await this.disk.tolerate(this.games.readFile(id));
      return game ? [this.note(game)] : [];
    });
    return listings.flat();
  }

  private async readIndex(): Promise<void> {
    const reading = await this.disk.inspect(INDEX_PATH, INDEX).catch(ignore);
    const listings = reading?.state === 'sound' ? reading.value.games : [];
    for (const listing of listings) {
      if (!this.has(listing.summary.id)) this.listings.set(listing.summary.id, listing);
    }
    this.indexed = storedTimes(listings);
  }

  private isIndexStale(): boolean {
    const covered = [...this.listings].filter(([id, { storedAt }]) => this.indexed.get(id) === storedAt);
    return this.listings.size - covered.length > FEW_GAMES || covered.length < this.indexed.size;
  }

  private async writeIndex(): Promise<void> {
    const listings = [...this.listings.values()];
    this.indexed = storedTimes(listings);
    if ((await this.disk.inspect(INDEX_PATH, INDEX))?.state === 'newer') return;
    await this.disk.files.delete(INDEX_PATH);
    await this.disk.create(INDEX_PATH, INDEX, { games: listings });
  }
}

function storedTimes(listings: readonly Listing[]): Map<string, number> {
  return new Map(listings.map(({ summary, storedAt }) => [summary.id, storedAt]));
}
