// Made-up players, for games of any size.
import { Game } from '../../../src/engine/rules/game';
import { drawLayout } from '../../../src/engine/rules/layout';
import { seededRandom } from '../../../src/engine/core/random';
import type { Recording } from '../../../src/engine/rules/recording';
import type { BoardSize } from '../../../src/engine/core/boardSize';
import { COVERED, isOpen, isOver } from '../../../src/engine/core/face';
import { neighbours } from '../../../src/engine/core/grid';
import type { Click, Move } from '../../../src/engine/core/move';
import { DEFAULT_RULES } from '../../../src/engine/core/rules';
import { Deducer } from '../../../src/engine/solver/deduce/deducer';
import { hint } from '../../../src/engine/solver/hint';
import { SAFE } from '../../../src/engine/solver/deduce/knowledge';

const RULES = { ...DEFAULT_RULES, questionMarks: false, timeLimit: 0 };

function startGame(size: BoardSize, seed: number) {
  const layout = drawLayout(size, 0, 'opening', seed);
  const game = new Game(size, RULES, layout);
  const random = seededRandom(seed);
  const moves: Move[] = [];
  return {
    game,
    mines: new Set(layout.minesAt),
    pick: (cells: number[]) => cells[random(cells.length)],
    random,
    covered: () => [...game.faces.keys()].filter((cell) => game.faces[cell] === COVERED),
    play(kind: Click['kind'], cell: number) {
      moves.push({ kind, cell, at: moves.length * 300 });
      return game.play({ kind, cell }).changed;
    },
    recording: (): Recording => ({ layout, rules: RULES, moves, duration: moves.at(-1)!.at }),
  };
}

/** Wins by one or two numbers at a time, and where those fail, by a lucky guess beside a number. */
export function luckyGame(size: BoardSize, seed: number) {
  const { game, mines, pick, covered, play, recording } = startGame(size, seed);
  const deducer = new Deducer();
  deducer.cover(size);
  const guess = () => {
    const safe = covered().filter((cell) => !mines.has(cell));
    const besideNumbers = safe.filter((cell) => deducer.knowledge.links[cell] !== 0);
    return pick(besideNumbers.length > 0 ? besideNumbers : safe);
  };
  for (let next = 0; ;) {
    const changed = play('open', next);
    if (isOver(game.status)) return recording();
    for (const cell of changed) {
      deducer.settle(cell, SAFE);
      deducer.open(cell, game.faces[cell]);
    }
    deducer.applySinglesAndPairs();
    next = deducer.knowledge.states.indexOf(SAFE);
    if (next < 0) next = guess();
  }
}

/** Opens, flags and chords with no thought, and is mostly right. */
export function carelessGame(size: BoardSize, seed: number) {
  const { game, mines, pick, random, covered, play, recording } = startGame(size, seed);
  play('open', 0);
  while (!isOver(game.status) && covered().length > 0) {
    const cell = pick(covered());
    const looksMined = mines.has(cell) !== (random(12) === 0);
    play(looksMined ? 'mark' : 'open', cell);
    const number = neighbours(size, cell).find((other) => isOpen(game.faces[other]));
    if (looksMined && number !== undefined) play('chord', number);
  }
  return recording();
}

/** Opens what each hint says, asking from anywhere, and scatters flags that may be wrong. */
export function hintedGame(size: BoardSize, seed: number) {
  const { game, pick, random, covered, play, recording } = startGame(size, seed);
  play('open', 0);
  while (!isOver(game.status)) {
    if (random(6) === 0 && covered().length > 0) play('mark', pick(covered()));
    const { cell } = hint({ ...size, faces: game.faces }, { near: random(game.faces.length) });
    if (game.faces[cell] !== COVERED) play('mark', cell);
    play('open', cell);
  }
  return { recording: recording(), lost: game.status === 'lost' };
}
