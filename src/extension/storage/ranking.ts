import {
  entriesOf,
  laterNaming,
  rankOf,
  type Listing,
  type Naming,
  type StoredEntry,
} from '../../engine/records/leaderboard';
import type { Disk } from './disk';
import type { GlobalState } from './globalState';
import type { Names } from './names';
import type { StoredGame } from './packing';
import type { Resets } from './resets';

/** Keeps the leaderboard in `globalState` in step with the games, names and resets on the disk. */
export class Ranking {
  constructor(
    private readonly disk: Disk,
    private readonly resets: Resets,
    private readonly names: Names,
    private readonly state: GlobalState,
  ) {}

  /** The time at which a record enters the store now: after every known reset, whatever the clock says. */
  async stamp(): Promise<number> {
    const now = Math.floor(this.disk.now());
    await this.resets.load();
    return Math.max(now, this.resets.latest + 1, this.state.resetAt() + 1);
  }

  enter(entries: readonly StoredEntry[]): Promise<void> {
    const { resets, names, state } = this;
    state.merge(resets.latest, entries);
    const renamed = state.board.entries.flatMap((entry) => {
      const naming = names.latest(entry.id, entry);
      return naming.namedAt > entry.namedAt ? [{ ...entry, ...naming }] : [];
    });
    state.merge(resets.latest, renamed);
    return state.save();
  }

  async enterWithNames(listings: readonly Listing[]): Promise<void> {
    const { disk, resets, names, state } = this;
    state.merge(resets.latest, entriesOf(listings));
    await disk.tolerate(names.load((id) => rankOf(state.board, id) !== undefined));
    await this.enter([]);
  }

  /** A name given on another machine is known only to the leaderboard. */
  namingOf(game: StoredGame): Naming {
    const entry = this.state.board.entries.find(({ id }) => id === game.id);
    return this.names.latest(game.id, laterNaming(game, entry));
  }
}
