/** What a screen reader hears of cells and moves. */
import { t } from '@vscode/l10n';
import { COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG, type Face } from '../../engine/shared/face';
import { cellAt, columnOf, rowOf, type Grid } from '../../engine/shared/grid';
import { CERTAIN_MINE } from '../../engine/shared/panelState';
import type { CellLook } from '../board/cell';
import type { Light } from '../board/lights';
import { percent } from './format';

export function place(grid: Grid, cell: number): string {
  return t('row {0}, column {1}', rowOf(grid, cell) + 1, columnOf(grid, cell) + 1);
}

/** Its value, then its place. */
export function cellLabel(grid: Grid, cell: number, look: CellLook): string {
  return t('{0}, {1}', describe(look), place(grid, cell));
}

export function neighbourReadout(board: {
  grid: Grid;
  cursor: number;
  lookOf(cell: number): CellLook;
}): string {
  const { grid, cursor } = board;
  const directions = [
    t('Above left'),
    t('Above'),
    t('Above right'),
    t('Left'),
    '',
    t('Right'),
    t('Below left'),
    t('Below'),
    t('Below right'),
  ];
  return directions
    .flatMap((direction, index) => {
      const cell = cellAt(
        grid,
        columnOf(grid, cursor) + (index % 3) - 1,
        rowOf(grid, cursor) + Math.floor(index / 3) - 1,
      );
      return cell === undefined || cell === cursor
        ? []
        : [t('{0}: {1}.', direction, describe(board.lookOf(cell)))];
    })
    .join(' ');
}

export function statusReadout(counter: number, seconds: number): string {
  return t('Mines left: {0}. Seconds: {1}.', counter, seconds);
}

export function markResult(mark: Face | 'refused', counter: number): string {
  if (mark === 'refused') return t('No flags left. Clear a mark first.');
  if (mark === QUESTION) return t('Question mark');
  return mark === FLAG ? t('Flagged, {0} left', counter) : t('Mark cleared, {0} left', counter);
}

export function openResult(opened: number, first: Face): string {
  if (opened === 0) return t('Nothing opened');
  return opened === 1 ? t('1 cell opened: {0}', faceName(first)) : t('{0} cells opened', opened);
}

function describe({ face, light, step, chance }: CellLook): string {
  const extras = [
    chance === undefined ? '' : chanceName(chance),
    light ? lightName(light) : '',
    step ? t('step {0}', step) : '',
  ];
  return extras.reduce((text, extra) => (extra ? t('{0}, {1}', text, extra) : text), faceName(face));
}

function chanceName(chance: number): string {
  if (chance === 0) return t('certainly safe');
  return chance === CERTAIN_MINE
    ? t('certainly a mine')
    : t('{0} chance of a mine', percent(chance / CERTAIN_MINE));
}

function faceName(face: Face): string {
  switch (face) {
    case 0:
      return t('blank');
    case COVERED:
      return t('covered');
    case FLAG:
      return t('flag');
    case QUESTION:
      return t('question mark');
    case MINE:
      return t('mine');
    case EXPLODED:
      return t('exploded mine');
    case WRONG_FLAG:
      return t('wrong flag');
    default:
      return String(face);
  }
}

function lightName(light: Light): string {
  return {
    clue: t('clue'),
    safe: t('proven safe'),
    deduced: t('proven mine'),
    target: t('the safe cell'),
    guess: t('best guess'),
    wrong: t('holds no mine'),
    start: t('start here'),
    played: t('the move played'),
  }[light];
}
