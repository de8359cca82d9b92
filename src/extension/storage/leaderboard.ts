/** The top tens, in `globalState` so that Settings Sync carries them, and the names typed for them. */
import * as v from 'valibot';
import { encodeText } from '../../engine/formats/text';
import {
  PLACES,
  entriesOf,
  laterNaming,
  type Listing,
  mergeLeaderboards,
  rankOf,
  type Leaderboard,
  type Naming,
  type StoredEntry,
} from '../../engine/records/leaderboard';
import { PRESETS, PRESET_NAMES } from '../../engine/core/boardSize';
import type { Disk } from './disk';
import { ignore } from './faults';
import type { Resets } from './games';
import { forEachFile } from './pacing';
import * as schema from './schema';

/** The part of VS Code's `globalState` that storage needs. */
export interface Memento {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
  setKeysForSync(keys: readonly string[]): void;
}

const SYNCED = 'leaderboard';
/** Sync replaces the value of a key, so the entries are also kept under this key, which is not synced. */
const LOCAL = 'leaderboard.local';
const KEYS = [SYNCED, LOCAL];
const LAST_NAME = 'lastName';
const EMPTY: Leaderboard = { resetAt: 0, entries: [] };

/** In the order of an entry's row. Entries are stored as rows, since each update rewrites all of `globalState`. */
export const ENTRY = v.object({
  id: schema.id,
  difficulty: v.picklist(PRESET_NAMES),
  noGuess: v.boolean(),
  duration: schema.time,
  threeBV: schema.count,
  endedAt: schema.time,
  paused: v.boolean(),
  ...schema.NAMING_FIELDS,
  storedAt: schema.count,
} satisfies schema.FieldsOf<StoredEntry>);
const COLUMNS = v.keyof(ENTRY).options;

const row = v.pipe(
  v.array(v.unknown()),
  v.transform((values): unknown =>
    Object.fromEntries(COLUMNS.map((column, index) => [column, values[index]])),
  ),
  ENTRY,
);

const LEADERBOARD: schema.Format<Leaderboard> = {
  version: 1,
  schema: v.object({ resetAt: schema.count, entries: v.array(row) }),
};

function pack({ resetAt, entries }: Leaderboard): object {
  const rows = entries.map((entry) => COLUMNS.map((column) => entry[column]));
  return { version: LEADERBOARD.version, resetAt, entries: rows };
}

/** Any update of `globalState` may be lost to another window, so every change is a merge. */
export class LeaderboardStore {
  private current = EMPTY;

  constructor(
    private readonly memento: Memento,
    private readonly disk: Disk,
    private readonly resets: Resets,
    private readonly names: Names,
  ) {
    memento.setKeysForSync([SYNCED]);
  }

  get entries(): readonly StoredEntry[] {
    return this.current.entries;
  }

  rankOf(id: string): number | undefined {
    return rankOf(this.current, id);
  }

  /** The `storedAt` for a new record. It is after every known reset, even if the clock was set back. */
  async stamp(): Promise<number> {
    const now = Math.floor(this.disk.now());
    await this.resets.load();
    this.merge();
    return Math.max(now, this.current.resetAt + 1);
  }

  /** Ranks the games of the history. A game slower than tenth place is skipped without sorting. */
  async rank(listings: readonly Listing[]): Promise<void> {
    this.merge();
    const last = this.entries.filter(({ id }) => this.rankOf(id) === PLACES);
    // Each preset has its own number of mines.
    const isTooSlow = ({ mines, noGuess, duration }: Listing['summary']): boolean =>
      last.some(
        (tenth) =>
          tenth.duration < duration && tenth.noGuess === noGuess && PRESETS[tenth.difficulty].mines === mines,
      );
    const contenders = listings.filter(({ summary }) => summary.result === 'won' && !isTooSlow(summary));
    await this.update(entriesOf(contenders));
  }

