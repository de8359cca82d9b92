/** Viennasweeper's replays, versions 1 and 2. */
import { ByteReader, startsWith } from './byteReader';
import { checkMode, cutShort, notThisFormat, unknownEvent, unsupportedVersion } from './errors';
import type { Contents, Format } from './format';
import { readMinePairs, readSize } from './layouts';
import { BASIC_KINDS, DEFAULT_CELL_SIZE, addEvent, playMouse, type MouseEvent } from './mouse';
import { decodeName } from './playerName';

const NAME = 'RMV';
const MAGIC = '*rmv';
const PROPERTY = { questionMarks: 0, mode: 2, utf8: 4, cellSize: 6 };
/** Version 1 measures from the corner of the window. */
const V1_BOARD_CORNER = { x: 12, y: 56 };
const EVENT = { clock: 0, firstEnd: 15, lastEnd: 17, firstPicture: 9, lastPicture: 27, shortMove: 28 };

export const rmv: Format = { name: NAME, fits: (bytes) => startsWith(bytes, MAGIC), read };

function read(bytes: Uint8Array): Contents {
  const reader = new ByteReader(bytes, NAME);
  if (!rmv.fits(reader.take(MAGIC.length))) throw notThisFormat(NAME);
  const version = reader.u16();
  if (version !== 1 && version !== 2) throw unsupportedVersion(NAME, version);
  const isV1 = version === 1;
  // The program (version 2 only), and the file size, which real files get wrong.
  reader.skip(isV1 ? 4 : 6);
  const length = {
    result: isV1 ? reader.u16() : 0,
    banner: reader.u16(),
    player: reader.u16(),
    board: reader.u16(),
    preflags: reader.u16(),
    properties: reader.u16(),
    extensions: isV1 ? 0 : reader.u16(),
    events: reader.u32(),
    checksum: reader.u16(),
  };

  reader.skip(length.result + length.banner);
  const names = reader.section(length.player);
  const board = reader.section(length.board);
  const preflags = reader.section(length.preflags);
  const properties = reader.take(length.properties);
  reader.skip(length.extensions);
  if (properties.length <= (isV1 ? PROPERTY.mode : PROPERTY.cellSize)) throw cutShort(NAME);
  checkMode(NAME, properties[PROPERTY.mode]);

  board.skip(4); // The date.
  const layout = readMinePairs(board, readSize(board));
  const cellSize = isV1 ? DEFAULT_CELL_SIZE : properties[PROPERTY.cellSize];
  const events: MouseEvent[] = [];
  for (let left = length.preflags > 0 ? preflags.u16() : 0; left > 0; left--)
    addEvent(events, 0, 'pf', preflags.u8() * cellSize, preflags.u8() * cellSize);
  // The first press is not recorded.
  addEvent(events, 0, 'lc', NaN, NaN);
  readEvents(reader.section(length.events), isV1, events);

  const encoding = !isV1 || properties[PROPERTY.utf8] === 1 ? 'utf-8' : 'code-page';
  const player = names.u16() > 0 ? decodeName(names.counted(), encoding) : '';
  const questionMarks = properties[PROPERTY.questionMarks] === 1;
  return playMouse({ layout, cellSize, questionMarks, events, player });
}

function readEvents(reader: ByteReader, isV1: boolean, events: MouseEvent[]): void {
  const corner = isV1 ? V1_BOARD_CORNER : { x: 0, y: 0 };
  let [at, x, y] = [0, 0, 0];
  for (let code = reader.u8(); code < EVENT.firstEnd || code > EVENT.lastEnd; code = reader.u8()) {
    if (code === EVENT.clock) {
      reader.skip(4);
    } else if (code <= BASIC_KINDS.length) {
      at = reader.u24();
      reader.skip(1);
      x = reader.i16() - corner.x;
      y = reader.i16() - corner.y;
      addEvent(events, at, BASIC_KINDS[code - 1], x, y);
    } else if (code === EVENT.shortMove && !isV1) {
      at += reader.u8();
      // Two signed numbers of four bits each.
      const step = reader.u8();
      x += (step << 24) >> 28;
      y += (step << 28) >> 28;
      addEvent(events, at, 'mv', x, y);
    } else if (code >= EVENT.firstPicture && code <= EVENT.lastPicture) {
      reader.skip(2);
    } else {
      throw unknownEvent(NAME, code);
    }
  }
}
