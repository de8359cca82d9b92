// Writes one replay in each of the community's formats.
import { bitOrder } from '../../../src/engine/formats/mvf';
import type { Layout } from '../../../src/engine/rules/layout';

export type Mouse = [at: number, kind: string, x: number, y: number];

export interface Script {
  layout: Layout;
  /** In pixels, on cells of 16. */
  mouse: Mouse[];
  name: number[];
  questionMarks?: boolean;
}

type Part = number | string | Part[];

const flat = (part: Part): number[] =>
  typeof part === 'number'
    ? [part & 0xff]
    : typeof part === 'string'
      ? [...Buffer.from(part, 'latin1')]
      : part.flatMap(flat);
export const bytesOf = (...parts: Part[]) => Uint8Array.from(flat(parts));
const u16 = (value: number) => [value >> 8, value];
const u24 = (value: number) => [value >> 16, ...u16(value)];
const u32 = (value: number) => [value >> 24, ...u24(value)];
const zeros = (count: number) => new Array<number>(count).fill(0);
const sizeBytes = ({ width, height, minesAt }: Layout) => [width, height, u16(minesAt.length)];
const places = ({ width, minesAt }: Layout, from = 0) =>
  minesAt.map((cell) => [(cell % width) + from, Math.floor(cell / width) + from]);
const CODES = ['', 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];

export const mbf = (layout: Layout) => bytesOf(sizeBytes(layout), places(layout));

export function avf({ layout, mouse, name, questionMarks }: Script) {
  const codes: Record<string, number> = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };
  const events = mouse.map(([at, kind, x, y]) => {
    const second = Math.floor(at / 1000) + 1;
    return [codes[kind], x >> 8, second, x, (at % 1000) / 10, y >> 8, second >> 8, y];
  });
  return bytesOf(
    [52, 9, 9, 9, 9, 6, layout.width - 1, layout.height - 1, u16(layout.minesAt.length)],
    places(layout, 1).map((place) => place.reverse()),
    ['[x', questionMarks ? 17 : 127, 53, '[3|W5H3M2|B1T99.99]', 7, 7, 7, 7, 7],
    [events, zeros(8), 'cs=', '\r'.repeat(16), '\rRealTime: 98.99\rSkin: 3.1\r', name, '\rArbiter'],
  );
}

/** `extra` is raw bytes for the end of the events. */
export function rmv(
  script: Script,
  version: number,
  { preflags = [] as number[][], extra = [] as Part[], mode = 0 } = {},
) {
  const { layout, mouse, name, questionMarks } = script;
  const isV1 = version === 1;
  const [left, top] = isV1 ? [12, 56] : [0, 0];
  const sections = [
    ...(isV1 ? ['\nLEVEL:Custom#\n'] : []),
    'Viennasweeper',
    [u16(1), name.length, name],
    [u32(0), sizeBytes(layout), places(layout)],
    preflags.length > 0 ? [u16(preflags.length), preflags] : [],
    [Number(questionMarks ?? false), 0, mode, 3, isV1 ? [] : [1, 0, 16]],
    ...(isV1 ? [] : [u16(0)]),
  ].map(flat);
  const events = flat([
    mouse
      .slice(1)
      .map(([at, kind, x, y]) => [CODES.indexOf(kind), u24(at), 0, u16(x + left), u16(y + top), 18, 0, 0]),
    [extra, 16, u24(0), zeros(5)],
  ]);
  const lengths = [sections.map(({ length }) => u16(length)), u32(events.length), u16(0)];
  return bytesOf('*rmv', u16(version), isV1 ? [] : [1, 5], u32(0), lengths, sections, events);
}

