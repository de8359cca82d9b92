/** What a game measures, as the speed-running community defines it. */
import type { Game } from '../rules/game';
import { HAS_MINE, checkLayout, numbersOf, sizeOf, type Layout } from '../rules/layout';
import { gameAfter, isOutOfTime, type GameRecord, type Recording } from '../rules/recording';
import { FLAG, isOpen, isOver } from '../core/face';
import { neighbours } from '../core/grid';
import type { Click } from '../core/move';
import type { GameSummary, Metrics, Result } from '../protocol/summary';

/** What 3BV counts: each opening is a unit, and so is each number that touches no blank. */
export interface Units {
  readonly count: number;
  /** By cell, counted from 1. A mine, or a number on the edge of an opening, has 0. */
  readonly unitOf: Int32Array;
}

/** The fewest opens that clear the board. */
export function threeBV(layout: Layout): number {
  checkLayout(layout);
  return unitsOf(layout).count;
}

export function unitsOf(layout: Layout): Units {
  const numbers = numbersOf(layout);
  const unitOf = new Int32Array(numbers.length);
  const isInOpening = new Uint8Array(numbers.length);
  let count = 0;
  numbers.forEach((number, first) => {
    if (number !== 0 || isInOpening[first]) return;
    count++;
    isInOpening[first] = 1;
    const blanks = [first];
    for (const blank of blanks) {
      unitOf[blank] = count;
      for (const cell of neighbours(layout, blank)) {
        if (!isInOpening[cell] && numbers[cell] === 0) blanks.push(cell);
        isInOpening[cell] = 1;
      }
    }
  });
  numbers.forEach((number, cell) => {
    if (number !== HAS_MINE && !isInOpening[cell]) unitOf[cell] = ++count;
  });
  return { count, unitOf };
}

export function countUnsolved({ unitOf }: Units, { faces }: Game): number {
  return new Set(unitOf.filter((unit, cell) => unit > 0 && !isOpen(faces[cell]))).size;
}

/**
 * Whether a move, not yet played, is only the right button going down for the chord that follows. Older
 * stored games hold that press as a mark on an open cell. It is no click, and no waste.
 */
export function isChordPress({ faces }: Game, move: Click, next: Click | undefined): boolean {
  return move.kind === 'mark' && isOpen(faces[move.cell]) && next?.kind === 'chord';
}

export function measure(recording: Recording): Metrics & { readonly result: Result } {
  const { layout, rules, moves, duration } = recording;
  const game = gameAfter(recording, 0);
  const counts = { leftClicks: 0, rightClicks: 0, chords: 0, flagsPlaced: 0 };
  for (let index = 0; index < moves.length && !isOver(game.status); index++) {
    const move = moves[index];
    if (isChordPress(game, move, moves.at(index + 1))) continue;
    const kind = kindOfClick(game, move);
    counts[kind]++;
    game.play(move);
    if (kind === 'rightClicks' && game.faces[move.cell] === FLAG) counts.flagsPlaced++;
  }
  if (isOutOfTime(rules, duration)) game.timeOut();

  const units = unitsOf(layout);
  return {
    threeBV: units.count,
    solvedThreeBV: units.count - countUnsolved(units, game),
    clicks: counts.leftClicks + counts.rightClicks + counts.chords,
    ...counts,
    result: game.status === 'won' || game.status === 'lost' ? game.status : 'abandoned',
  };
}

function kindOfClick({ faces, rules }: Game, { kind, cell }: Click): 'leftClicks' | 'rightClicks' | 'chords' {
  if (kind === 'mark' || kind === 'flag') return 'rightClicks';
  return kind === 'chord' || (isOpen(faces[cell]) && !rules.community) ? 'chords' : 'leftClicks';
}

export function summarize(record: GameRecord): GameSummary {
  const { layout, rules, moves, start, hints, player, ...facts } = record;
  // With a spread, V8 gives each summary a shape of its own, which makes a long history ten times slower to read.
  return Object.assign({}, facts, sizeOf(layout), measure(record));
}
