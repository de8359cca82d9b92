/** Metasweeper's replays, versions 0 to 4. */
import type { Layout } from '../rules/layout';
import type { BoardSize } from '../core/boardSize';
import { cellCount } from '../core/grid';
import { ByteReader } from './byteReader';
import { checkMode, notThisFormat, unknownEvent, unsupportedVersion } from './errors';
import type { Contents, Format } from './format';
import { layoutWhere } from './layouts';
import { BASIC_KINDS, addEvent, playMouse, type MouseEvent, type MouseKind } from './mouse';
import { decodeName } from './playerName';

const NAME = 'EVF';
const NEWEST_VERSION = 4;
/** A first byte past this is more likely another kind of file than a version to come. */
const LAST_LIKELY_VERSION = 8;
const SHORTEST_HEADER = 14;
const CONVERTED = 0x08;
const KINDS: readonly MouseKind[] = [...BASIC_KINDS, 'pf', 'cc', 'l', 'r', 'm'];
const END = 0;
const OLD_END_WITHOUT_CHECKSUM = 255;
const LONG_PAUSE = 255;
const GAME_STATES = [81, 82, 83, 99];
const PICTURES = { first: 100, last: 121 };
const NUMBER_STATISTIC = 200;
const TEXT_STATISTIC = 201;

interface Header {
  readonly version: number;
  readonly isConverted: boolean;
  readonly size: BoardSize;
  readonly cellSize: number;
  readonly mode: number;
}

type Emit = (at: number, code: number, x: number, y: number) => void;

export const evf: Format = { name: NAME, fits, read };

/** EVF has no magic, so the header has to make sense. */
function fits(bytes: Uint8Array): boolean {
  if (bytes.length < SHORTEST_HEADER || bytes[0] > NEWEST_VERSION) return false;
  const { size, cellSize } = readHeader(new ByteReader(bytes, NAME));
  return size.mines < cellCount(size) && cellSize > 0;
}

function read(bytes: Uint8Array): Contents {
  const reader = new ByteReader(bytes, NAME);
  const header = readHeader(reader);
  const { version, size, cellSize } = header;
  const isOld = version < NEWEST_VERSION;
  checkMode(NAME, header.mode);
  reader.skip(isOld ? 5 : 6); // The 3BV and the time, which playing gives too.
  const player = isOld ? readOldPlayer(reader, header) : readPlayer(reader, header);
  const layout = readBitmap(reader, size);

  const events: MouseEvent[] = [];
  const emit: Emit = (at, code, x, y) => {
    if (code > KINDS.length) throw unknownEvent(NAME, code);
    // Every place off the board is written as this one corner, where the pointer never was.
    const isOff = x === size.width * cellSize && y === size.height * cellSize;
    addEvent(events, at, KINDS[code - 1], isOff ? NaN : x, isOff ? NaN : y);
  };
  if (isOld) readOldEvents(reader, emit);
  else readEvents(reader, emit);
  // The header has an option for question marks, but real files set it wrongly.
  return playMouse({ layout, cellSize, questionMarks: false, events, player });
}

function readHeader(reader: ByteReader): Header {
  const version = reader.u8();
  if (version > LAST_LIKELY_VERSION) throw notThisFormat(NAME);
  if (version > NEWEST_VERSION) throw unsupportedVersion(NAME, version);
  const isConverted = (reader.u8() & CONVERTED) !== 0;
  if (version >= 3) reader.skip(1); // The options.
  const size = { height: reader.u8(), width: reader.u8(), mines: reader.u16() };
  return { version, isConverted, size, cellSize: reader.u8(), mode: reader.u16() };
}

function readOldPlayer(reader: ByteReader, { version }: Header): string {
  skipTexts(reader, 1);
  const player = decodeName(reader.terminated(), 'unknown');
  skipTexts(reader, version >= 2 ? 6 : 5);
  return player;
}

function readPlayer(reader: ByteReader, { isConverted }: Header): string {
  reader.skip(18); // The country, the start and the end.
  skipTexts(reader, isConverted ? 3 : 1);
  const player = decodeName(reader.terminated(), 'utf-8');
  skipTexts(reader, 2);
  reader.skip(reader.u16()); // The device.
  return player;
}

function skipTexts(reader: ByteReader, count: number): void {
  for (let left = count; left > 0; left--) reader.terminated();
}

function readBitmap(reader: ByteReader, size: BoardSize): Layout {
  const bitmap = reader.take(Math.ceil(cellCount(size) / 8));
  return layoutWhere(NAME, size, (cell) => (bitmap[cell >> 3] & (0x80 >> (cell & 7))) !== 0);
}

function readOldEvents(reader: ByteReader, emit: Emit): void {
  for (let code = reader.u8(); code !== END && code !== OLD_END_WITHOUT_CHECKSUM; code = reader.u8())
    emit(reader.u24(), code, reader.u16(), reader.u16());
}

/** Each event holds its differences from the one before. */
function readEvents(reader: ByteReader, emit: Emit): void {
  skipTexts(reader, reader.u16()); // The names of custom statistics.
  let [at, x, y] = [0, 0, 0];
  for (let code = reader.u8(); code !== END; code = reader.u8()) {
    at += code === LONG_PAUSE ? reader.u16() : reader.u8();
    if (code <= KINDS.length) {
      x += reader.i16();
      y += reader.i16();
      emit(at, code, x, y);
    } else {
      skipPayload(reader, code);
    }
  }
}

function skipPayload(reader: ByteReader, code: number): void {
  if (code >= PICTURES.first && code <= PICTURES.last) {
    reader.skip(2);
  } else if (code === NUMBER_STATISTIC) {
    reader.skip(10);
  } else if (code === TEXT_STATISTIC) {
    reader.skip(2);
    skipTexts(reader, 1);
  } else if (code !== LONG_PAUSE && !GAME_STATES.includes(code)) {
    throw unknownEvent(NAME, code);
  }
}
