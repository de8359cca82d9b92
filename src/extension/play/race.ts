/** The host's side of a race: the player's progress, and their results in the form that a challenge carries. */
import { toProblem } from '../../engine/core/error';
import type { Challenge } from '../../engine/formats/challenge';
import { PACE_READINGS, type Race, type RaceResult, type Rival } from '../../engine/protocol/race';
import { tidyName, type GameFacts } from '../../engine/protocol/summary';
import { shareSolvedBy } from '../../engine/protocol/timeline';
import { countUnsolved, unitsOf, type Units } from '../../engine/records/metrics';
import { paceOf } from '../../engine/review/pace';
import type { Layout } from '../../engine/rules/layout';
import type { GameRecord, Recording } from '../../engine/rules/recording';
import type { Records } from '../storage/records';
import type { ActiveGame } from './activeGame';
import { boardOf, retrySetup, sharedSetup } from './gameSetup';
import type { Host } from './host';
import type { ReviewedGame } from './reviewer';
import type { Session } from './session';

/** The race that one game is in. It ends with that game. */
export class RaceTracker {
  private readonly units: Units;
  /** The player's finished games on this board, oldest first. */
  private history: readonly GameRecord[] = [];
  private result: { readonly of: GameRecord; readonly value: RaceResult } | undefined;

  constructor(
    private readonly game: ActiveGame,
    private readonly layout: Layout,
    private readonly rival: Rival,
  ) {
    this.units = unitsOf(layout);
  }

  get isWithPerson(): boolean {
    return !this.rival.isReplay;
  }

  async load(records: Records): Promise<void> {
    if (this.isWithPerson) this.history = await records.gamesOn(this.layout);
  }

  get view(): Race {
    const { game, rival, units, history } = this;
    const solved = 1 - countUnsolved(units, game.board) / units.count;
    const record = game.finished?.record ?? (game.isUnderWay ? undefined : earlierGame(rival, history));
    if (!record) return { rival, solved };
    if (this.result?.of !== record) this.result = { of: record, value: resultOf(record, history) };
    return { rival, solved, own: this.result.value };
  }
}

/**
 * A reply is compared with the game that it answers, and a challenge with the player's first try.
 * The player's own message, which has the very time of one of their games, is only a time to beat.
 */
function earlierGame(rival: Rival, history: readonly GameRecord[]): GameRecord | undefined {
  const lasting = (ms?: number): GameRecord | undefined =>
    history.find(({ duration }) => Math.round(duration) === ms);
  return lasting(rival.against) ?? (lasting(rival.duration) ? undefined : history.at(0));
}

/** Plays a pasted board, as a race if it came with a rival. */
export async function playChallenge({ session, services }: Host, challenge: Challenge): Promise<void> {
  const { layout, rival, fault } = challenge;
  const isThisBoard = (other: Layout | undefined): boolean =>
    other?.width === layout.width &&
    other.height === layout.height &&
    other.minesAt.toSorted((a, b) => a - b).join() === layout.minesAt.join();
  // To start again would leave two games on one board. A reply is only there to be looked at.
  const isInvitation = rival !== undefined && rival.against === undefined;
  const underWay =
    isInvitation && (await services.storage.saves.list()).find((game) => isThisBoard(game.layout));
  if (underWay) await session.resume(underWay.id);
  else await session.startKnown({ ...sharedSetup(challenge, session.settings), rival });
  const { game } = session;
  // The player may have gone on to another game in the meantime.
  if (!game || !isThisBoard(game.setup.layout)) return;
  if (rival && game.setup.rival !== rival) game.setRival(rival);
  if (fault) game.notify({ kind: 'problem', problem: toProblem(fault) });
}

/** Races a won replay. One from the history is the player's own, so its mines have been seen and it has no name. */
export function raceReplay(session: Session, game: ReviewedGame): Promise<void> {
  const isOwn = game.format === undefined;
  const rival = { ...resultOf(game, []), name: isOwn ? '' : tidyName(game.player ?? ''), isReplay: true };
  const setup = (isOwn ? retrySetup : sharedSetup)(boardOf(game), session.settings);
  return session.startKnown({ ...setup, rival });
}

/** Whether a file holds a game from the player's own history. */
export async function isOwnGame({ layout, moves, duration }: Recording, records: Records): Promise<boolean> {
  const games = await records.gamesOn(layout);
  return games.some((game) => game.duration === duration && game.moves.length === moves.length);
}

/** One of the player's games as their colleague will meet it. It is a reply if that game was a race against a message. */
export async function asRival(game: GameRecord, records: Records, answers?: Rival): Promise<Rival> {
  const result = resultOf(game, await records.gamesOn(game.layout));
  const reply = answers && !answers.isReplay && { against: answers.duration };
  return { ...result, name: game.player ?? records.lastName(), ...reply };
}

function resultOf(game: Recording & Partial<GameFacts>, history: readonly GameRecord[]): RaceResult {
  const { duration, origin, startedAt = 0 } = game;
  const exact = paceOf(game);
  const pace = Array.from({ length: PACE_READINGS }, (_, index) =>
    shareSolvedBy(exact, duration * ((index + 1) / PACE_READINGS)),
  );
  const wasTriedBefore = history.some((other) => other.id !== game.id && other.startedAt < startedAt);
  return {
    duration: Math.round(duration),
    pace,
    paused: game.paused === true,
    // A retry is marked as assisted from its start, so only its hints tell of help.
    helped: origin === 'retry' ? !!game.hints?.length : game.assisted === true,
    repeated: origin === 'retry' || origin === 'undo' || game.forked === true || wasTriedBefore,
  };
}
