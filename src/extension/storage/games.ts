/** The finished games, each in a file that never changes, and the resets that cancel them. */
import crc32 from 'crc-32';
import * as v from 'valibot';
import type { Naming } from '../../engine/records/leaderboard';
import { measure } from '../../engine/records/metrics';
import { sizeOf } from '../../engine/rules/layout';
import { isOutOfTime, type GameRecord } from '../../engine/rules/recording';
import type { Disk } from './disk';
import { ignore } from './faults';
import * as schema from './schema';

export type PackedGame = schema.Packed<Omit<GameRecord, 'player'>> & Naming;
export type StoredGame = PackedGame & { readonly storedAt: number };

const FINGERPRINT_KEYS = `startedAt endedAt origin day noGuess assisted paused duration
  layout width height minesAt rules questionMarks leftClickOnMark timeLimit community moves`.split(/\s+/);

/** Records of games that were given up and then played on after all, as `<id>.<storedAt>.json`. */
export const REOPENED = 'reopened';
export const RESETS = 'resets';

const pathOf = (id: string): string => `games/${id}.json`;

export const PACKED_GAME = v.pipe(
  v.object({
    ...schema.FACT_FIELDS,
    ...schema.NAMING_FIELDS,
    ...schema.PLAY_FIELDS,
    endedAt: schema.time,
    layout: schema.layout,
  } satisfies schema.FieldsOf<PackedGame>),
  v.check((game) => schema.isPlayable(sizeOf(game.layout), game)),
);

export const GAME: schema.Format<StoredGame> = {
  version: 2,
  schema: v.intersect([PACKED_GAME, v.object({ storedAt: schema.count })]),
};

/** Release 1.0 would rank these games by mistake, so they get version 2, which it skips. */
export function versionOf({ level, forked }: PackedGame): 1 | 2 {
  return level !== undefined || forked ? 2 : 1;
}

const RESET: schema.Format<object> = { version: 1, schema: v.object({}) };

/** When this machine's records were last reset. Each reset is a file named after its time. */
export class Resets {
  latest = 0;

  constructor(
    private readonly disk: Disk,
    private readonly onReset: () => void,
  ) {}

  covers({ storedAt }: { readonly storedAt: number }): boolean {
    return storedAt <= this.latest;
  }

  /** The `storedAt` for a new record. It is after the reset, even if the clock was set back. */
  stamp(): number {
    return Math.max(Math.floor(this.disk.now()), this.latest + 1);
  }

  async load(): Promise<void> {
    for (const name of await this.disk.tryList(RESETS)) this.notice(name);
  }

  async mark(time: number): Promise<void> {
    await this.disk.create(`${RESETS}/${time}.json`, RESET, {});
    this.notice(`${time}.json`);
  }

  notice(name: string): void {
    const time = Number(/^(\d+)\.json$/.exec(name)?.[1] ?? 0);
    if (time <= this.latest) return;
    this.latest = time;
    this.onReset();
  }
}

export class Games {
  /** Finished in this window, and waiting for the disk. */
  readonly unwritten = new Set<StoredGame>();
  private readonly deletions = new Map<string, Promise<StoredGame | undefined>>();

  constructor(
    private readonly disk: Disk,
    private readonly resets: Resets,
  ) {}

  async ids(): Promise<string[]> {
    const names = await this.disk.files.list('games');
    return names.filter((name) => name.endsWith('.json')).map((name) => name.slice(0, -'.json'.length));
  }

  /** Undefined for a game that has been reset. */
  async read(id: string): Promise<StoredGame | undefined> {
    const game = [...this.unwritten].find((other) => other.id === id) ?? (await this.readFile(id));
    return game && !this.resets.covers(game) ? game : undefined;
  }

  /** What is on the disk, even if it has been reset. */
  async readFile(id: string): Promise<StoredGame | undefined> {
    const game = schema.ID.test(id) ? await this.disk.read(pathOf(id), GAME) : undefined;
    // A copy that someone made under another name is not a second game.
    return game?.id === id ? game : undefined;
  }

