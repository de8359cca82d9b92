import crc32 from 'crc-32';
import type { Disk } from './disk';
import { GAME, ID } from './formats';
import { fingerprintOf, type StoredGame } from './packing';
import { ignore } from './problems';
import type { Resets } from './resets';

const FOLDER = 'games';
const pathOf = (id: string): string => `${FOLDER}/${id}.json`;

interface Placed {
  readonly game: StoredGame;
  readonly isNew: boolean;
}

/** The finished games, each in a file that never changes. */
export class GameFiles {
  private readonly unwritten = new Set<StoredGame>();

  constructor(
    private readonly disk: Disk,
    private readonly resets: Resets,
  ) {}

  async ids(): Promise<string[]> {
    // Looking both before and after catches a game that is written or added during the listing.
    const before = this.unwrittenIds();
    const listed = idsOf(await this.disk.files.list(FOLDER));
    return [...new Set([...before, ...listed, ...this.unwrittenIds()])];
  }

  async read(id: string): Promise<StoredGame | undefined> {
    for (const game of this.unwritten) if (game.id === id && !this.isReset(game)) return game;
    return this.readFile(id);
  }

  /** Leaves out a game that is still waiting to be written. */
  async readFile(id: string): Promise<StoredGame | undefined> {
    const game = ID.test(id) ? await this.disk.read(pathOf(id), GAME) : undefined;
    // A copy that someone made under another name is not a second game.
    if (game?.id !== id) return undefined;
    if (!this.isReset(game)) return game;
    await this.disk.files.delete(pathOf(id)).catch(ignore);
    return undefined;
  }

  /** Gives the game another id if a different one has its own. `onSafe` runs once it is on the disk. */
  async put(candidate: StoredGame, onSafe?: (id: string) => void): Promise<Placed> {
    const placed = (await this.place(candidate).catch(ignore)) ?? { game: candidate, isNew: true };
    let { game } = placed;
    if (!placed.isNew) {
      if (!this.unwritten.has(game)) onSafe?.(game.id);
      return placed;
    }
    this.unwritten.add(game);
    await this.disk.outbox.send(this.disk.scratchName(), async () => {
      while (!this.isReset(game) && !(await this.write(game))) {
        this.unwritten.delete(game);
        game = withOtherId(game);
        this.unwritten.add(game);
      }
      this.unwritten.delete(game);
      onSafe?.(game.id);
    });
    return { game, isNew: true };
  }

  private async place(game: StoredGame): Promise<Placed> {
    const other = await this.read(game.id);
    if (!other) return { game, isNew: true };
    return isSame(game, other) ? { game: other, isNew: false } : this.place(withOtherId(game));
  }

  /** False if something else has the game's id. */
  private async write(game: StoredGame): Promise<boolean> {
    if (await this.disk.create(pathOf(game.id), GAME, game)) return true;
    const other = await this.readFile(game.id);
    return other !== undefined && isSame(game, other);
  }

  private unwrittenIds(): string[] {
    return [...this.unwritten].map((game) => game.id);
  }

  private isReset(game: StoredGame): boolean {
    return game.storedAt <= this.resets.latest;
  }
}

function idsOf(names: readonly string[]): string[] {
  return names
    .filter((name) => name.endsWith('.json'))
    .map((name) => name.slice(0, -'.json'.length))
    .filter((id) => ID.test(id));
}

function isSame(a: StoredGame, b: StoredGame): boolean {
  return fingerprintOf(a) === fingerprintOf(b);
}

/** The same game always gets the same other id, so that importing it twice finds it again. */
function withOtherId(game: StoredGame): StoredGame {
  const suffix = (crc32.str(game.id + fingerprintOf(game)) >>> 0).toString(36);
  return { ...game, id: `${game.id.slice(0, 100)}-${suffix}` };
}
