/** A bare list of mines, as Minesweeper X and JSMinesweeper save it. */
import { GameError } from '../shared/error';
import { ByteReader } from './byteReader';
import type { Contents, Format } from './format';
import { readMinePairs, readSize } from './mines';

const NAME = 'MBF';
const HEADER_BYTES = 4;

export const mbf: Format = {
  name: NAME,
  extensions: ['mbf', 'abf'],
  fits: (bytes) => bytes.length === HEADER_BYTES + 2 * (bytes[2] * 0x100 + bytes[3]),
  read,
};

function read(bytes: Uint8Array): Contents {
  const reader = new ByteReader(bytes, NAME);
  const layout = readMinePairs(reader, readSize(reader));
  if (reader.offset < bytes.length)
    throw new GameError('damaged-file', 'The {0} file is damaged: it goes on after its last mine.', NAME);
  return { layout };
}