/** `extra` is raw bytes for after the first click, in version 4. */
export function evf(
  { layout, mouse, name }: Script,
  version: number,
  { extra = [] as Part[], mode = 0, converted = false } = {},
) {
  const { width, height, minesAt } = layout;
  const bitmap = zeros(Math.ceil((width * height) / 8));
  for (const cell of minesAt) bitmap[cell >> 3] |= 0x80 >> (cell & 7);
  const header = [
    version,
    converted ? 8 : 0,
    version >= 3 ? 0 : [],
    height,
    width,
    u16(minesAt.length),
    16,
    u16(mode),
    u16(1),
  ];
  if (version < 4) {
    const texts = ['Meta\0', name, 0, 'cup\0id\0', '1\0', '2\0', 'CN\0', version >= 2 ? 'device\0' : []];
    const events = mouse.map(([at, kind, x, y]) => [CODES.indexOf(kind), u24(at), u16(x), u16(y)]);
    return bytesOf(header, u24(0), texts, bitmap, events, version % 2 ? 255 : [0, zeros(32)]);
  }
  const texts = [
    'XX',
    zeros(16),
    'Meta\0',
    converted ? 'tool\0gbk\0' : [],
    name,
    0,
    'cup\0id\0',
    u16(2),
    0,
    0,
  ];
  const events = mouse.map(([at, kind, x, y], index) => {
    const [lastAt, , lastX, lastY] = mouse[index - 1] ?? [0, '', 0, 0];
    const gap = at - lastAt;
    const event = [CODES.indexOf(kind), gap > 255 ? 0 : gap, u16(x - lastX), u16(y - lastY)];
    return [index === 2 ? extra : [], gap > 255 ? [255, u16(gap)] : [], event];
  });
  return bytesOf(header, u32(0), texts, bitmap, u16(1), 'speed\0', events, 0, u16(0));
}

export function mvf({ layout, mouse, name, questionMarks }: Script, year: number, records = mouse.length) {
  const isOld = year === 2005;
  const key = 40694;
  const recordBytes = isOld ? 5 : 6;
  const order = bitOrder(key, recordBytes);
  const buttonBits: Record<string, number> = { r: 1, m: 2, l: 4 };
  let buttons = 0;
  const snapshots = mouse.map(([at, kind, x, y]) => {
    if (kind !== 'mv') buttons ^= buttonBits[kind[0]];
    const plain = isOld
      ? buttons + y * 2 ** 3 + x * 2 ** 12 + ((at % 1000) / 10) * 2 ** 21 + Math.floor(at / 1000) * 2 ** 28
      : buttons + (y + 32) * 2 ** 3 + (x + 32) * 2 ** 14 + at * 2 ** 25;
    const record = zeros(recordBytes);
    order.forEach((place, bit) => (record[place >> 3] |= (Math.floor(plain / 2 ** bit) % 2) << (place & 7)));
    return record;
  });
  const end = mouse.at(-1)![0];
  return bytesOf(
    `\x11Minesweeper Clone\t2004-${year}`.padEnd(isOld ? 74 : 71),
    [zeros(7), 4, 1, isOld ? [u16(Math.floor(end / 1000)), (end % 1000) / 10, zeros(10)] : u24(end)],
    [Number(questionMarks ?? false), sizeBytes(layout), places(layout, 1), name.length, name],
    [u16(key), u24(records), snapshots, zeros(32)],
  );
}

export function rawvf({ layout, mouse, name, questionMarks }: Script) {
  const { width, height, minesAt } = layout;
  const mines = new Set(minesAt);
  const rows = zeros(height).map((_, y) =>
    zeros(width)
      .map((_, x) => (mines.has(y * width + x) ? '*' : '0'))
      .join(''),
  );
  const lines = [
    'RawVF_Version: Rev5',
    `Player: ${Buffer.from(name).toString('latin1')}`,
    `Width: ${width}\nHeight: ${height}\nMines: ${minesAt.length}\nMarks: ${questionMarks ? 'On' : 'Off'}`,
    'Board:',
    ...rows,
    'Events:',
    ...mouse.map(([at, kind, x, y]) => `${(at / 1000).toFixed(3)} ${kind} (${x} ${y})`),
  ];
  return Uint8Array.from(Buffer.from(`${lines.join('\n')}\n`, 'latin1'));
}
