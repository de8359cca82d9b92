/** The files of games in progress. Each save is a new file in its window's name. */
import * as v from 'valibot';
import { FIRST_CLICKS } from '../../engine/rules/layout';
import type { SavedGame } from '../../engine/rules/recording';
import { PACE_READINGS, type Rival } from '../../engine/protocol/race';
import type { Disk } from './disk';
import * as schema from './schema';

const FOLDER = 'saves';
/** Version 1.0 keeps its games here, and ends any whose window is slow to answer. We never write to it. */
const OLD_FOLDER = 'saved';
/** `<id>.<window>.<serial>.json` holds a game, and a later `….clock.json` the time that has passed since. */
const FILE_NAME = /^([a-z0-9-]+)\.([a-z0-9]+)\.(\d+)(\.clock)?\.json$/;
const MAX_LOOKS = 5;

type Save = schema.Packed<SavedGame> & { readonly workspace?: string };

const RIVAL = v.object({
  name: schema.name,
  duration: schema.time,
  pace: v.pipe(v.array(v.number()), v.length(PACE_READINGS), v.readonly()),
  paused: v.boolean(),
  helped: v.boolean(),
  repeated: v.boolean(),
  against: v.optional(schema.time),
  isReplay: v.optional(v.boolean()),
} satisfies schema.FieldsOf<Rival>);

const SAVE: schema.Format<Save> = {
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
      rival: v.optional(RIVAL),
      workspace: v.optional(v.string()),
    } satisfies schema.FieldsOf<Save>),
    v.check((save) => schema.isPlayable(save.size, save)),
  ),
};

const CLOCK: schema.Format<Pick<SavedGame, 'duration' | 'savedAt'>> = {
  version: 1,
  schema: v.object({ duration: schema.time, savedAt: schema.time }),
};

interface SaveFile {
  readonly path: string;
  readonly id: string;
  readonly window: string;
  readonly serial: number;
  readonly isClock: boolean;
}

/** One window's state of one game. */
export interface Copy {
  readonly game: SavedGame;
  readonly window: string;
  /** Saved from this workspace, before or after a reload. */
  readonly isOwn: boolean;
  readonly paths: readonly string[];
}

export class SaveFiles {
  private serial = 0;

  constructor(
    private readonly disk: Disk,
    private readonly workspace: string,
  ) {}

  /** Gives the new file's path. */
  writeGame(game: SavedGame): Promise<string> {
    const save = { ...game, moves: schema.packMoves(game.moves), workspace: this.workspace };
    return this.create(game.id, 'json', SAVE, save);
  }

  writeClock({ id, duration, savedAt }: SavedGame): Promise<string> {
    return this.create(id, 'clock.json', CLOCK, { duration, savedAt });
  }

  async exists(path: string): Promise<boolean> {
    return (await this.disk.files.list(FOLDER)).some((name) => `${FOLDER}/${name}` === path);
  }

  async deleteStrayClocks(): Promise<void> {
    for (const files of await this.groups())
      if (files.every((file) => file.isClock)) await this.disk.tryDelete(...files.map(({ path }) => path));
  }

  /** The copies of one game or of all, apart from this window's. */
  async readOthers(only?: string): Promise<Copy[]> {
    for (let look = 1; ; look++) {
      const wanted = (await this.groups()).filter(
        ([{ id, window }]) => window !== this.disk.windowId && id === (only ?? id),
      );
      const copies = await Promise.all(wanted.map((files) => this.disk.tolerate(this.read(files))));
      // A window that is playing may replace a file between the listing and the reading.
      if (!copies.includes('gone') || look === MAX_LOOKS)
        return copies.filter((copy) => typeof copy === 'object');
    }
  }

  private async create<T>(id: string, ending: string, format: schema.Format<T>, value: T): Promise<string> {
    const path = `${FOLDER}/${id}.${this.disk.windowId}.${++this.serial}.${ending}`;
    if (!(await this.disk.create(path, format, value))) throw new Error(path);
    return path;
  }

  private async read(files: readonly SaveFile[]): Promise<Copy | 'gone' | undefined> {
    const [whole, last] = [files.findLast((file) => !file.isClock), files[files.length - 1]];
    if (!whole) return undefined;
    const save = await this.disk.read(whole.path, SAVE);
    const clock = last.isClock ? await this.disk.read(last.path, CLOCK) : save;
    if (!save || !clock) return 'gone';
    if (save.id !== whole.id) return undefined;
    const { workspace, moves, ...rest } = save;
    const time = { duration: Math.max(save.duration, clock.duration), savedAt: clock.savedAt };
    return {
      game: { ...rest, ...time, moves: schema.unpackMoves(moves) },
      window: whole.window,
      isOwn: workspace === this.workspace,
      paths: files.map(({ path }) => path),
    };
  }

  /** The files of each game and window, oldest first. */
  private async groups(): Promise<SaveFile[][]> {
    const groups = new Map<string, SaveFile[]>();
    for (const folder of [OLD_FOLDER, FOLDER]) {
      for (const name of (await this.disk.tolerate(this.disk.files.list(folder))) ?? []) {
        const [, id, window, serial, clock] = FILE_NAME.exec(name) ?? [];
        if (!id) continue;
        const file = { path: `${folder}/${name}`, id, window, serial: Number(serial), isClock: !!clock };
        groups.set(`${id}.${window}`, [...(groups.get(`${id}.${window}`) ?? []), file]);
      }
    }
    return [...groups.values()].map((files) => files.sort((a, b) => a.serial - b.serial));
  }
}
