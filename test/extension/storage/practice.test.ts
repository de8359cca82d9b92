import assert from 'node:assert/strict';
import { writeExport } from '../../../src/extension/storage/exportFile';
import { closeWindows, exported, failOn, machine, puzzle } from './support';

describe('practice results', () => {
  afterEach(closeWindows);

  it('are all kept from two windows that add and tidy at the same moments', async () => {
    const home = machine();
    const windows = [home.open(), home.open()];
    for (let n = 0; n < 60; n += 2) {
      await Promise.all(
        windows.map((window, side) => Promise.all([window.practice.add(puzzle(n + side)), window.tidy()])),
      );
    }
    const all = Array.from({ length: 60 }, (_, n) => puzzle(n));
    for (const window of [...windows, home.open()]) assert.deepEqual(await window.practice.results(), all);
    assert.ok(home.paths('practice').length <= 12);
  });

  it('keep every lesson, and the latest 2,000 puzzles', async () => {
    const { practice, backup } = machine().open();
    const lesson = { ...puzzle(0), kind: 'lesson' } as const;
    await practice.add(lesson);
    const puzzles = Array.from({ length: 2001 }, (_, n) => puzzle(n + 1));
    await backup.importAll(await writeExport({ games: [], leaderboard: [], practice: puzzles }));
    const results = await practice.results();
    assert.deepEqual([results.length, results[0], results[1]], [2001, lesson, puzzle(2)]);
  });

  it('keep sprints out of the folder and the list that older versions read, and treat them like the rest', async () => {
    const home = machine();
    const [window, other] = [home.open(), home.open()];
    const sprints = Array.from({ length: 12 }, (_, n) => ({
      ...puzzle(n + 2),
      kind: 'sprint' as const,
      score: n,
    }));
    const all = [puzzle(1), ...sprints];
    for (const [n, result] of all.entries()) await [window, other][n % 2].practice.add(result);
    await window.tidy();
    assert.deepEqual(await other.practice.results(), all);
    assert.deepEqual([home.paths('practice').length, home.paths('sprints').length], [1, 1]);
    assert.doesNotMatch(new TextDecoder().decode(await home.files.read(home.paths('practice')[0])), /sprint/);

    const bytes = await exported(other);
    const file = JSON.parse(new TextDecoder().decode(bytes));
    assert.deepEqual([file.version, file.practice, file.sprints], [1, [puzzle(1)], sprints]);
    await window.backup.reset();
    assert.deepEqual([await other.practice.results(), home.paths('sprints')], [[], []]);
    for (let n = 0; n < 2; n++) await other.backup.importAll(bytes);
    assert.deepEqual(await home.open().practice.results(), all);
  });

  it('count at once on a full disk, and are written when it recovers', async () => {
    const home = machine();
    const window = home.open();
    failOn(home.files, 'write');
    await window.practice.add(puzzle(1));
    assert.deepEqual(await window.practice.results(), [puzzle(1)]);
    failOn(home.files);
    await window.flush();
    assert.deepEqual(await home.open().practice.results(), [puzzle(1)]);
  });

  it('are exported, reset and imported with the rest, in every window', async () => {
    const home = machine();
    const [window, other] = [home.open(), home.open()];
    await window.practice.add(puzzle(1));
    const bytes = await exported(other);
    home.time -= 60_000;
    await window.backup.reset();
    assert.deepEqual([await other.practice.results(), home.paths('practice')], [[], []]);
    await window.practice.add(puzzle(2));
    for (let n = 0; n < 2; n++) await window.backup.importAll(bytes);
    await other.tidy();
    for (const each of [window, other, home.open()])
      assert.deepEqual(await each.practice.results(), [puzzle(1), puzzle(2)]);
  });
});
