/** The reasons of a proof, as plain sentences. */
import { t } from '@vscode/l10n';
import { COVERED } from '../../engine/core/face';
import type { Lit } from '../board/cell';
import { readClues, type Known, type ClueConstraint, type SeenBoard } from '../board/lights';
import { ownCells, type Reason } from './reasons';
import { mineCount } from '../ui/format';
import { mentionClue, phrase, sentences, type Mention, type Phrase } from './phrases';

export function reasonText(board: SeenBoard, reason: Reason): Phrase {
  return sentences(argument(board, reason), patternName(reason.pattern));
}

/** The players' name for a pattern, if they have one. It follows the explanation. */
function patternName(pattern: string | undefined): Phrase | undefined {
  if (pattern === '1-1' || pattern === '1-2') return phrase(t('Players call this a {0}.'), pattern);
  const isLong = pattern === '1-2-1' || pattern === '1-2-2-1';
  return isLong ? phrase(t('It is part of what players call a {0}.'), pattern) : undefined;
}

function argument(board: SeenBoard, { kind, constraints, found = { mines: [], safe: [] } }: Reason): Phrase {
  const [first, second] = constraints;
  const outcome = (): Phrase => conclusion(board, found);
  switch (kind) {
    case 'take-off':
      return takeOff(board, constraints);
    case 'add-up':
      return sentences(
        ...constraints
          .filter(({ clues }) => clues.length > 1)
          .map((sum) => phrase(t('Add up numbers that share no cell: {0} needs {1}.'), ...need(board, sum))),
      );
    case 'complete':
      return complete(board, first, found.safe);
    case 'fills':
      return phrase(
        first.needs === 1
          ? t('{0} needs {1}, and touches only one cell that could hold it. So that cell is a mine {2}.')
          : t('{0} needs {1}, and touches only {3} cells that could hold them. So each is a mine {2}.'),
        ...need(board, first),
        mines(board, found.mines),
        first.needs,
      );
    case 'at-least':
      return atLeast(board, first, second);
    case 'at-most':
      return phrase(
        t('{0} needs {1}, so at most {2} can be in the cells {3} that it shares with {4}.'),
        ...need(board, first),
        first.needs,
        shared(first, second),
        numbers(board, second),
      );
    case 'shared-suffice':
      return sentences(
        phrase(
          t('{0} needs {1}, and gets that from the shared cells {2}.'),
          ...need(board, second),
          shared(first, second),
        ),
        othersAreSafe(found.safe),
      );
    case 'shared-fall-short':
      return sentences(
        phrase(
          t('{0} needs {1}, and gets at most {2} from the shared cells {3}.'),
          ...need(board, second),
          first.needs,
          shared(first, second),
        ),
        found.mines.length === 1
          ? phrase(t('So its one other cell is a mine {0}.'), mines(board, found.mines))
          : phrase(t('So its {1} other cells are mines {0}.'), mines(board, found.mines), found.mines.length),
      );
    case 'every-way':
      return phrase(
        t('Try each way to give the circled numbers{0} their mines. In every way that works, {1}.'),
        cluePlaces(constraints),
        outcome(),
      );
    case 'plain-mines':
      return phrase(
        t('These {1} mines {0} are plain to see: each is beside a number that needs all its cells.'),
        mines(board, found.mines),
        found.mines.length,
      );
    case 'none-to-spare':
      return constraints.length === 0
        ? phrase(t('Count the mines: all of them are found. So {0}.'), outcome())
        : phrase(
            t('Count the mines left on the board: the circled numbers{0} need them all. So {1}.'),
            cluePlaces(constraints),
            outcome(),
          );
    case 'all-to-spare':
      return constraints.length === 0
        ? phrase(
            t('Count the mines left on the board: there is one for each covered cell. So {0}.'),
            outcome(),
          )
        : phrase(
            t(
              'Count the mines left on the board: those that the circled numbers{0} can’t take fill all the other cells. So {1}.',
            ),
            cluePlaces(constraints),
            outcome(),
          );
    case 'total':
      return phrase(
        t(
          'Count the mines left on the board. With what the circled numbers{0} need, the count is right only if {1}.',
        ),
        cluePlaces(constraints),
        outcome(),
      );
  }
}

