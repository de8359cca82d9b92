/**
 * Storing a game properly takes a dozen file operations, which a crash can cut short. So a game that
 * has just been won or lost is first noted here, in a single write, and any window can finish the job.
 */
import { encodeText } from '../../engine/formats/text';
import { parseOrUndefined, type Disk } from './disk';
import { ignore } from './faults';
import { GAME, type StoredGame } from './games';
import { interpret } from './schema';

const ENDINGS = 'endings';

export class Endings {
  /** The notes that this window has written or taken over. */
  private readonly taken = new Set<string>();

  constructor(private readonly disk: Disk) {}

  /** Starts the write at once, and gives its path. A failure is left for the proper write to report. */
  async note(game: StoredGame): Promise<string> {
    const path = `${ENDINGS}/${this.disk.scratchName()}`;
    this.taken.add(path);
    const text = JSON.stringify({ version: GAME.version, ...game });
    await this.disk.files.write(path, encodeText(text)).catch(ignore);
    return path;
  }

  /** Gives each of the other windows' notes once. A half-written one is deleted only when it is old, as its window may still be writing. */
  async *takeOver(): AsyncGenerator<[path: string, game: StoredGame]> {
    for (const name of await this.disk.tryList(ENDINGS)) {
      const path = `${ENDINGS}/${name}`;
      const bytes = this.taken.has(path) ? undefined : await this.disk.files.read(path).catch(ignore);
      const result = interpret(GAME, bytes && parseOrUndefined(bytes));
      if (bytes && result.state === 'damaged' && this.disk.isStale(name)) await this.disk.tryDelete(path);
      if (result.state !== 'sound') continue;
      this.taken.add(path);
      yield [path, result.value];
    }
  }

  async delete(path: string): Promise<void> {
    await this.disk.tryDelete(path);
    this.taken.delete(path);
  }
}
