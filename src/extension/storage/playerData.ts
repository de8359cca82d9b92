/** What the player can do with all their records at once. */
import { entriesOf } from '../../engine/records/leaderboard';
import { GameError } from '../../engine/shared/error';
import { mapInBatches } from './batches';
import { readExport, writeExport } from './exportFile';
import { postNews } from './news';
import type { Parts } from './parts';
import { causeOf, ignore } from './problems';

/** Throws rather than leave out a game that cannot be read, since a reset may follow. */
export async function exportAll(parts: Parts): Promise<Uint8Array> {
  const { games, history, names, ranking, state } = parts;
  await ranking.enterWithNames(await history.all());
  try {
    await names.load(() => true);
    const found = await mapInBatches((await games.ids()).sort(), (id) => games.read(id));
    const stored = found.filter((game) => game !== undefined);
    const ids = new Set(stored.map((game) => game.id));
    return writeExport({
      leaderboard: state.board.entries.filter((entry) => !ids.has(entry.id)),
      games: stored.map((game) => ({ ...game, ...ranking.namingOf(game) })),
    });
  } catch (error) {
    throw new GameError(
      'export-failed',
      'Not all of your games could be read, so nothing was exported. ({0})',
      causeOf(error),
    );
  }
}

/** Throws a `GameError`, and changes nothing, unless the whole file is sound. The counts are of games. */
export async function importAll(parts: Parts, bytes: Uint8Array): Promise<{ added: number; known: number }> {
  const { disk, changes, games, history, names, ranking, state } = parts;
  const file = await readExport(bytes);
  const storedAt = await ranking.stamp();
  await disk.tolerate(names.load(() => true));
  let added = 0;
  const listings = await mapInBatches(file.games, async (imported) => {
    const { game, isNew } = await games.put({ ...imported, storedAt });
    if (isNew) added++;
    if (imported.namedAt > names.latest(game.id, game).namedAt) await names.give(game.id, imported);
    return history.note(game);
  });
  await ranking.enterWithNames(await history.all());
  // Stamping anew brings back what a reset removed. What is on the board keeps its stamp, and so stays as it is.
  const stamps = new Map(state.board.entries.map((entry) => [entry.id, entry.storedAt]));
  const entries = [...entriesOf(listings), ...file.leaderboard];
  await ranking.enter(entries.map((entry) => ({ ...entry, storedAt: stamps.get(entry.id) ?? storedAt })));
  if (added > 0) postNews(disk);
  changes.announce();
  return { added, known: file.games.length - added };
}

/** Throws a `GameError`, and changes nothing, if the disk cannot be written. */
export async function reset(parts: Parts): Promise<void> {
  const { resets, history, names, ranking, state } = parts;
  const listings = await history.all();
  const stamp = await ranking.stamp();
  state.merge();
  // Another machine's clock, or this one's in the past, may have been ahead.
  const time = [...listings, ...state.board.entries].reduce(
    (last, { storedAt }) => Math.max(last, storedAt),
    stamp,
  );
  await resets.mark(time).catch((error: unknown) => {
    throw new GameError(
      'reset-failed',
      'Your records could not be reset. Is the disk full or read-only? ({0})',
      causeOf(error),
    );
  });
  await ranking.enter([]);
  await state.setLastName(undefined);
  await names.deleteAll().catch(ignore);
  // Loading deletes each game that a reset covers.
  await history.all();
}
