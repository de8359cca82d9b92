import { HAS_MINE, checkLayout, numbersOf, sizeOf, type Layout } from '../rules/layout';
import { replay, type GameRecord, type Recording } from '../rules/recording';
import { isOpen } from '../shared/face';
import { neighbours } from '../shared/grid';
import type { GameSummary, Metrics, Result } from '../shared/summary';

/** The fewest opens that clear the board: its openings, plus the numbers that touch no blank. */
export function threeBV(layout: Layout): number {
  checkLayout(layout);
  return countThreeBV(layout, () => false).threeBV;
}

export function measure(recording: Recording): Metrics & { readonly result: Result } {
  const { faces, status } = replay(recording);
  return {
    ...countThreeBV(recording.layout, (cell) => isOpen(faces[cell])),
    clicks: recording.moves.length,
    result: status === 'won' || status === 'lost' ? status : 'abandoned',
  };
}

export function summarize(record: GameRecord): GameSummary {
  const { id, startedAt, endedAt, origin, day, noGuess, assisted, paused, duration } = record;
  const facts = { id, startedAt, endedAt, origin, noGuess, assisted, paused, duration };
  return { ...facts, ...(day === undefined ? {} : { day }), ...sizeOf(record.layout), ...measure(record) };
}

function countThreeBV(layout: Layout, isOpened: (cell: number) => boolean): Omit<Metrics, 'clicks'> {
  const numbers = numbersOf(layout);
  const counted = new Uint8Array(numbers.length);
  let total = 0;
  let solved = 0;
  const count = (isSolved: boolean): void => {
    total++;
    if (isSolved) solved++;
  };

  numbers.forEach((number, first) => {
    if (number !== 0 || counted[first]) return;
    counted[first] = 1;
    const blanks = [first];
    for (const blank of blanks) {
      for (const cell of neighbours(layout, blank)) {
        if (!counted[cell] && numbers[cell] === 0) blanks.push(cell);
        counted[cell] = 1;
      }
    }
    count(blanks.every(isOpened));
  });
  numbers.forEach((number, cell) => {
    if (number !== HAS_MINE && !counted[cell]) count(isOpened(cell));
  });
  return { threeBV: total, solvedThreeBV: solved };
}
