import { decodeText, encodeText } from '../../engine/formats/text';
import type { Files } from './files';
import { interpret, type Format, type Reading } from './formats';
import { Outbox } from './outbox';
import { ignore, type Problems } from './problems';

export const TEMP_FOLDER = 'temp';
const SCRATCH_LIFE = 60 * 60 * 1000;

/**
 * One window's access to versioned files. No file is ever replaced: VS Code overwrites by deleting
 * and then renaming, and a kill between the two would lose both the old and the new.
 */
export class Disk {
  readonly windowId = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join('');
  readonly outbox: Outbox;
  private scratchCount = 0;

  constructor(
    readonly files: Files,
    readonly problems: Problems,
    readonly now: () => number,
  ) {
    this.outbox = new Outbox(problems);
  }

  /** Writes a file whole or not at all. False if the path is taken. */
  async create<T>(path: string, format: Format<T>, value: T): Promise<boolean> {
    const temporary = `${TEMP_FOLDER}/${this.scratchName()}`;
    let created = false;
    try {
      await this.files.write(temporary, encodeText(JSON.stringify({ version: format.version, ...value })));
      created = await this.files.rename(temporary, path);
      return created;
    } finally {
      if (!created) await this.files.delete(temporary).catch(ignore);
    }
  }

  /** Undefined if the file is missing, newer or damaged. Rejects if it cannot be read. */
  async read<T>(path: string, format: Format<T>): Promise<T | undefined> {
    const reading = await this.inspect(path, format);
    if (reading?.state === 'newer') this.problems.newer();
    return reading?.state === 'sound' ? reading.value : undefined;
  }

  /** Undefined if the file is missing. A damaged one is set aside. */
  async inspect<T>(path: string, format: Format<T>): Promise<Reading<T> | undefined> {
    const bytes = await this.files.read(path);
    if (!bytes) return undefined;
    const reading = interpret(format, parseOrUndefined(bytes));
    if (reading.state === 'damaged') {
      // Of several windows that find it together, only the one that moves it reports it.
      const isOurs = await this.files.rename(path, this.asidePath(path)).catch(() => true);
      if (isOurs) this.problems.damaged(path);
    }
    return reading;
  }

  /** For reads that the player can do without: a failure is reported, and gives undefined. */
  async tolerate<T>(reading: Promise<T>): Promise<T | undefined> {
    try {
      return await reading;
    } catch (error) {
      this.problems.cannotRead(error);
      return undefined;
    }
  }

  asidePath(path: string): string {
    return `damaged/${this.scratchName()}.${path.replaceAll('/', '.')}`;
  }

  /** A name that no other file has, and that tells its age. */
  scratchName(): string {
    return `${Math.floor(this.now())}.${this.windowId}.${this.scratchCount++}`;
  }

  /** Deletes the scratch files in a folder that no window can still need. */
  async sweep(folder: string): Promise<void> {
    for (const name of await this.files.list(folder)) {
      if (this.now() - parseInt(name, 10) > SCRATCH_LIFE) await this.files.delete(`${folder}/${name}`);
    }
  }
}

function parseOrUndefined(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}
