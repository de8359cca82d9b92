/** The reasons of a proof, as plain sentences. */
import { t } from '@vscode/l10n';
import { COVERED } from '../../engine/core/face';
import type { Lit } from '../board/cell';
import { readClues, type Known, type ClueConstraint, type SeenBoard } from '../board/lights';
import { ownCells, type Reason } from './reasons';
import { mineCount } from '../ui/format';
import { fill, mentionClues, sentences, type Mention, type Phrase, type Value } from './phrases';

type Constraints = readonly ClueConstraint[];

export function reasonText(board: SeenBoard, reason: Reason): Phrase {
  const { kind, constraints, found = { mines: [], safe: [] }, pattern } = reason;
  const tell = (told: Constraints): Phrase => fillIn(board, templateOf(kind, told, found), told, found);
  if (kind === 'take-off') return tell(reducedNumbers(board, constraints));
  if (kind === 'add-up')
    return sentences(...constraints.filter(({ clues }) => clues.length > 1).map((sum) => tell([sum])));
  return sentences(tell(constraints), patternName(pattern));
}

/** Each single number that touches a known mine. */
function reducedNumbers(board: SeenBoard, constraints: Constraints): Constraints {
  return constraints
    .flatMap((sum) => sum.clues.map((clue) => readClues(board, [clue], sum.shape, sum)))
    .filter(({ mines }) => mines.length > 0);
}

/** The players' name for a pattern, if they have one. It follows the explanation. */
function patternName(pattern: string | undefined): string | false {
  if (pattern === '1-1' || pattern === '1-2') return t('Players call this a {0}.', pattern);
  const isLong = pattern === '1-2-1' || pattern === '1-2-2-1';
  return isLong && t('It is part of what players call a {0}.', pattern);
}

/** `fillIn` says what each name in braces stands for. */
function templateOf(kind: Reason['kind'], constraints: Constraints, { mines, safe }: Known): string {
  const [first, second] = constraints;
  const soSafe =
    safe.length === 1 ? t('So its other cell is safe {safe}.') : t('So its other cells are safe {safe}.');
  const soMines =
    mines.length === 1
      ? t('So its one other cell is a mine {mines}.')
      : t('So its {minesCount} other cells are mines {mines}.');
  switch (kind) {
    case 'take-off':
      if (constraints.length > 2 || constraints.some(({ needs }) => needs === 0))
        return t('Take the known mines {known} off each number. The new figure is what it still needs.');
      return constraints.length === 1
        ? t('{aFull} already touches {knownMines} {known}, so it needs only {aCount} more. It now reads {a}.')
        : t(
            'Take off the known mines {known}: {aFull} needs {aCount} more, and {bFull} needs {bCount} more.',
          );
    case 'add-up':
      return t('Add up numbers that share no cell: {a} needs {aMines}.');
    case 'complete':
      if (first.mines.length === 0) return t('A blank {a} touches no mine, so all around it is safe {safe}.');
      return first.mines.length === 1
        ? t('{0} {1}', t('{aFull} already touches its one mine {known}.'), soSafe)
        : t('{0} {1}', t('{aFull} already touches its {knownCount} mines {known}.'), soSafe);
    case 'fills':
      return first.needs === 1
        ? t(
            '{a} needs {aMines}, and touches only one cell that could hold it. So that cell is a mine {mines}.',
          )
        : t(
            '{a} needs {aMines}, and touches only {aCount} cells that could hold them. So each is a mine {mines}.',
          );
    case 'at-least':
      if (ownCells(first, second).length === 0)
        return t('{a} must have {aMines} in these cells {shared}, and {b} touches them all.');
      return t(
        '{a} needs {aMines}. Only {ownCount} can be in its own cells {own}, so at least {bCount} must be in those {shared} that it shares with {b}.',
      );
    case 'at-most':
      return t(
        '{a} needs {aMines}, so at most {aCount} can be in the cells {shared} that it shares with {b}.',
      );
    case 'shared-suffice':
      return t('{0} {1}', t('{b} needs {bMines}, and gets that from the shared cells {shared}.'), soSafe);
    case 'shared-fall-short':
      return t(
        '{0} {1}',
        t('{b} needs {bMines}, and gets at most {aCount} from the shared cells {shared}.'),
        soMines,
      );
    case 'every-way':
      return t(
        'Try each way to give the circled numbers{places} their mines. In every way that works, {outcome}.',
      );
    case 'plain-mines':
      return t(
        'These {minesCount} mines {mines} are plain to see: each is beside a number that needs all its cells.',
      );
    case 'none-to-spare':
      return constraints.length === 0
        ? t('Count the mines: all of them are found. So {outcome}.')
        : t('Count the mines left on the board: the circled numbers{places} need them all. So {outcome}.');
    case 'all-to-spare':
      if (constraints.length === 0)
        return t('Count the mines left on the board: there is one for each covered cell. So {outcome}.');
      return t(
        'Count the mines left on the board: those that the circled numbers{places} can’t take fill all the other cells. So {outcome}.',
      );
    case 'total':
      return t(
        'Count the mines left on the board. With what the circled numbers{places} need, the count is right only if {outcome}.',
      );
  }
}

