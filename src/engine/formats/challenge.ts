/** A board code followed by one player's result on that board. docs/racing.md describes the fields. */
import { GameError } from '../core/error';
import { PACE_READINGS, type Rival } from '../protocol/race';
import { tidyName } from '../protocol/summary';
import type { KnownBoard } from '../rules/layout';
import { CodeReader, spell, withCheck } from './base32';
import { findBoardCodes, writeBoardCode } from './boardCode';
import { decodeText, encodeText } from './text';

const MARK = 'VS1';
const FLAGS = { paused: 1, helped: 2, repeated: 4, reply: 8 };
/** Six digits hold twelve days in milliseconds. */
const TIME_DIGITS = 6;
const SHARE_DIGITS = 2;
const WHOLE_SHARE = 1000;
const NAME_LENGTH_DIGITS = 2;

/** What a pasted text holds. A plain board code has neither a rival nor a fault. */
export interface Challenge extends KnownBoard {
  readonly rival?: Rival;
  /** Why only the board could be read. */
  readonly fault?: GameError;
}

export function writeChallenge({ layout, start }: KnownBoard, rival: Rival): string {
  const { duration, pace, paused, helped, repeated, against } = rival;
  const flags =
    (paused ? FLAGS.paused : 0) |
    (helped ? FLAGS.helped : 0) |
    (repeated ? FLAGS.repeated : 0) |
    (against === undefined ? 0 : FLAGS.reply);
  const times = against === undefined ? [duration] : [duration, against];
  const name = encodeText(rival.name).subarray(0, 32 ** NAME_LENGTH_DIGITS - 1);
  const nameAsNumber = name.reduce((value, byte) => value * 256n + BigInt(byte), 0n);
  const fields = [
    spell(flags, 1),
    ...times.map((time) => spell(Math.min(Math.round(time), 32 ** TIME_DIGITS - 1), TIME_DIGITS)),
    // Rounding down keeps a game that was nearly won from reading as a win.
    ...pace.map((share) => spell(Math.floor(share * WHOLE_SHARE + 1e-9), SHARE_DIGITS)),
    spell(name.length, NAME_LENGTH_DIGITS),
    name.length > 0 ? spell(nameAsNumber, digitsFor(name.length)) : '',
  ];
  return withCheck(writeBoardCode(layout, start) + MARK + fields.join(''));
}

/** Reads a whole message, a link or a bare code. It throws only where there is no whole board in it. */
export function readChallenge(text: string): Challenge {
  const challenges = findBoardCodes(text).map(({ board, letters, length, runsOn }): Challenge => {
    const mark = letters.slice(length, length + MARK.length);
    if (!runsOn && !/^VS\d/.test(mark)) return board;
    try {
      return { ...board, rival: readRival(new CodeReader(letters, length + MARK.length)) };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return { ...board, fault: faultOf(mark, error) };
    }
  });
  // A reply often quotes the challenge that it answers.
  const reply = challenges.find(({ rival }) => rival?.against !== undefined);
  return reply ?? challenges.find(({ rival }) => rival) ?? challenges[0];
}

function faultOf(mark: string, error: GameError): GameError {
  if (/^VS[2-9]/.test(mark))
    return new GameError(
      'newer-challenge',
      'This challenge needs a newer version of the extension, so here is its board alone.',
    );
  return error.code === 'cut-code'
    ? new GameError('cut-challenge', 'The end of this challenge is missing, so here is its board alone.')
    : new GameError(
        'damaged-challenge',
        'Part of this challenge is changed or missing, so here is its board alone.',
      );
}

function readRival(reader: CodeReader): Rival {
  const flags = reader.number(1);
  const has = (flag: keyof typeof FLAGS): boolean => (flags & FLAGS[flag]) !== 0;
  const duration = reader.number(TIME_DIGITS);
  const reply = has('reply') && { against: reader.number(TIME_DIGITS) };
  const pace = Array.from({ length: PACE_READINGS }, () =>
    Math.min(reader.number(SHARE_DIGITS) / WHOLE_SHARE, 1),
  );
  const name = new Uint8Array(reader.number(NAME_LENGTH_DIGITS));
  let nameAsNumber = reader.bigint(digitsFor(name.length));
  reader.check();
  for (let at = name.length - 1; at >= 0; at--, nameAsNumber >>= 8n) name[at] = Number(nameAsNumber & 255n);
  const facts = { paused: has('paused'), helped: has('helped'), repeated: has('repeated') };
  return { name: tidyName(decodeText(name, 'utf-8')), duration, pace, ...facts, ...reply };
}

function digitsFor(bytes: number): number {
  return Math.ceil((bytes * 8) / 5);
}
