/** What a screen reader hears of cells and moves. */
import { t } from '@vscode/l10n';
import { COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG, type Face } from '../../engine/core/face';
import { columnOf, neighbours, rowOf, type Grid } from '../../engine/core/grid';
import { CERTAIN_MINE } from '../../engine/protocol/panelState';
import type { CellLook, Light, Shape } from './cell';
import { percent } from './percent';
import type { BoardView } from './view';

const FACE_NAMES: Record<Face, (() => string) | undefined> = {
  0: () => t('blank'),
  [COVERED]: () => t('covered'),
  [FLAG]: () => t('flag'),
  [QUESTION]: () => t('question mark'),
  [MINE]: () => t('mine'),
  [EXPLODED]: () => t('exploded mine'),
  [WRONG_FLAG]: () => t('wrong flag'),
};

export function place(grid: Grid, cell: number): string {
  return t('row {0}, column {1}', rowOf(grid, cell) + 1, columnOf(grid, cell) + 1);
}

/** Its value, then its place. */
export function cellLabel(grid: Grid, cell: number, look: CellLook): string {
  return t('{0}, {1}', describe(look), place(grid, cell));
}

export function neighbourReadout(board: Pick<BoardView, 'grid' | 'cursor' | 'lookOf'>): string {
  const { grid, cursor } = board;
  const directions = [
    [t('Above left'), t('Above'), t('Above right')],
    [t('Left'), '', t('Right')],
    [t('Below left'), t('Below'), t('Below right')],
  ];
  const directionOf = (cell: number): string =>
    directions[rowOf(grid, cell) - rowOf(grid, cursor) + 1][
      columnOf(grid, cell) - columnOf(grid, cursor) + 1
    ];
  return neighbours(grid, cursor)
    .map((cell) => t('{0}: {1}.', directionOf(cell), describe(board.lookOf(cell))))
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

/** The one figure for all the covered cells that show none. */
export function restOddsText(chance: number): string {
  return t('Other covered cells: {0}', percent(chance / CERTAIN_MINE));
}

/** A number of a hint, as a sentence names it. */
export function clueName(face: Face, shape: Shape = 'circle'): string {
  return shape === 'circle' ? t('the circled {0}', face) : t('the boxed {0}', face);
}

export function inlineCellName(look: CellLook): string {
  const { face, light, shape, shade, lacks = face } = look;
  if (light !== 'clue') return shade && !light ? shadeName(shade) : describe(look);
  return list([clueName(face, shape), lacks !== face && lackName(lacks)]);
}

function describe({ face, chance, number, light, shape, shade, lacks = face }: CellLook): string {
  return list([
    faceName(face),
    number === 'overflagged' && t('too many flags'),
    chance !== undefined && chanceName(chance),
    light && lightName(light, shape),
    lacks !== face && lackName(lacks),
    shade && shadeName(shade),
  ]);
}

function list(parts: readonly (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').reduce((text, part) => t('{0}, {1}', text, part));
}

function lackName(lacks: number): string {
  return lacks === 0 ? t('needs no more') : t('needs {0} more', lacks);
}

function shadeName(shade: Shape | 'both'): string {
  if (shade === 'both') return t('beside both numbers');
  return shade === 'circle' ? t('beside a circled number') : t('beside a boxed number');
}

function chanceName(chance: number): string {
  if (chance === 0) return t('certainly safe');
  return chance === CERTAIN_MINE
    ? t('certainly a mine')
    : t('{0} chance of a mine', percent(chance / CERTAIN_MINE));
}

function faceName(face: Face): string {
  return FACE_NAMES[face]?.() ?? String(face);
}

function lightName(light: Light, shape?: Shape): string {
  return {
    clue: shape === 'square' ? t('boxed') : t('circled'),
    safe: t('proven safe'),
    deduced: t('proven mine'),
    target: t('the safe cell'),
    guess: t('best guess'),
    wrong: t('holds no mine'),
    start: t('start here'),
    played: t('the move played'),
  }[light];
}