  /**
   * Deletes a game that a reset covers, and returns any other. It reads the file first, because an
   * import may have brought the id back. Overlapping calls for one id share the work.
   */
  deleteIfReset(id: string): Promise<StoredGame | undefined> {
    const deletion =
      this.deletions.get(id) ??
      this.readFile(id)
        .then((game) =>
          game && this.resets.covers(game) ? this.disk.files.delete(pathOf(id)).then(ignore) : game,
        )
        .finally(() => this.deletions.delete(id));
    this.deletions.set(id, deletion);
    return deletion;
  }

  /** Takes a game out of the history if it was given up, and has since been played further. */
  async reopen(game: Play): Promise<void> {
    const left = await this.readFile(game.id);
    if (!left || !outgrows(game, unpackGame(left))) return;
    // The rename fails if another window has done it first, so a newer record of this id is never moved.
    await this.disk.files.rename(pathOf(left.id), `${REOPENED}/${left.id}.${left.storedAt}.json`);
  }

  async reopened(): Promise<{ id: string; storedAt: number; path: string }[]> {
    return (await this.disk.tryList(REOPENED)).map((name) => {
      const [id, storedAt] = name.split('.');
      return { id, storedAt: Number(storedAt), path: `${REOPENED}/${name}` };
    });
  }

  /**
   * Stores a game, unless it is there already. If a different game has its id, it gets another
   * and the facts in `onClash`. `isIdTaken` saves a write that is bound to fail.
   */
  async write(
    game: StoredGame,
    options: { isIdTaken?: boolean; onClash?: { forked: true } } = {},
  ): Promise<{ game: StoredGame; isNew: boolean }> {
    const create = (): Promise<boolean> =>
      this.disk.create(pathOf(game.id), { ...GAME, version: versionOf(game) }, game);
    if (!options.isIdTaken && (await create())) return { game, isNew: true };
    let other = await this.deleteIfReset(game.id);
    if (other && !isKnown(game, other)) {
      await this.reopen(unpackGame(game));
      other = await this.readFile(game.id);
    }
    if (!other && (await create())) return { game, isNew: true };
    // Another window may have stored this same game just now.
    other ??= await this.readFile(game.id);
    if (other && isKnown(game, other)) return { game: other, isNew: false };
    // The same game always gets the same other id, so that importing it twice finds it again.
    const suffix = (crc32.str(game.id + fingerprintOf(game)) >>> 0).toString(36);
    return this.write({ ...game, ...(other && options.onClash), id: `${game.id.slice(0, 100)}-${suffix}` });
  }
}

export function packGame({ player = '', moves, ...game }: GameRecord): PackedGame {
  return { ...game, moves: schema.packMoves(moves), name: player, namedAt: 0 };
}

export function unpackGame(packed: PackedGame & Partial<StoredGame>): GameRecord {
  const { moves, name, namedAt, storedAt, ...game } = packed;
  return { ...game, moves: schema.unpackMoves(moves), ...(name !== '' && { player: name }) };
}

type Play = Pick<GameRecord, 'id' | 'moves' | 'assisted' | 'rules' | 'duration'>;

/** Whether `a` holds all that was done in `b`: every move, and any help that was taken. */
export function continues(a: Play, b: Play): boolean {
  if (a.id !== b.id || a.moves.length < b.moves.length || (b.assisted && !a.assisted)) return false;
  return b.moves.every(({ kind, cell, at }, index) => {
    const move = a.moves[index];
    return move.kind === kind && move.cell === cell && move.at === at;
  });
}

/** Whether `left` was given up, and `game` has gone on from all of its moves. */
export function outgrows(game: Play, left: GameRecord): boolean {
  const goesFurther = !continues(left, game) || isOutOfTime(game.rules, game.duration);
  return goesFurther && continues(game, left) && measure(left).result === 'abandoned';
}

/** Whether `stored` is the same game, or was played on from where this one was given up. */
function isKnown(game: PackedGame, stored: PackedGame): boolean {
  if (fingerprintOf(game) === fingerprintOf(stored)) return true;
  const record = unpackGame(game);
  return continues(unpackGame(stored), record) && measure(record).result === 'abandoned';
}

/**
 * Equal for two copies of one game, whatever they are called and whichever release wrote them.
 * It has only the fields of release 1.0, in that release's order, since ids are derived from it.
 */
function fingerprintOf(game: PackedGame): string {
  return JSON.stringify(game, FINGERPRINT_KEYS);
}
