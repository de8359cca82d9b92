import { MAX_SIDE, type BoardSize } from '../core/boardSize';
import { GameError } from '../core/error';
import { cellCount, isCell } from '../core/grid';

/** What the player sees. It is plain data, so that it can be posted to a worker. */
export interface Position extends BoardSize {
  readonly faces: Uint8Array;
  /** The marked start of a known board, which is safe with no proof. */
  readonly start?: number;
}

/** The symbol of each face, at that face's index. */
const SYMBOLS = '012345678#F?';

/** One string a row: 0-8 open, # covered, F flag, ? question mark. */
export function parsePosition(rows: readonly string[], mines: number): Position {
  const grid = { width: [...(rows[0] ?? '')].length, height: rows.length };
  checkShape({ ...grid, mines });
  const faces = new Uint8Array(cellCount(grid));
  rows.forEach((row, y) => {
    const symbols = [...row];
    if (symbols.length !== grid.width) {
      throw new GameError(
        'bad-position',
        'Row {0} has {1} cells, but the first row has {2}.',
        y + 1,
        symbols.length,
        grid.width,
      );
    }
    symbols.forEach((symbol, x) => {
      const face = SYMBOLS.indexOf(symbol);
      if (face < 0) {
        throw new GameError(
          'bad-position',
          'Row {0}, column {1} holds "{2}". A cell is 0 to 8, #, F or ?.',
          y + 1,
          x + 1,
          symbol,
        );
      }
      faces[y * grid.width + x] = face;
    });
  });
  return { ...grid, mines, faces };
}

/** Throws `bad-position` unless the position is well formed. It may still be impossible. */
export function checkPosition(position: Position): void {
  checkShape(position);
  if (position.faces.length !== cellCount(position)) {
    throw new GameError(
      'bad-position',
      'The position has {0} cells, but its size calls for {1}.',
      position.faces.length,
      cellCount(position),
    );
  }
}

export function checkCell(position: Position, cell: number): void {
  if (!isCell(position, cell)) throw new GameError('bad-cell', 'Cell {0} is not on the board.', cell);
}

function checkShape({ width, height, mines }: BoardSize): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw new GameError(
      'bad-position',
      'Each side of a position is from 1 to {0} cells, not {1}×{2}.',
      MAX_SIDE,
      width,
      height,
    );
  }
  if (!Number.isInteger(mines) || mines < 0)
    throw new GameError('bad-position', 'The mine total must be a whole number from 0 up, not {0}.', mines);
}
