/** The ways in which files list their mines. Each gives a checked layout, its mines in rising order. */
import { checkLayout, type Layout } from '../rules/layout';
import { checkSize, type BoardSize } from '../shared/boardSize';
import { cellAt, cellCount } from '../shared/grid';
import type { ByteReader } from './byteReader';
import { wrongMineCount } from './errors';

const OFF_THE_BOARD = -1;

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

/** From a picture of the board, which must hold as many mines as the size states. */
export function layoutWhere(format: string, size: BoardSize, isMine: (cell: number) => boolean): Layout {
  checkSize(size);
  const minesAt: number[] = [];
  for (let cell = 0; cell < cellCount(size); cell++) if (isMine(cell)) minesAt.push(cell);
  if (minesAt.length !== size.mines) throw wrongMineCount(format, size.mines, minesAt.length);
  return { width: size.width, height: size.height, minesAt };
}
