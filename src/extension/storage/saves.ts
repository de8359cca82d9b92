import * as v from 'valibot';
import { FIRST_CLICKS, checkLayout, sizeOf } from '../../engine/rules/layout';
import { checkMoves, type SavedGame } from '../../engine/rules/recording';
import { checkSize } from '../../engine/shared/boardSize';
import { isCell } from '../../engine/shared/grid';
import type { Disk, Disposable } from './disk';
import { ignore } from './faults';
import type { Games } from './games';
import * as schema from './schema';

export const CALLS_FOLDER = 'calls';
const LOOKS = 10;
const LOOK_INTERVAL = 100;
const FOLDER = 'saved';
const FILE_NAME = /^([a-z0-9-]+)\.([a-z0-9]+)\.(\d+)\.json$/;

const SAVE: schema.Format<schema.Packed<SavedGame>> = {
  version: 1,
  schema: v.pipe(
    v.object({
      ...schema.FACT_FIELDS,
      ...schema.PLAY_FIELDS,
      size: v.object(schema.SIZE_FIELDS),
      seed: v.number(),
      firstClick: v.picklist(FIRST_CLICKS),
      layout: v.optional(schema.layout),
      savedAt: schema.time,
    }),
    v.check((save) => schema.passes(() => checkSave(save))),
  ),
};

function checkSave({ size, layout, start, moves, duration }: schema.Packed<SavedGame>): void {
  const unpacked = schema.unpackMoves(moves);
  checkSize(size);
  checkMoves(size, unpacked, duration);
  if (start !== undefined && !isCell(size, start)) throw new RangeError('The start is off the board.');
  if (!layout) return;
  checkLayout(layout);
  const { width, height, mines } = sizeOf(layout);
  if (width !== size.width || height !== size.height || mines !== size.mines)
    throw new RangeError('The layout is of another size.');
}

interface SaveFile {
  readonly path: string;
  readonly id: string;
  readonly owner: string;
  readonly serial: number;
}

interface Found extends SaveFile {
  readonly game: SavedGame;
}

/** Games in progress. Each save is a new file in its window's name, and then the one before it goes. */
export class Saves {
  /** The files of each game that this window plays, oldest first. */
  private readonly held = new Map<string, string[]>();
  private readonly finished = new Set<string>();
  /** The path at which each orphan was found. Once it has moved, someone else has the game. */
  private readonly offered = new Map<string, string>();
  private serial = 0;

  constructor(
    private readonly disk: Disk,
    private readonly games: Games,
  ) {}

  save(game: SavedGame): void {
    if (this.finished.has(game.id)) return;
    const packed = { ...game, moves: schema.packMoves(game.moves) };
    const paths = this.pathsOf(game.id);
    void this.disk.outbox.send(`${FOLDER}/${game.id}`, async () => {
      const path = this.nextPath(game.id);
      if (!(await this.disk.create(path, SAVE, packed))) throw new Error(path);
      paths.push(path);
      await this.deleteOldest(paths, 1);
    });
  }

  /** The newest saved game whose window has gone. It takes about a second to be sure of that. */
  async findOrphan(wanted?: string): Promise<SavedGame | undefined> {
    const files = (await this.list()).filter(
      ({ id }) => id === (wanted ?? id) && !this.held.has(id) && !this.finished.has(id),
    );
    const owners = [...new Set(files.map(({ owner }) => owner))];
    const answers = await Promise.all(owners.map((owner) => isWindowAlive(this.disk, owner)));
    const inPlay = new Set(files.filter(({ owner }) => answers[owners.indexOf(owner)]).map(({ id }) => id));
    for (const found of await this.readNewestFirst(files.filter(({ id }) => !inPlay.has(id)))) {
      if (await this.isFinished(found.id)) continue;
      this.offered.set(found.id, found.path);
      return found.game;
    }
    return undefined;
  }

