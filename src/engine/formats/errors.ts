/** The refusals that several formats share. */
import { GameError } from '../core/error';

/** A Hard game has about 200 moves. Opening a file costs about 1.5 kB of memory for each. */
export const MAX_MOVES = 100_000;
const EXCERPT_LENGTH = 40;
const MODE = { cheat: 2, firstRecursive: 11 };

export function tooManyMoves(): GameError {
  return new GameError('too-many-events', 'The replay has more than the limit of {0} moves.', MAX_MOVES);
}

/** RMV and EVF number their modes alike. Most only change how the mines are laid; the rest change the play. */
export function checkMode(format: string, mode: number): void {
  if (mode === MODE.cheat || mode >= MODE.firstRecursive) throw unsupportedMode(format, mode);
}

export function cutShort(format: string): GameError {
  return new GameError('cut-file', 'The {0} file ends too soon. It was cut short or is damaged.', format);
}

export function notThisFormat(format: string): GameError {
  return new GameError(
    'unknown-format',
    'The file is named like the {0} format, but its content is no known replay or board.',
    format,
  );
}

export function unsupportedVersion(format: string, version: number): GameError {
  return new GameError('unsupported-version', '{0} version {1} is not supported.', format, version);
}

export function unsupportedMode(format: string, mode: string | number): GameError {
  return new GameError(
    'unsupported-mode',
    'The {0} replay was played in mode {1}, whose rules are not supported.',
    format,
    mode,
  );
}

export function unknownEvent(format: string, code: number): GameError {
  return new GameError('damaged-file', 'The {0} file is damaged: {1} is no known event code.', format, code);
}

export function missingField(format: string, field: string): GameError {
  return new GameError('damaged-file', 'The {0} file is damaged: it has no valid "{1}" line.', format, field);
}

export function unreadableLine(format: string, line: string): GameError {
  const excerpt = line.slice(0, EXCERPT_LENGTH).replace(/\p{C}/gu, '\ufffd');
  return new GameError(
    'damaged-file',
    'The {0} file is cut short or damaged: the line "{1}" cannot be read.',
    format,
    line.length > EXCERPT_LENGTH ? `${excerpt}…` : excerpt,
  );
}
