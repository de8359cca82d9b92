/** The results of lessons and puzzles. Results are only ever added, so windows and imports merge by union. */
import * as v from 'valibot';
import type { PracticeResult } from '../../engine/protocol/learning';
import type { Disk } from './disk';
import type { Resets } from './games';
import { forEachFile } from './pacing';
import { count, time, type FieldsOf, type Format } from './schema';

const FOLDER = 'practice';
const MAX_PUZZLES = 2000;
/** With more files than this, tidying gathers them into one. */
const FEW_FILES = 10;

const text = v.pipe(v.string(), v.maxLength(200));

export const PRACTICE_RESULT = v.object({
  id: text,
  at: time,
  kind: v.picklist(['puzzle', 'lesson']),
  subject: text,
  source: v.optional(text),
  solved: v.boolean(),
  duration: time,
} satisfies FieldsOf<PracticeResult>);

interface StoredResult {
  readonly result: PracticeResult;
  readonly storedAt: number;
}

const RESULTS: Format<{ results: readonly StoredResult[] }> = {
  version: 1,
  schema: v.object({ results: v.array(v.object({ result: PRACTICE_RESULT, storedAt: count })) }),
};

export class PracticeStore {
  private readonly byId = new Map<string, StoredResult>();
  /** The files whose results are all in `byId`. No file ever changes. */
  private readonly readNames = new Set<string>();

  constructor(
    private readonly disk: Disk,
    private readonly resets: Resets,
  ) {}

  /** Gives the results of all windows, oldest first: every lesson, and the latest puzzles. */
  async results(): Promise<PracticeResult[]> {
    await this.disk.tolerate(this.load());
    return this.kept().map(({ result }) => result);
  }

  /** Never rejects: a write that fails is tried again. */
  add(result: PracticeResult): Promise<void> {
    return this.disk.outbox.track(async () => {
      await this.resets.load();
      const stored = { result, storedAt: this.stamp() };
      this.byId.set(result.id, stored);
      await this.disk.outbox.send(this.disk.scratchName(), () => this.write([stored]));
    });
  }

  /** Rejects if a file cannot be read. */
  async load(isFirstLook = true): Promise<void> {
    await this.resets.load();
    let isAnyGone = false;
    const names = await this.disk.files.list(FOLDER);
    await forEachFile(
      names.filter((name) => !this.readNames.has(name)),
      async (name) => {
        const file = await this.disk.read(`${FOLDER}/${name}`, RESULTS);
        if (!file) return void (isAnyGone = true);
        for (const stored of file.results) {
          if (stored.storedAt > (this.byId.get(stored.result.id)?.storedAt ?? 0))
            this.byId.set(stored.result.id, stored);
        }
        this.readNames.add(name);
      },
    );
    // Another window may have gathered the files into a new one meanwhile.
    if (isAnyGone && isFirstLook) await this.load(false);
  }

  /** Rejects if the new ones cannot be written. */
  async import(results: readonly PracticeResult[]): Promise<void> {
    const known = new Set((await this.results()).map(({ id }) => id));
    const storedAt = this.stamp();
    await this.write(results.filter(({ id }) => !known.has(id)).map((result) => ({ result, storedAt })));
  }

  /** Gathers the files into one, without what a reset covers. The old ones go only once that is written. */
  async tidy(): Promise<void> {
    await this.load();
    const names = (await this.disk.files.list(FOLDER)).filter((name) => this.readNames.has(name));
    const wereReset = [...this.byId.values()].filter((stored) => this.resets.covers(stored));
    if (names.length <= FEW_FILES && wereReset.length === 0) return;
    await this.write(this.kept());
    await forEachFile(names, (name) => this.disk.files.delete(`${FOLDER}/${name}`));
    for (const stored of wereReset)
      if (this.byId.get(stored.result.id) === stored) this.byId.delete(stored.result.id);
  }

  /** When the latest result was stored. */
  latest(): number {
    return this.kept().reduce((latest, { storedAt }) => Math.max(latest, storedAt), 0);
  }

  private stamp(): number {
    return Math.max(Math.floor(this.disk.now()), this.resets.latest + 1);
  }

  private async write(results: readonly StoredResult[]): Promise<void> {
    if (results.length === 0) return;
    const path = `${FOLDER}/${this.disk.scratchName()}.json`;
    if (!(await this.disk.create(path, RESULTS, { results }))) throw new Error(path);
  }

  private kept(): StoredResult[] {
    const all = [...this.byId.values()].filter((stored) => !this.resets.covers(stored));
    all.sort((a, b) => a.result.at - b.result.at || (a.result.id < b.result.id ? -1 : 1));
    const puzzles = all.filter(({ result }) => result.kind === 'puzzle');
    const dropped = new Set(puzzles.slice(0, -MAX_PUZZLES));
    return all.filter((stored) => !dropped.has(stored));
  }
}
