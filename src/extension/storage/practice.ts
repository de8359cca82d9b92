/** The results of lessons, puzzles and sprints. Results are only ever added, so windows and imports merge by union. */
import * as v from 'valibot';
import { compareText } from '../../engine/protocol/summary';
import type { Disk } from './disk';
import type { Resets } from './games';
import { forEachFile } from './pacing';
import { count, time } from './schema';

/** Sprints have a folder of their own, because older versions would set a file with one aside as damaged. */
const FOLDERS = ['practice', 'sprints'];
const MAX_PUZZLES = 2000;
/** With more files than this, tidying gathers them into one. */
const FEW_FILES = 10;

const text = v.pipe(v.string(), v.maxLength(200));

export const PRACTICE_RESULT = v.object({
  id: text,
  /** Milliseconds since 1970. */
  at: time,
  kind: v.picklist(['puzzle', 'lesson', 'sprint']),
  /** The skill or the lesson. A sprint's is `mixed`. */
  subject: text,
  /** For one of the player's own positions, `<game id>:<move>`. */
  source: v.optional(text),
  /** Answered without a look at the solution. */
  solved: v.boolean(),
  /** Milliseconds. */
  duration: time,
  /** A sprint's right answers. */
  score: v.optional(count),
});
const STORED_RESULT = v.object({ result: PRACTICE_RESULT, storedAt: count });
const RESULTS = { version: 1, schema: v.object({ results: v.array(STORED_RESULT) }) };

export type PracticeResult = Readonly<v.InferOutput<typeof PRACTICE_RESULT>>;
type StoredResult = Readonly<v.InferOutput<typeof STORED_RESULT>>;

export class PracticeStore {
  private readonly byId = new Map<string, StoredResult>();
  /** The files whose results are all in `byId`. No file ever changes. */
  private readonly readPaths = new Set<string>();

  constructor(
    private readonly disk: Disk,
    private readonly resets: Resets,
  ) {}

  /** Gives the results of all windows, oldest first: every lesson and sprint, and the latest puzzles. */
  async results(): Promise<PracticeResult[]> {
    await this.disk.tolerate(this.load());
    return this.kept().map(({ result }) => result);
  }

  /** Never rejects: a write that fails is tried again. */
  add(result: PracticeResult): Promise<void> {
    return this.disk.outbox.track(async () => {
      await this.resets.load();
      const stored = { result, storedAt: this.resets.stamp() };
      this.byId.set(result.id, stored);
      await this.disk.outbox.send(this.disk.scratchName(), () => this.write([stored]));
    });
  }

  /** Rejects if a file cannot be read. */
  async load(isFirstLook = true): Promise<void> {
    await this.resets.load();
    let isAnyGone = false;
    await forEachFile(
      (await this.paths()).filter((path) => !this.readPaths.has(path)),
      async (path) => {
        const file = await this.disk.read(path, RESULTS);
        if (!file) return void (isAnyGone = true);
        for (const stored of file.results) {
          if (stored.storedAt > (this.byId.get(stored.result.id)?.storedAt ?? 0))
            this.byId.set(stored.result.id, stored);
        }
        this.readPaths.add(path);
      },
    );
    // Another window may have gathered the files into a new one meanwhile.
    if (isAnyGone && isFirstLook) await this.load(false);
  }

  /** Rejects if the new ones cannot be written. */
  async import(results: readonly PracticeResult[]): Promise<void> {
    const known = new Set((await this.results()).map(({ id }) => id));
    const storedAt = this.resets.stamp();
    await this.write(results.filter(({ id }) => !known.has(id)).map((result) => ({ result, storedAt })));
  }

  /** Gathers each folder's files into one, without what a reset covers. The old ones go only once that is written. */
  async tidy(): Promise<void> {
    await this.load();
    const paths = (await this.paths()).filter((path) => this.readPaths.has(path));
    const wereReset = [...this.byId.values()].filter((stored) => this.resets.covers(stored));
    if (paths.length <= FEW_FILES && wereReset.length === 0) return;
    await this.write(this.kept());
    await forEachFile(paths, (path) => this.disk.files.delete(path));
    for (const stored of wereReset)
      if (this.byId.get(stored.result.id) === stored) this.byId.delete(stored.result.id);
  }

  /** When the latest result was stored. */
  latest(): number {
    return this.kept().reduce((latest, { storedAt }) => Math.max(latest, storedAt), 0);
  }

  private async paths(): Promise<string[]> {
    const list = async (folder: string): Promise<string[]> =>
      (await this.disk.files.list(folder)).map((name) => `${folder}/${name}`);
    return (await Promise.all(FOLDERS.map(list))).flat();
  }

  private async write(all: readonly StoredResult[]): Promise<void> {
    for (const folder of FOLDERS) {
      const results = all.filter(({ result }) => (result.kind === 'sprint') === (folder === 'sprints'));
      const path = `${folder}/${this.disk.scratchName()}.json`;
      if (results.length > 0 && !(await this.disk.create(path, RESULTS, { results }))) throw new Error(path);
    }
  }

  private kept(): StoredResult[] {
    const all = [...this.byId.values()].filter((stored) => !this.resets.covers(stored));
    all.sort((a, b) => a.result.at - b.result.at || compareText(a.result.id, b.result.id));
    const puzzles = all.filter(({ result }) => result.kind === 'puzzle');
    const dropped = new Set(puzzles.slice(0, -MAX_PUZZLES));
    return all.filter((stored) => !dropped.has(stored));
  }
}
