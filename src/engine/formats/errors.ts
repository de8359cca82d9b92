/** The failures that several formats share. */
import { GameError } from '../shared/error';

const EXCERPT_LENGTH = 40;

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

export function wrongMineCount(format: string, stated: number, found: number): GameError {
  return new GameError(
    'damaged-file',
    'The {0} file is damaged: it states {1} mines, but its board has {2}.',
    format,
    stated,
    found,
  );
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