function takeOff(board: SeenBoard, constraints: readonly ClueConstraint[]): Phrase {
  const reduced = constraints
    .flatMap((constraint) =>
      constraint.clues.map((clue) => readClues(board, [clue], constraint.shape, constraint)),
    )
    .filter((constraint) => constraint.mines.length > 0);
  const known = mines(board, [...new Set(reduced.flatMap((constraint) => constraint.mines))]);
  const [first, second] = reduced.map((constraint) => [
    numbers(board, { ...constraint, mines: [] }),
    constraint.needs,
  ]);
  if (reduced.length > 2 || reduced.some(({ needs }) => needs === 0))
    return phrase(
      t('Take the known mines {0} off each number. The new figure is what it still needs.'),
      known,
    );
  if (reduced.length === 1) {
    const taken = mineCount(known.cells.length);
    return phrase(
      t('{0} already touches {2} {3}, so it needs only {1} more. It now reads {4}.'),
      ...first,
      taken,
      known,
      numbers(board, reduced[0]),
    );
  }
  return phrase(
    t('Take off the known mines {4}: {0} needs {1} more, and {2} needs {3} more.'),
    ...first,
    ...second,
    known,
  );
}

function complete(board: SeenBoard, constraint: ClueConstraint, safe: readonly number[]): Phrase {
  const count = constraint.mines.length;
  const number = numbers(board, { ...constraint, mines: [] });
  if (count === 0)
    return phrase(t('A blank {0} touches no mine, so all around it is safe {1}.'), number, ticks(safe));
  return sentences(
    count === 1
      ? phrase(t('{0} already touches its one mine {1}.'), number, mines(board, constraint.mines))
      : phrase(t('{0} already touches its {2} mines {1}.'), number, mines(board, constraint.mines), count),
    othersAreSafe(safe),
  );
}

function atLeast(board: SeenBoard, first: ClueConstraint, second: ClueConstraint): Phrase {
  const own = ownCells(first, second);
  const values = [...need(board, first), shared(first, second), numbers(board, second)];
  return own.length === 0
    ? phrase(t('{0} must have {1} in these cells {2}, and {3} touches them all.'), ...values)
    : phrase(
        t(
          '{0} needs {1}. Only {4} can be in its own cells {6}, so at least {5} must be in those {2} that it shares with {3}.',
        ),
        ...values,
        own.length,
        second.needs,
        covered({ shade: first.shape }, own),
      );
}

function othersAreSafe(safe: readonly number[]): Phrase {
  return phrase(
    safe.length === 1 ? t('So its other cell is safe {0}.') : t('So its other cells are safe {0}.'),
    ticks(safe),
  );
}

function conclusion(board: SeenBoard, found: Known): Phrase {
  const safe = phrase(
    found.safe.length === 1 ? t('this cell {0} is safe') : t('these cells {0} are safe'),
    ticks(found.safe),
  );
  if (found.mines.length === 0) return safe;
  const mined = phrase(
    found.mines.length === 1 ? t('this cell {0} is a mine') : t('these cells {0} are mines'),
    mines(board, found.mines),
  );
  return found.safe.length === 0 ? mined : phrase(t('{0} and {1}'), mined, safe);
}

/** The subject and the object of "needs". */
function need(board: SeenBoard, constraint: ClueConstraint): [Phrase, string] {
  const { needs } = constraint;
  const more = needs === 1 ? t('1 more mine') : t('{0} more mines', needs);
  return [numbers(board, constraint), constraint.mines.length > 0 ? more : mineCount(needs)];
}

/** Pictures of the numbers, with a plus sign between those that are added up. */
function numbers(board: SeenBoard, constraint: ClueConstraint): Phrase {
  const { clues, shape } = constraint;
  return clues.flatMap((clue, index) => {
    const lacks = readClues(board, [clue], shape, constraint).needs;
    const mention = mentionClue(clue, { face: board.faceAt(clue), light: 'clue', shape, lacks });
    return index === 0 ? [mention] : ['\u00a0+\u00a0', mention];
  });
}

function cluePlaces(constraints: readonly ClueConstraint[]): Mention {
  return { cells: constraints.flatMap(({ clues }) => clues) };
}

function shared(first: ClueConstraint, second: ClueConstraint): Mention {
  return covered(
    { shade: 'both' },
    first.cells.filter((cell) => second.cells.includes(cell)),
  );
}

function ticks(cells: readonly number[]): Mention {
  return covered({ light: 'safe' }, cells);
}

/** A known mine looks like a flag where the player has planted one. */
function mines(board: SeenBoard, cells: readonly number[]): Mention {
  return { look: { face: board.faceAt(cells[0]), light: 'deduced' }, cells };
}

function covered(lit: Lit, cells: readonly number[]): Mention {
  return { look: { face: COVERED, ...lit }, cells };
}