  /** Takes a game without asking its owner. Undefined if another window was quicker, or the game is over. */
  async claim(id: string): Promise<SavedGame | undefined> {
    if (this.finished.has(id)) return undefined;
    if (this.held.has(id)) await this.disk.outbox.flush();
    const copies = await this.readNewestFirst((await this.list()).filter((file) => file.id === id));
    const offered = this.offered.get(id);
    const found = copies.find(({ path }) => offered === undefined || path === offered);
    if (!found || (await this.isFinished(id))) return undefined;

    // A kill can leave the save before the last, which no other window must take for the game.
    const older = copies.filter(({ owner, serial }) => owner === found.owner && serial < found.serial);
    for (const { path } of older) await this.disk.tryDelete(path);
    const path = this.nextPath(id);
    const moved = await this.disk.files.rename(found.path, path).catch(ignore);
    if (moved === false) return undefined;
    // On a read-only disk the game is played from where it lies.
    this.pathsOf(id).push(moved ? path : found.path);
    this.offered.delete(id);
    return found.game;
  }

  /** Takes no more saves of a game. Its file goes when the function that this returns is called. */
  finish(id: string): () => void {
    this.finished.add(id);
    return () => {
      const paths = this.held.get(id);
      this.held.delete(id);
      if (paths) void this.disk.outbox.send(`${FOLDER}/${id}`, () => this.deleteOldest(paths, 0));
    };
  }

  /** A kill between storing a game and deleting its save leaves both. */
  async tidy(): Promise<void> {
    for (const { id, path } of await this.list())
      if (await this.isFinished(id)) await this.disk.tryDelete(path);
  }

  private pathsOf(id: string): string[] {
    const paths = this.held.get(id) ?? [];
    this.held.set(id, paths);
    return paths;
  }

  private nextPath(id: string): string {
    return `${FOLDER}/${id}.${this.disk.windowId}.${++this.serial}.json`;
  }

  private async deleteOldest(paths: string[], keep: number): Promise<void> {
    while (paths.length > keep) {
      await this.disk.files.delete(paths[0]);
      paths.shift();
    }
  }

  private async list(): Promise<SaveFile[]> {
    return ((await this.disk.tolerate(this.disk.files.list(FOLDER))) ?? []).flatMap((name) => {
      const [, id, owner, serial] = FILE_NAME.exec(name) ?? [];
      return id ? [{ path: `${FOLDER}/${name}`, id, owner, serial: Number(serial) }] : [];
    });
  }

  private async readNewestFirst(files: readonly SaveFile[]): Promise<Found[]> {
    const found: Found[] = [];
    for (const file of files) {
      const packed = await this.disk.tolerate(this.disk.read(file.path, SAVE));
      if (packed?.id === file.id)
        found.push({ ...file, game: { ...packed, moves: schema.unpackMoves(packed.moves) } });
    }
    return found.sort((a, b) => b.game.savedAt - a.game.savedAt || b.serial - a.serial);
  }

  private async isFinished(id: string): Promise<boolean> {
    return (await this.disk.tolerate(this.games.readFile(id))) !== undefined;
  }
}

/** A window answers a call by deleting it, which a full disk still allows. */
export function answerRollCalls({ files, windowId }: Disk): Disposable {
  return files.watch(CALLS_FOLDER, (name) => {
    if (name.endsWith(`.${windowId}`)) void files.delete(`${CALLS_FOLDER}/${name}`).catch(ignore);
  });
}

/** Asks at the moment of need, because a heartbeat would keep a paused game working. */
async function isWindowAlive(disk: Disk, windowId: string): Promise<boolean> {
  const path = `${CALLS_FOLDER}/${disk.scratchName()}.${windowId}`;
  try {
    await disk.files.write(path, new Uint8Array());
    for (let look = 0; look < LOOKS; look++) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_INTERVAL));
      if (!(await disk.files.read(path))) return true;
    }
    return false;
  } catch {
    // Offering a game that is still being played loses nothing, and hiding one would seem to.
    return false;
  } finally {
    await disk.files.delete(path).catch(ignore);
  }
}