  /** Merges the contenders with what is stored, gives each entry its latest name, and saves any change. */
  async update(contenders: readonly StoredEntry[] = []): Promise<void> {
    this.merge(contenders);
    await this.disk.tolerate(this.names.load((id) => this.rankOf(id) !== undefined));
    await this.disk.outbox.send(SYNCED, async () => {
      this.merge(this.entries.map((entry) => ({ ...entry, ...this.names.latest(entry) })));
      await Promise.all(KEYS.map((key) => this.saveUnder(key)));
    });
  }

  /** A name given on another machine is known only to the leaderboard. */
  namingOf(game: Named): Naming {
    return laterNaming(
      this.names.latest(game),
      this.entries.find(({ id }) => id === game.id),
    );
  }

  lastName(): string {
    const name = this.memento.get(LAST_NAME);
    if (typeof name === 'string') return name;
    // If another window has overwritten that key, the newest name on the leaderboard will do.
    return this.entries.toSorted((a, b) => b.namedAt - a.namedAt).at(0)?.name ?? '';
  }

  setLastName(name: string | undefined): Promise<void> {
    return this.disk.outbox.send(LAST_NAME, async () => this.memento.update(LAST_NAME, name));
  }

  private merge(entries: readonly StoredEntry[] = []): void {
    const stored = KEYS.map((key) => this.read(key)).filter((reading) => reading.state === 'sound');
    const own = { resetAt: this.resets.latest, entries };
    this.current = mergeLeaderboards(this.current, own, ...stored.map(({ value }) => value));
  }

  private read(key: string): schema.ParseResult<Leaderboard> {
    return schema.interpret(LEADERBOARD, this.memento.get(key) ?? pack(EMPTY));
  }

  private async saveUnder(key: string): Promise<void> {
    const stored = JSON.stringify(this.memento.get(key) ?? pack(EMPTY));
    if (stored === JSON.stringify(pack(this.current))) return;
    const { state } = this.read(key);
    if (state === 'newer') return;
    if (state === 'damaged') {
      await this.disk.files.write(this.disk.asidePath(`${key}.json`), encodeText(stored)).catch(ignore);
      this.disk.problems.damaged(key);
    }
    await this.memento.update(key, pack(this.current));
  }
}

type Named = Naming & { readonly id: string };

export const NAMES = 'names';
const NAME: schema.Format<{ name: string }> = { version: 1, schema: v.object({ name: schema.name }) };
const NAME_FILE = /^([a-z0-9-]+)\.(\d+)\.json$/;

/** The names typed after a game was stored. Each is a file of its own, and a game's latest counts. */
export class Names {
  private readonly byId = new Map<string, Naming>();

  constructor(private readonly disk: Disk) {}

  /** A game's newest name: the one that it was stored with, or one typed later. */
  latest(game: Named): Naming {
    return laterNaming(game, this.byId.get(game.id));
  }

  /** Reads the names of the games in question. Rejects if one cannot be read. */
  async load(isWanted: (id: string) => boolean): Promise<void> {
    const files = (await this.disk.files.list(NAMES)).filter((file) => this.isUnread(file));
    await forEachFile(files, async (file) => {
      const [id, namedAt] = file.split('.');
      const stored = isWanted(id) ? await this.disk.read(`${NAMES}/${file}`, NAME) : undefined;
      if (stored) this.byId.set(id, this.latest({ id, name: stored.name, namedAt: Number(namedAt) }));
    });
  }

  give(id: string, { name, namedAt }: Naming): Promise<void> {
    this.byId.set(id, { name, namedAt });
    return this.disk.outbox.send(`${NAMES}/${id}`, async () => {
      if (this.byId.has(id)) await this.disk.create(`${NAMES}/${id}.${namedAt}.json`, NAME, { name });
    });
  }

  forget(): void {
    this.byId.clear();
  }

  async deleteAll(): Promise<void> {
    const files = (await this.disk.files.list(NAMES)).filter((file) => NAME_FILE.test(file));
    await forEachFile(files, async (file) => {
      const path = `${NAMES}/${file}`;
      if (await this.disk.read(path, NAME)) await this.disk.files.delete(path);
    });
  }

  isUnread(file: string): boolean {
    const match = NAME_FILE.exec(file);
    return match !== null && Number(match[2]) > (this.byId.get(match[1])?.namedAt ?? 0);
  }
}
