import { GameError } from '../core/error';
import { avf } from './avf';
import { startsWith } from './byteReader';
import { cutShort } from './errors';
import { evf } from './evf';
import type { Contents, Format, GameFile } from './format';
import { mbf } from './layouts';
import { minesweeperFile } from './minesweeperFile';
import { mvf } from './mvf';
import { rawvf } from './rawvf';
import { rmv } from './rmv';
import { headOf } from './text';

export type { GameFile } from './format';

const MAX_FILE_MEGABYTES = 32;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;

/** A whole file can end in a blank checksum of 32 bytes, and a few zeros before it. */
const MOST_FINAL_ZEROS = 36;
/** The formats that are easiest to recognise come first. */
const FORMATS: readonly Format[] = [minesweeperFile, rmv, mvf, rawvf, avf, mbf, evf];
const ARCHIVE_MARKS = ['PK\x03\x04', 'Rar!\x1a', '7z\xbc\xaf', '\x1f\x8b\x08'];

/** Reads any replay or board file. The content decides the format; the name only settles doubts. */
export function readGameFile(bytes: Uint8Array, fileName: string): GameFile {
  if (bytes.length > MAX_FILE_BYTES)
    throw new GameError('file-too-large', 'The file is larger than the limit of {0} MB.', MAX_FILE_MEGABYTES);
  if (bytes.length === 0) throw new GameError('empty-file', 'The file is empty.');
  // Arbiter calls its MBF files ABF.
  const ending = /\.(\w+)$/.exec(fileName)?.[1].toUpperCase().replace(/^ABF$/, 'MBF');
  const named = FORMATS.filter(({ name }) => name.replace('.', '').toUpperCase() === ending);
  const fitting = FORMATS.filter((format) => format.fits(bytes));
  if (fitting.length === 0) refuseCommonMixUps(bytes);

  // The likeliest format comes first, since its error is the one that is reported.
  let firstError: GameError | undefined;
  for (const format of new Set([...named.filter((one) => fitting.includes(one)), ...fitting, ...named])) {
    try {
      return { format: format.name, ...readAs(format, bytes) };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      firstError ??= error;
    }
  }
  const known = FORMATS.map((format) => format.name).join(', ');
  throw (
    firstError ??
    new GameError('unknown-format', 'The file is no known replay or board. These formats open: {0}.', known)
  );
}

/**
 * A stopped download has its full length, with zeros in place of the rest. The zeros can read as the end of
 * the events, or as a fatal click, so only a game that was won before they begin is believed.
 */
function readAs(format: Format, bytes: Uint8Array): Contents {
  const zeros = bytes.length - 1 - bytes.findLastIndex((byte) => byte !== 0);
  if (zeros <= MOST_FINAL_ZEROS) return format.read(bytes);
  try {
    const contents = format.read(bytes);
    if (contents.result === 'won') return contents;
  } catch (error) {
    if (!(error instanceof GameError) || error.code.startsWith('unsupported')) throw error;
  }
  throw cutShort(format.name);
}

function refuseCommonMixUps(bytes: Uint8Array): void {
  if (ARCHIVE_MARKS.some((mark) => startsWith(bytes, mark)))
    throw new GameError(
      'unknown-format',
      'The file is a compressed archive. Unpack it and open the replay inside.',
    );
  if (/^\s*<(!doctype|html)/i.test(headOf(bytes)))
    throw new GameError('unknown-format', 'The file is a web page, not a replay. Download the replay again.');
}