function outcomeTemplate({ mines, safe }: Known): string {
  const areSafe = safe.length === 1 ? t('this cell {safe} is safe') : t('these cells {safe} are safe');
  const areMines = mines.length === 1 ? t('this cell {mines} is a mine') : t('these cells {mines} are mines');
  if (mines.length === 0) return areSafe;
  return safe.length === 0 ? areMines : t('{0} and {1}', areMines, areSafe);
}

/** `a` and `b` are the first and the second number. A full one is shown before its known mines are taken off. */
function fillIn(board: SeenBoard, template: string, constraints: Constraints, found: Known): Phrase {
  const [a, b] = constraints;
  const known = [...new Set(constraints.flatMap(({ mines }) => mines))];
  const values: Record<string, () => Value> = {
    a: () => numbers(board, a),
    b: () => numbers(board, b),
    aFull: () => numbers(board, { ...a, mines: [] }),
    bFull: () => numbers(board, { ...b, mines: [] }),
    aCount: () => a.needs,
    bCount: () => b.needs,
    aMines: () => neededMines(a),
    bMines: () => neededMines(b),
    shared: () => covered({ shade: 'both' }, sharedCells(a, b)),
    own: () => covered({ shade: a.shape }, ownCells(a, b)),
    ownCount: () => ownCells(a, b).length,
    places: () => ({ cells: constraints.flatMap(({ clues }) => clues) }),
    known: () => mined(board, known),
    knownCount: () => known.length,
    knownMines: () => mineCount(known.length),
    mines: () => mined(board, found.mines),
    minesCount: () => found.mines.length,
    safe: () => covered({ light: 'safe' }, found.safe),
    outcome: () => fillIn(board, outcomeTemplate(found), constraints, found),
  };
  return fill(template, (name) => values[name]());
}

function neededMines({ needs, mines }: ClueConstraint): string {
  if (mines.length === 0) return mineCount(needs);
  return needs === 1 ? t('1 more mine') : t('{0} more mines', needs);
}

/** Pictures of the numbers, with a plus sign between those that are added up. */
function numbers(board: SeenBoard, constraint: ClueConstraint): Phrase {
  const { clues, shape } = constraint;
  return clues.flatMap((clue, index) => {
    const mention = mentionClues(board, [clue], shape, readClues(board, [clue], shape, constraint).needs);
    return index === 0 ? [mention] : ['\u00a0+\u00a0', mention];
  });
}

function sharedCells({ cells }: ClueConstraint, other: ClueConstraint): number[] {
  return cells.filter((cell) => other.cells.includes(cell));
}

/** A known mine looks like a flag where the player has planted one. */
function mined(board: SeenBoard, cells: readonly number[]): Mention {
  return { look: { face: board.faceAt(cells[0]), light: 'deduced' }, cells };
}

function covered(lit: Lit, cells: readonly number[]): Mention {
  return { look: { face: COVERED, ...lit }, cells };
}
