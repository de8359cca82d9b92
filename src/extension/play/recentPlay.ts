/** What the player's recent games say: how each skill goes, and which positions were missed. */
import { missedTurns, reportOn } from '../../engine/learning/report';
import type { Study, Turn } from '../../engine/learning/study';
import type { GameRecord } from '../../engine/rules/recording';
import { cellCount } from '../../engine/shared/grid';
import type { SkillReport } from '../../engine/shared/learning';
import type { JobRunner } from '../worker/jobRunner';

export interface MissedPosition {
  /** As in a `PracticeResult`. */
  readonly source: string;
  readonly game: GameRecord;
  readonly turn: Turn;
}

export interface Findings {
  readonly report: SkillReport;
  /** Newest first. */
  readonly missed: readonly MissedPosition[];
}

const RECENT_GAMES = 60;
/** A study reads the whole board at each move, so its cost grows with the square of the board. */
const MOST_CELLS = 2500;

export class RecentPlay {
  /** By game id. A game never changes, so it is studied once. */
  private studies = new Map<string, Study>();
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly jobs: Pick<JobRunner, 'run'>,
    private readonly records: { recentGames(count: number): Promise<readonly GameRecord[]> },
  ) {}

  /** Undefined if the player cancelled it. Calls take turns, so that one never cancels another's job. */
  read(): Promise<Findings | undefined> {
    const reading = this.latest.then(() => this.study());
    this.latest = reading.catch(() => undefined);
    return reading;
  }

  private async study(): Promise<Findings | undefined> {
    // A game that goes on after an undo repeats the moves of the one that was lost.
    const games = (await this.records.recentGames(RECENT_GAMES)).filter(
      ({ origin, layout }) => origin !== 'undo' && cellCount(layout) <= MOST_CELLS,
    );
    const fresh = games.filter(({ id }) => !this.studies.has(id));
    const made = fresh.length > 0 ? await this.jobs.run('study', fresh) : [];
    if (!made) return undefined;
    const studies = games.map((game) => this.studies.get(game.id) ?? made[fresh.indexOf(game)]);
    this.studies = new Map(games.map(({ id }, index) => [id, studies[index]]));
    const missed = games.flatMap((game, index) =>
      missedTurns(studies[index]).map((turn) => ({ source: `${game.id}:${turn.move}`, game, turn })),
    );
    return { report: reportOn(studies), missed };
  }
}
