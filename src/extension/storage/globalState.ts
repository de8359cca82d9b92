import { encodeText } from '../../engine/formats/text';
import { mergeLeaderboards, type Leaderboard, type StoredEntry } from '../../engine/records/leaderboard';
import { LEADERBOARD, LEADERBOARD_HEAD, packBoard } from './boardFormat';
import type { Disk } from './disk';
import { interpret, type Reading } from './formats';
import { ignore } from './problems';

/** The part of VS Code's `globalState` that storage needs. */
export interface Memento {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
  setKeysForSync(keys: readonly string[]): void;
}

const SYNCED = 'leaderboard';
/** Sync replaces the value of a key, so what it brought earlier is kept under one that it leaves alone. */
const LOCAL = 'leaderboard.local';
const KEYS = [SYNCED, LOCAL];
const LAST_NAME = 'lastName';
const EMPTY: Leaderboard = { resetAt: 0, entries: [] };

/** The leaderboard and the last name. Any update may be lost to another window, so all are merges. */
export class GlobalState {
  board = EMPTY;
  private readonly lastRead = new Map<
    string,
    { data: unknown; text: string; reading: Reading<Leaderboard> }
  >();
  private readonly merged = new WeakSet<Leaderboard>();

  constructor(
    private readonly memento: Memento,
    private readonly disk: Disk,
  ) {
    memento.setKeysForSync([SYNCED]);
  }

  /** False where the board may lack any number of this machine's games. */
  hasLocalBoard(): boolean {
    return this.memento.get(LOCAL) !== undefined && this.read(LOCAL).state === 'sound';
  }

  /** The latest reset on any machine. It leaves the entries unread. */
  resetAt(): number {
    const readings = KEYS.map((key) => interpret(LEADERBOARD_HEAD, this.memento.get(key)));
    return Math.max(
      this.board.resetAt,
      ...readings.map((head) => (head.state === 'sound' ? head.value.resetAt : 0)),
    );
  }

  /** Takes in the stored boards, a reset and some entries. */
  merge(resetAt = 0, entries: readonly StoredEntry[] = []): void {
    const stored = KEYS.map((key) => this.read(key)).flatMap((reading) =>
      reading.state === 'sound' ? [reading.value] : [],
    );
    const unmerged = [...new Set(stored)].filter((board) => !this.merged.has(board));
    if (unmerged.length === 0 && entries.length === 0 && resetAt <= this.board.resetAt) return;
    for (const board of unmerged) this.merged.add(board);
    this.board = mergeLeaderboards(this.board, ...unmerged, { resetAt, entries });
  }

  /** Writes the board to each key that lacks some of it. */
  save(): Promise<void> {
    return this.disk.outbox.send(SYNCED, async () => {
      this.merge();
      await Promise.all(KEYS.map((key) => this.saveUnder(key)));
    });
  }

  lastName(): string {
    const name = this.memento.get(LAST_NAME);
    if (typeof name === 'string') return name;
    // That key can be lost like any other, but the entries are mended from their files.
    return this.board.entries.toSorted((a, b) => b.namedAt - a.namedAt).at(0)?.name ?? '';
  }

  setLastName(name: string | undefined): Promise<void> {
    return this.disk.outbox.send(LAST_NAME, async () => this.memento.update(LAST_NAME, name));
  }

  /** Checks each value only once. A missing one is an empty board. */
  private read(key: string): Reading<Leaderboard> {
    const data = this.memento.get(key);
    if (data === undefined) return { state: 'sound', value: EMPTY };
    const last = this.lastRead.get(key);
    if (last && last.data === data) return last.reading;
    // The two keys nearly always hold the same, and comparing is quicker than checking.
    const text = JSON.stringify(data);
    const twin = [...this.lastRead.values()].find((other) => other.text === text);
    const reading = twin?.reading ?? interpret(LEADERBOARD, data);
    this.lastRead.set(key, { data, text, reading });
    return reading;
  }

  private async saveUnder(key: string): Promise<void> {
    const data = this.memento.get(key);
    const reading = this.read(key);
    if (reading.state === 'newer' || (reading.state === 'sound' && isSame(reading.value, this.board))) return;
    if (reading.state === 'damaged') {
      const path = this.disk.asidePath(`${key}.json`);
      await this.disk.files.write(path, encodeText(JSON.stringify(data))).catch(ignore);
      this.disk.problems.damaged(key);
    }
    await this.memento.update(key, packBoard(this.board));
  }
}

function isSame(a: Leaderboard, b: Leaderboard): boolean {
  const fields = ['id', 'duration', 'name', 'namedAt', 'storedAt'] as const;
  return (
    a.resetAt === b.resetAt &&
    a.entries.length === b.entries.length &&
    a.entries.every((entry, place) => fields.every((field) => entry[field] === b.entries[place][field]))
  );
}
