/** The ways in which files list their mines. Each gives a checked layout, its mines in rising order. */
import { checkLayout, type Layout } from '../rules/layout';
import { checkSize, type BoardSize } from '../core/boardSize';
import { GameError } from '../core/error';
import { cellAt, cellCount, type Grid } from '../core/grid';
import { ByteReader } from './byteReader';
import { cutShort, notThisFormat, unreadableLine } from './errors';
import type { Contents, Format } from './format';
import { looksLikeText } from './text';

const OFF_THE_BOARD = -1;

/** MBF, as Minesweeper X and JSMinesweeper save a board, is a size and a list of mines and nothing else. */
export const mbf: Format = {
  name: 'MBF',
  fits: (bytes) => bytes.length === 4 + 2 * (bytes[2] * 0x100 + bytes[3]),
  read(bytes): Contents {
    if (looksLikeText(bytes)) throw notThisFormat(mbf.name);
    const reader = new ByteReader(bytes, mbf.name);
    const layout = readMinePairs(reader, readSize(reader));
    if (reader.offset === bytes.length) return { layout };
    throw new GameError('damaged-file', 'The {0} file is damaged: it goes on after its last mine.', mbf.name);
  },
};

/** One byte each for the width and the height, and two for the mines. */
export function readSize(reader: ByteReader): BoardSize {
  return { width: reader.u8(), height: reader.u8(), mines: reader.u16() };
}

/** Two bytes a mine: its column and row, or its row and column. */
export function readMinePairs(
  reader: ByteReader,
  size: BoardSize,
  { countedFrom = 0, rowFirst = false } = {},
): Layout {
  checkSize(size);
  const minesAt = Array.from({ length: size.mines }, () => {
    const first = reader.u8() - countedFrom;
    const second = reader.u8() - countedFrom;
    return (rowFirst ? cellAt(size, second, first) : cellAt(size, first, second)) ?? OFF_THE_BOARD;
  });
  const layout = { width: size.width, height: size.height, minesAt: minesAt.sort((a, b) => a - b) };
  checkLayout(layout);
  return layout;
}

/** One line of text a row, made of `symbols`, of which `*` is a mine. The number of mines may be unstated. */
export function readPicture(
  format: string,
  lines: Iterator<string, undefined>,
  size: Grid & { readonly mines?: number },
  symbols: RegExp,
): Layout {
  checkSize({ ...size, mines: size.mines ?? 0 });
  const picture = Array.from({ length: size.height }, () => {
    const row = lines.next().value;
    if (row === undefined) throw cutShort(format);
    if (row.length !== size.width || !symbols.test(row)) throw unreadableLine(format, row);
    return row;
  }).join('');
  const mines = size.mines ?? picture.split('*').length - 1;
  return layoutWhere(format, { ...size, mines }, (cell) => picture[cell] === '*');
}

/** Asks of each cell whether it is a mine. There must be as many as the size states. */
export function layoutWhere(format: string, size: BoardSize, isMine: (cell: number) => boolean): Layout {
  checkSize(size);
  const minesAt: number[] = [];
  for (let cell = 0; cell < cellCount(size); cell++) if (isMine(cell)) minesAt.push(cell);
  if (minesAt.length === size.mines) return { width: size.width, height: size.height, minesAt };
  throw new GameError(
    'damaged-file',
    'The {0} file is damaged: it states {1} mines, but its board has {2}.',
    format,
    size.mines,
    minesAt.length,
  );
}
