/** Minesweeper Clone's replays: 0.97, 2006 and 2007. */
import { GameError } from '../core/error';
import { ByteReader, startsWith } from './byteReader';
import { notThisFormat } from './errors';
import type { Contents, Format } from './format';
import { readMinePairs, readSize } from './layouts';
import { addEvent, playMouse, type MouseEvent } from './mouse';
import { decodeName } from './playerName';
import { looksLikeText } from './text';

const NAME = 'MVF';
const MAGIC = '\x11Minesweeper Clone';
const YEAR_DIGIT_OFFSET = 27;
/** Clone 0.96 and earlier have no magic. Their files begin with a likely width and height. */
const OLD_SIDES = { least: 8, most: 50 };
const DATE_LEVEL_AND_MODE_BYTES = 9;
/** With the plain bit that says it is down, in the order in which changes count. */
const BUTTONS = [
  { bit: 2, press: 'lc', release: 'lr' },
  { bit: 0, press: 'rc', release: 'rr' },
  { bit: 1, press: 'mc', release: 'mr' },
] as const;

export const mvf: Format = { name: NAME, fits: (bytes) => startsWith(bytes, MAGIC), read };

function read(bytes: Uint8Array): Contents {
  const is097 = isClone097(bytes);
  const reader = new ByteReader(bytes, NAME, is097 ? 74 : 71);
  reader.skip(DATE_LEVEL_AND_MODE_BYTES);
  const statedDuration = is097 ? reader.u16() * 1000 + reader.u8() * 10 : reader.u24();
  if (is097) reader.skip(10); // The 3BV and the counts of clicks.
  const questionMarks = reader.u8() !== 0;
  const layout = readMinePairs(reader, readSize(reader), { countedFrom: 1 });
  const player = decodeName(reader.counted(), 'unknown');
  const events = readEvents(reader, is097);
  return playMouse({ layout, questionMarks, events, player, statedDuration });
}

/** Clone 2006 and 2007 write the same format. Any version but these three is refused. */
function isClone097(bytes: Uint8Array): boolean {
  if (startsWith(bytes, MAGIC.slice(0, 2))) {
    const year = `200${String.fromCharCode(new ByteReader(bytes, NAME, YEAR_DIGIT_OFFSET).u8())}`;
    if (['2005', '2006', '2007'].includes(year)) return year === '2005';
  } else if (
    looksLikeText(bytes) ||
    !bytes.subarray(0, 2).every((side) => side >= OLD_SIDES.least && side <= OLD_SIDES.most)
  ) {
    throw notThisFormat(NAME);
  }
  throw new GameError(
    'unsupported-version',
    'This MVF version is not supported. Replays open from Minesweeper Clone 0.97, 2006 and 2007, but not from 0.96 or earlier.',
  );
}

/** Each record is a snapshot of the mouse, so the events are the differences between records. */
function readEvents(reader: ByteReader, is097: boolean): MouseEvent[] {
  const recordBytes = is097 ? 5 : 6;
  const order = bitOrder(reader.u16(), recordBytes);
  const count = reader.u24();
  const records = reader.take(count * recordBytes);
  let offset = 0;
  /** The number in some plain bits of the record, from bit `first` up. */
  const field = (first: number, bits: number): number => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++) {
      const place = order[first + bit];
      value |= ((records[offset + (place >> 3)] >> (place & 7)) & 1) << bit;
    }
    return value;
  };

  const events: MouseEvent[] = [];
  let wasDown = 0;
  for (; offset < records.length; offset += recordBytes) {
    const at = is097 ? field(28, 10) * 1000 + field(21, 7) * 10 : field(25, 22);
    const [x, y] = is097 ? [field(12, 9), field(3, 9)] : [field(14, 11) - 32, field(3, 11) - 32];
    const isDown = field(0, BUTTONS.length);
    if (isDown === wasDown) addEvent(events, at, 'mv', x, y);
    for (const { bit, press } of BUTTONS)
      if (isDown & ~wasDown & (1 << bit)) addEvent(events, at, press, x, y);
    for (const { bit, release } of BUTTONS)
      if (wasDown & ~isDown & (1 << bit)) addEvent(events, at, release, x, y);
    wasDown = isDown;
  }
  return events;
}

/** Where each plain bit of a record is stored. Clone shuffles them by a key. */
export function bitOrder(key: number, recordBytes: number): number[] {
  const { abs, cos, round, sin, sqrt } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .map((value) => String(round(abs(value) * 1e8)).padStart(8, '0'))
    .join('');
  const places = Array.from({ length: recordBytes * 8 }, (_, place) => place);
  return places.sort((first, second) => Number(digits[first]) - Number(digits[second]));
}
