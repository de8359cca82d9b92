import type { Listing } from '../../engine/records/leaderboard';
import { summarize } from '../../engine/records/metrics';
import { mapInBatches } from './batches';
import type { Disk } from './disk';
import type { Disposable } from './files';
import { INDEX } from './formats';
import type { GameFiles } from './gameFiles';
import { watchNews } from './news';
import { unpackGame, type StoredGame } from './packing';
import { ignore } from './problems';
import type { Resets } from './resets';

const INDEX_PATH = 'index.json';
/** Up to this many games are quicker to read one by one than to go through the whole index for. */
const FEW_GAMES = 20;

/** A summary of every finished game. The index file only saves reading them: the game files decide. */
export class History {
  private readonly listings = new Map<string, Listing>();
  /** Games that have appeared on the disk and have not been read yet. */
  private readonly announced = new Set<string>();
  private isFarBehind = false;
  /** When each game in the index file was stored, by id. Undefined until the file has been read. */
  private indexed: Map<string, number> | undefined;
  private loading: Promise<unknown> = Promise.resolve();
  private nextLoad: Promise<Listing[]> | undefined;

  constructor(
    private readonly disk: Disk,
    private readonly games: GameFiles,
    private readonly resets: Resets,
  ) {}

  /** Tells of games that other windows store. */
  watch(listener: () => void): Disposable {
    return watchNews(this.disk, (id) => {
      if (id === undefined) this.isFarBehind = true;
      else if (this.has(id)) return;
      else this.announced.add(id);
      if (this.announced.size > FEW_GAMES) this.isFarBehind = true;
      listener();
    });
  }

  has(id: string): boolean {
    return (this.listings.get(id)?.storedAt ?? 0) > this.resets.latest;
  }

  note(game: StoredGame): Listing {
    const { id, name, namedAt, storedAt } = game;
    const listing = { summary: summarize(unpackGame(game)), name, namedAt, storedAt };
    this.listings.set(id, listing);
    this.announced.delete(id);
    return listing;
  }

  /** The games stored elsewhere since the last look, at a cost that depends only on their number. */
  async news(): Promise<Listing[]> {
    return this.isFarBehind ? this.all() : this.readGames([...this.announced]);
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

  private async load(): Promise<Listing[]> {
    await this.resets.load();
    const needsIndex = !this.indexed || this.isFarBehind;
    this.isFarBehind = false;
    if (needsIndex) await this.readIndex();
    const known = [...this.listings.keys()];
    this.announced.clear();
    const ids = await this.disk.tolerate(this.games.ids());
    if (ids) {
      const present = new Set(ids);
      for (const id of known) if (!present.has(id) || !this.has(id)) this.listings.delete(id);
      await this.readGames(ids.filter((id) => !this.has(id)));
    }
    const listings = [...this.listings.values()].filter(({ storedAt }) => storedAt > this.resets.latest);
    if (this.isIndexStale(listings)) await this.writeIndex(listings).catch(ignore);
    return listings;
  }

  private async readGames(ids: readonly string[]): Promise<Listing[]> {
    const listings = await mapInBatches(ids, async (id) => {
      this.announced.delete(id);
      const game = await this.disk.tolerate(this.games.read(id));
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

  private isIndexStale(listings: readonly Listing[]): boolean {
    const covered = listings.filter(({ summary, storedAt }) => this.indexed?.get(summary.id) === storedAt);
    return listings.length - covered.length > FEW_GAMES || covered.length < (this.indexed?.size ?? 0);
  }

  private async writeIndex(listings: Listing[]): Promise<void> {
    this.indexed = storedTimes(listings);
    if ((await this.disk.inspect(INDEX_PATH, INDEX))?.state === 'newer') return;
    await this.disk.files.delete(INDEX_PATH);
    await this.disk.create(INDEX_PATH, INDEX, { games: listings });
  }
}

function storedTimes(listings: readonly Listing[]): Map<string, number> {
  return new Map(listings.map(({ summary, storedAt }) => [summary.id, storedAt]));
}
