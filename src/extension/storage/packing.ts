/** Games as they are stored: the same fields, with the moves as one short text such as `o40@0 m12@850`. */
import type { Naming } from '../../engine/records/leaderboard';
import type { GameRecord, SavedGame } from '../../engine/rules/recording';
import { MOVE_KINDS, type Move, type MoveKind } from '../../engine/shared/move';

type Packed<T> = Omit<T, 'moves'> & { readonly moves: string };
export type PackedSave = Packed<SavedGame>;
export type PackedGame = Packed<Omit<GameRecord, 'player'>> & Naming;
export type StoredGame = PackedGame & { readonly storedAt: number };

const LETTERS: Readonly<Record<MoveKind, string>> = { open: 'o', mark: 'm', chord: 'c', flag: 'f' };
const KINDS = new Map(MOVE_KINDS.map((kind) => [LETTERS[kind], kind]));
const MOVE = /^([a-z])(\d+)@(\d[\d.e+-]*)$/;

export function packMoves(moves: readonly Move[]): string {
  return moves.map(({ kind, cell, at }) => `${LETTERS[kind]}${cell}@${at}`).join(' ');
}

/** Throws on a word that is no move. */
export function unpackMoves(text: string): Move[] {
  if (text === '') return [];
  return text.split(' ').map((word) => {
    const match = MOVE.exec(word);
    const kind = match && KINDS.get(match[1]);
    if (!kind) throw new SyntaxError(`Not a move: ${word}`);
    return { kind, cell: Number(match[2]), at: Number(match[3]) };
  });
}

export function packGame(record: GameRecord): PackedGame {
  return { ...playOf(record), moves: packMoves(record.moves), name: record.player ?? '', namedAt: 0 };
}

export function unpackGame(game: PackedGame): GameRecord {
  return { ...playOf(game), moves: unpackMoves(game.moves), ...(game.name !== '' && { player: game.name }) };
}

/** Equal for two copies of one game, whatever they are called and whenever they were stored. */
export function fingerprintOf(game: PackedGame): string {
  return JSON.stringify({ ...playOf(game), id: undefined, moves: game.moves });
}

/** The fields that packing leaves alone, in a fixed order and without any that a caller added. */
function playOf(game: GameRecord | PackedGame): Omit<GameRecord, 'moves' | 'player'> {
  const { id, startedAt, endedAt, origin, day, noGuess, assisted, paused, duration } = game;
  const { width, height, minesAt } = game.layout;
  const { questionMarks, leftClickOnMark, timeLimit, community } = game.rules;
  return {
    ...{ id, startedAt, endedAt, origin, ...(day !== undefined && { day }) },
    ...{ noGuess, assisted, paused, duration },
    layout: { width, height, minesAt },
    rules: { questionMarks, leftClickOnMark, timeLimit, community },
  };
}
