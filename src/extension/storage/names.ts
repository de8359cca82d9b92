import { laterNaming, type Naming } from '../../engine/records/leaderboard';
import { mapInBatches } from './batches';
import type { Disk } from './disk';
import type { Disposable } from './files';
import { NAME } from './formats';

const FOLDER = 'names';
const FILE_NAME = /^([a-z0-9-]+)\.(\d+)\.json$/;

/** The names typed after a game was stored. Each is a file of its own, and a game's latest counts. */
export class Names {
  private readonly byId = new Map<string, Naming>();

  constructor(private readonly disk: Disk) {}

  /** Tells of names that other windows give. */
  watch(listener: () => void): Disposable {
    return this.disk.files.watch(FOLDER, (file) => {
      if (this.isNews(file)) listener();
    });
  }

  /** The later of a name that a game has and any that it has been given. */
  latest(id: string, naming: Naming): Naming {
    return laterNaming(naming, this.byId.get(id));
  }

  /** Reads the names of the games in question. Rejects if one cannot be read. */
  async load(isWanted: (id: string) => boolean): Promise<void> {
    const files = (await this.disk.files.list(FOLDER)).filter((file) => this.isNews(file));
    await mapInBatches(files, async (file) => {
      const [id, namedAt] = file.split('.');
      const stored = isWanted(id) ? await this.disk.read(`${FOLDER}/${file}`, NAME) : undefined;
      if (stored) this.byId.set(id, this.latest(id, { name: stored.name, namedAt: Number(namedAt) }));
    });
  }

  give(id: string, { name, namedAt }: Naming): Promise<void> {
    this.byId.set(id, { name, namedAt });
    return this.disk.outbox.send(`${FOLDER}/${id}`, async () => {
      if (this.byId.has(id)) await this.disk.create(`${FOLDER}/${id}.${namedAt}.json`, NAME, { name });
    });
  }

  forget(): void {
    this.byId.clear();
  }

  async deleteAll(): Promise<void> {
    const files = (await this.disk.files.list(FOLDER)).filter((file) => FILE_NAME.test(file));
    await mapInBatches(files, async (file) => {
      const path = `${FOLDER}/${file}`;
      if (await this.disk.read(path, NAME)) await this.disk.files.delete(path);
    });
  }

  private isNews(file: string): boolean {
    const match = FILE_NAME.exec(file);
    return match !== null && Number(match[2]) > (this.byId.get(match[1])?.namedAt ?? 0);
  }
}
