import { encodeText } from '../../engine/formats/text';
import { mergeLeaderboards, type Leaderboard, type StoredEntry } from '../../engine/leaderboard';
import type { Disk } from './disk';
import { LEADERBOARD, interpret, withVersion } from './formats';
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
const LAST_NAME = 'lastName';
const EMPTY: Leaderboard = { resetAt: 0, entries: [] };

/** The leaderboard and the last name. Any update may be lost to another window, so all are merges. */
export class GlobalState {
  board = EMPTY;

  constructor(
    private readonly memento: Memento,
    private readonly disk: Disk,
  ) {
    memento.setKeysForSync([SYNCED]);
  }

  /** False where the board may lack any number of this machine's games. */
  hasLocalBoard(): boolean {
    return interpret(LEADERBOARD, this.memento.get(LOCAL)).state === 'sound';
  }

  /** Takes in the stored boards, a reset and some entries. */
  merge(resetAt: number, entries: readonly StoredEntry[] = []): void {
    const stored = [SYNCED, LOCAL].map((key) => interpret(LEADERBOARD, this.memento.get(key)));
    const sound = stored.flatMap((reading) => (reading.state === 'sound' ? [reading.value] : []));
    this.board = mergeLeaderboards(this.board, ...sound, { resetAt, entries });
  }

  /** Writes the board to each key that lacks some of it. */
  save(): Promise<void> {
    return this.disk.outbox.send(SYNCED, async () => {
      this.merge(0);
      await Promise.all([SYNCED, LOCAL].map((key) => this.saveUnder(key)));
    });
  }

  lastName(): string {
    const name = this.memento.get(LAST_NAME);
    return typeof name === 'string' ? name : '';
  }

  setLastName(name: string | undefined): Promise<void> {
    return this.disk.outbox.send(LAST_NAME, async () => this.memento.update(LAST_NAME, name));
  }

  private async saveUnder(key: string): Promise<void> {
    const data = this.memento.get(key);
    const reading = interpret(LEADERBOARD, data ?? withVersion(LEADERBOARD, EMPTY));
    if (reading.state === 'newer' || (reading.state === 'sound' && isSame(reading.value, this.board))) return;
    if (reading.state === 'damaged') {
      const path = this.disk.asidePath(`${key}.json`);
      await this.disk.files.write(path, encodeText(JSON.stringify(data))).catch(ignore);
      this.disk.problems.damaged(key);
    }
    await this.memento.update(key, withVersion(LEADERBOARD, this.board));
  }
}

function isSame(a: Leaderboard, b: Leaderboard): boolean {
  const textOf = ({ resetAt, entries }: Leaderboard): string =>
    JSON.stringify([resetAt, entries.map((e) => [e.id, e.duration, e.name, e.namedAt, e.storedAt])]);
  return textOf(a) === textOf(b);
}
