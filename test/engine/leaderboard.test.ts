import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  entriesOf,
  mergeLeaderboards,
  rankOf,
  type Leaderboard,
  type StoredEntry,
} from '../../src/engine/records/leaderboard';
import type { GameSummary } from '../../src/engine/protocol/summary';
import { WIN } from './summaries';

const entriesFor = (changes: Partial<GameSummary>) =>
  entriesOf([{ summary: { ...WIN, ...changes }, name: '', namedAt: 0, storedAt: 1 }]);
const entry = (id: string, changes: Partial<StoredEntry> = {}) => ({ ...entriesFor({ id })[0], ...changes });
const boardOf = (...entries: StoredEntry[]) => mergeLeaderboards({ resetAt: 0, entries });
const idsOf = ({ entries }: Leaderboard) => entries.map(({ id }) => id);

describe('leaderboard', () => {
  it('ranks only an unassisted win on an unknown preset board', () => {
    const unranked: Partial<GameSummary>[] = [
      { result: 'lost' },
      { result: 'abandoned' },
      { mines: 11 },
      { assisted: true },
      { forked: true },
      { noGuess: true, level: 'simple' },
      ...(['shared', 'daily', 'retry', 'undo'] as const).map((origin) => ({ origin })),
    ];
    assert.deepEqual(unranked.flatMap(entriesFor), []);
    assert.equal(entriesFor({ paused: true })[0].paused, true);
  });

  it('compares times as numbers, and gives a tie to the earlier game', () => {
    const board = boardOf(
      entry('a', { duration: 10_000 }),
      entry('b', { duration: 9000, endedAt: 5 }),
      entry('c', { duration: 9000, endedAt: 4 }),
    );
    assert.deepEqual(idsOf(board), ['c', 'b', 'a']);
  });

  it('keeps ten in each list, with no-guess games apart', () => {
    const ordinary = Array.from({ length: 11 }, (_, n) => entry(`g${n}`, { duration: n }));
    const board = boardOf(
      ...ordinary,
      entry('sure', { noGuess: true }),
      entry('hard', { difficulty: 'hard' }),
    );
    assert.deepEqual(
      ['g9', 'g10', 'sure', 'hard'].map((id) => rankOf(board, id)),
      [10, undefined, 1, 1],
    );
  });

  it('prefers the name that was given later', () => {
    const copies = [entry('a', { name: 'Zoe' }), entry('a', { name: 'Ada', namedAt: 5 }), entry('a')];
    assert.equal(boardOf(...copies).entries[0].name, 'Ada');
  });

  it('drops what was stored up to a reset, whenever it was played', () => {
    const board = boardOf(entry('before', { storedAt: 5, endedAt: 9 }), entry('imported', { storedAt: 6 }));
    assert.deepEqual(idsOf(mergeLeaderboards(board, { resetAt: 5, entries: [] })), ['imported']);
  });

  it('merges alike in either order, and again to no effect', () => {
    const anyEntry = fc
      .tuple(fc.nat(30), fc.constantFrom('', 'Ada', 'Zoe'), fc.nat(2), fc.nat(9))
      .map(([n, name, namedAt, storedAt]) => entry(`g${n}`, { duration: n % 7, name, namedAt, storedAt }));
    const anyBoard = fc
      .record({ resetAt: fc.nat(3), entries: fc.array(anyEntry, { size: 'medium' }) })
      .map((board) => mergeLeaderboards(board));
    const property = fc.property(anyBoard, anyBoard, (a, b) => {
      const merged = mergeLeaderboards(a, b);
      assert.deepEqual(mergeLeaderboards(b, a), merged);
      assert.deepEqual(mergeLeaderboards(merged, a), merged);
    });
    fc.assert(property, { seed: 1 });
  });
});
