import { decodeText, encodeText } from '../../engine/formats/text';
import type { Disposable } from '../emitter';
import { Outbox, ignore, type Problems } from './faults';
import { interpret, type Format } from './schema';

export const TEMP_FOLDER = 'temp';
const SCRATCH_LIFE = 60 * 60 * 1000;

/**
 * The storage folder. Paths are relative to it, with `/` between the parts, and folders are made as
 * needed. A missing file or folder is no error; any other failure rejects.
 */
export interface Files {
  read(path: string): Promise<Uint8Array | undefined>;
  /** May leave part of the file behind if it fails. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** Never replaces a file: false if `to` exists or `from` does not. */
  rename(from: string, to: string): Promise<boolean>;
  delete(path: string): Promise<void>;
  /** The names of the files in a folder. */
  list(folder: string): Promise<string[]>;
  /** Calls the listener with the name of each file that appears in a folder, whoever put it there. */
  watch(folder: string, listener: (name: string) => void): Disposable;
}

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
  create<T>(path: string, { version }: Format<T>, value: T): Promise<boolean> {
    return this.createFrom(path, encodeJson({ version, ...value }));
  }

  /** Use this only for a cache, since a kill half-way leaves no file. */
  async replaceCache(path: string, bytes: Uint8Array): Promise<void> {
    await this.files.delete(path);
    await this.createFrom(path, bytes);
  }

  /** Undefined if the file is missing, newer, or damaged and now set aside. Rejects if it cannot be read. */
  async read<T>(path: string, format: Format<T>): Promise<T | undefined> {
    const bytes = await this.files.read(path);
    if (!bytes) return undefined;
    const reading = interpret(format, parseOrUndefined(bytes));
    if (reading.state === 'damaged') {
      // Of several windows that find it together, only the one that moves it reports it.
      const isOurs = await this.files.rename(path, this.asidePath(path)).catch(() => true);
      if (isOurs) this.problems.damaged(path);
    }
    if (reading.state === 'newer') this.problems.newer();
    return reading.state === 'sound' ? reading.value : undefined;
  }

  /** Wraps a read that the player can do without. A failure is reported, and gives undefined. */
  tolerate<T>(reading: Promise<T>): Promise<T | undefined> {
    return reading.catch((error: unknown) => void this.problems.cannotRead(error));
  }

  /** Deletes files that do no harm if they stay, and ignores a failure. */
  async tryDelete(...paths: string[]): Promise<void> {
    for (const path of paths) await this.files.delete(path).catch(ignore);
  }

  /** Lists a folder whose files can as well be found next time, and ignores a failure. */
  tryList(folder: string): Promise<string[]> {
    return this.files.list(folder).catch(() => []);
  }

  asidePath(path: string): string {
    return `damaged/${this.scratchName()}.${path.replaceAll('/', '.')}`;
  }

  /** A unique file name that starts with the time, so that `sweep` can tell its age. */
  scratchName(): string {
    return `${Math.floor(this.now())}.${this.windowId}.${this.scratchCount++}`;
  }

  /** Whether a scratch file is so old that no window can still need it. */
  isStale(name: string): boolean {
    return this.now() - parseInt(name, 10) > SCRATCH_LIFE;
  }

  /** Deletes a folder's stale scratch files. */
  async sweep(folder: string): Promise<void> {
    for (const name of await this.files.list(folder)) {
      if (this.isStale(name)) await this.files.delete(`${folder}/${name}`);
    }
  }

  private async createFrom(path: string, bytes: Uint8Array): Promise<boolean> {
    const temporary = `${TEMP_FOLDER}/${this.scratchName()}`;
    let created = false;
    try {
      await this.files.write(temporary, bytes);
      created = await this.files.rename(temporary, path);
      return created;
    } finally {
      if (!created) await this.tryDelete(temporary);
    }
  }
}

export function encodeJson(value: unknown): Uint8Array {
  return encodeText(JSON.stringify(value));
}

export function parseOrUndefined(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}
