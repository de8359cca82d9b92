/** Minesweeper Arbiter's replays. Some stretches have no known length, so parts are found by searching. */
import { PRESETS, type BoardSize } from '../core/boardSize';
import { ByteReader } from './byteReader';
import { cutShort, notThisFormat, unknownEvent } from './errors';
import type { Contents, Format } from './format';
import { readMinePairs, readSize } from './layouts';
import { addEvent, playMouse, type MouseEvent, type MouseKind } from './mouse';
import { decodeName } from './playerName';
import { byteForByte } from './text';

const NAME = 'AVF';
const LEVEL_OFFSET = 5;
const CUSTOM_LEVEL = 6;
const LEVELS: Readonly<Partial<Record<number, BoardSize>>> = {
  3: { width: 8, height: 8, mines: 10 },
  4: PRESETS.medium,
  5: PRESETS.hard,
};
const QUESTION_MARKS_ON = 17;
/** How the info text begins. A bare bracket can be filler. */
const INFO = /\[[0-3]\|/;
const CHECKSUM_MARK = 'cs=';
const CHECKSUM_BYTES = 16;
const CARRIAGE_RETURN = 0x0d;
const KINDS: Readonly<Partial<Record<number, MouseKind>>> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};

export const avf: Format = {
  name: NAME,
  fits: (bytes) => isLevel(bytes[LEVEL_OFFSET]) && INFO.test(byteForByte(bytes)),
  read,
};

function read(bytes: Uint8Array): Contents {
  const reader = new ByteReader(bytes, NAME, LEVEL_OFFSET);
  const level = reader.u8();
  if (!isLevel(level)) throw notThisFormat(NAME);
  const size = LEVELS[level] ?? readCustomSize(reader);
  const layout = readMinePairs(reader, size, { countedFrom: 1, rowFirst: true });

  const text = byteForByte(bytes);
  const info = reader.offset + found(text.slice(reader.offset).search(INFO));
  const infoEnd = found(text.indexOf(']', info));
  // The first event is in second 1, and less than 512 pixels from the left.
  reader.offset = found(
    bytes.findIndex((_, at) => at > infoEnd && bytes[at + 2] === 1 && bytes[at + 1] <= 1),
  );
  const events = readEvents(reader);
  const questionMarks = bytes[info - 2] === QUESTION_MARKS_ON;
  const player = readPlayer(bytes, text.indexOf(CHECKSUM_MARK, reader.offset));
  return playMouse({ layout, questionMarks, arbiterVersion: bytes[0], events, player });
}

function isLevel(level: number): boolean {
  return level === CUSTOM_LEVEL || level in LEVELS;
}

function readCustomSize(reader: ByteReader): BoardSize {
  const { width, height, mines } = readSize(reader);
  return { width: width + 1, height: height + 1, mines };
}

function found(offset: number): number {
  if (offset < 0) throw cutShort(NAME);
  return offset;
}

function readEvents(reader: ByteReader): MouseEvent[] {
  const events: MouseEvent[] = [];
  const signed = (high: number, low: number): number => ((high << 24) >> 16) | low;
  for (;;) {
    const [code, xHigh, secondLow, xLow, hundredths, yHigh, secondHigh, yLow] = reader.take(8);
    const second = secondHigh * 0x100 + secondLow;
    if (second === 0) return events;
    const kind = KINDS[code];
    if (!kind) throw unknownEvent(NAME, code);
    addEvent(events, (second - 1) * 1000 + hundredths * 10, kind, signed(xHigh, xLow), signed(yHigh, yLow));
  }
}

/** The footer's second-last line. A game whose footer is cut off is still whole, only nameless. */
function readPlayer(bytes: Uint8Array, mark: number): string {
  if (mark < 0) return '';
  const footer = bytes.subarray(mark + CHECKSUM_MARK.length + CHECKSUM_BYTES);
  const upToName = footer.subarray(0, Math.max(0, footer.lastIndexOf(CARRIAGE_RETURN)));
  const name = decodeName(upToName.subarray(upToName.lastIndexOf(CARRIAGE_RETURN) + 1), 'unknown');
  return /^(RealTime|Skin): /.test(name) ? '' : name;
}
