import type { Disk } from './disk';
import type { Disposable } from './files';
import { RESET } from './formats';
import { ignore } from './problems';

const FOLDER = 'resets';

/** When this machine's history was last reset. Each reset is a file named after its time. */
export class Resets {
  latest = 0;

  constructor(
    private readonly disk: Disk,
    private readonly onReset: () => void,
  ) {}

  watch(): Disposable {
    return this.disk.files.watch(FOLDER, (name) => this.notice(name));
  }

  async load(): Promise<void> {
    for (const name of (await this.disk.files.list(FOLDER).catch(ignore)) ?? []) this.notice(name);
  }

  async mark(time: number): Promise<void> {
    await this.disk.create(`${FOLDER}/${time}.json`, RESET, {});
    this.notice(`${time}.json`);
  }

  private notice(name: string): void {
    const time = Number(/^(\d+)\.json$/.exec(name)?.[1] ?? 0);
    if (time <= this.latest) return;
    this.latest = time;
    this.onReset();
  }
}
