/** What the player's recent games say: how each skill goes, and which positions were missed. */
import type { Digest } from '../../engine/learning/report';
import type { Turn } from '../../engine/learning/study';
import type { GameRecord } from '../../engine/rules/recording';
import { cellCount } from '../../engine/core/grid';
import type { Filter } from '../../engine/records/statistics';
import type { SkillReport } from '../../engine/protocol/skills';
import { Queue } from '../queue';
import type { Records } from '../storage/records';
import type { JobRunner } from '../worker/jobRunner';

export interface MissedPosition {
  /** As in a `PracticeResult`. */
  readonly source: string;
  readonly game: GameRecord;
  readonly turn: Turn;
}

/** A rare skill, such as counting, takes this many games to show. */
const GAMES_IN_REPORT = 200;
/** With this few games a round starts at once, and the player still remembers its positions. */
const GAMES_IN_PRACTICE = 30;
/** Other jobs get their turn between batches. */
const BATCH = 15;
/** A study reads the whole board at each move, so its cost grows with the square of the board. */
const MOST_CELLS = 2500;

interface Studied {
  readonly game: GameRecord;
  readonly digest: Digest;
}

/** Each method gives undefined if the player cancels its work. */
export class RecentPlay {
  /** By game id. A game never changes, so it is studied once. */
  private readonly digests = new Map<string, Digest>();
  /** A job cancels any other of its name, which another caller may be waiting for, so they take turns. */
  private readonly queue = new Queue();

  constructor(
    private readonly jobs: Pick<JobRunner, 'run'>,
    private readonly records: Pick<Records, 'recentGames'>,
  ) {}

  /** It covers the latest games that pass the filter. */
  async report(filter?: Filter): Promise<SkillReport | undefined> {
    const digests = (await this.read(GAMES_IN_REPORT, filter))?.map(({ digest }) => digest);
    return digests && this.queue.run(() => this.jobs.run('skills', digests));
  }

  /** Newest first. */
  async missed(): Promise<MissedPosition[] | undefined> {
    return (await this.read(GAMES_IN_PRACTICE))?.flatMap(({ game, digest }) =>
      digest.toPractise.map((turn) => ({ source: `${game.id}:${turn.move}`, game, turn })),
    );
  }

  private async read(count: number, filter?: Filter): Promise<Studied[] | undefined> {
    // A game that goes on after an undo repeats the moves of the one that was lost.
    const games = (await this.records.recentGames(count, filter)).filter(
      ({ origin, layout }) => origin !== 'undo' && cellCount(layout) <= MOST_CELLS,
    );
    for (let first = 0; first < games.length; first += BATCH)
      if (!(await this.queue.run(() => this.study(games.slice(first, first + BATCH))))) return undefined;
    return games.flatMap((game) => {
      const digest = this.digests.get(game.id);
      return digest ? { game, digest } : [];
    });
  }

  private async study(games: readonly GameRecord[]): Promise<boolean> {
    const fresh = games.filter(({ id }) => !this.digests.has(id));
    const digests = fresh.length > 0 ? await this.jobs.run('study', fresh) : [];
    digests?.forEach((digest, index) => this.digests.set(fresh[index].id, digest));
    return digests !== undefined;
  }
}
