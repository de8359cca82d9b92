// A second solver, slow and plain, that shares no code with the first. It searches for counterexamples.
import assert from 'node:assert/strict';
import type { Layout } from '../../../src/engine/rules/layout';
import type { Proof } from '../../../src/engine/protocol/analysis';
import { FLAG, isOpen } from '../../../src/engine/core/face';
import { neighbours } from '../../../src/engine/core/grid';
import type { Position } from '../../../src/engine/solver/position';
import { gameOn } from './games';

/** These cells hold this many mines. */
interface Sum {
  cells: number[];
  mines: number;
}
type Facts = ReadonlyMap<number, number>;

const given = (sums: Sum[], facts: Facts): Sum[] =>
  sums.map(({ cells, mines }) => ({
    cells: cells.filter((cell) => !facts.has(cell)),
    mines: cells.reduce((left, cell) => left - (facts.get(cell) ?? 0), mines),
  }));

/** Adds what single sums force to `found`, and returns the sums that remain. Undefined at a contradiction. */
function simplify(sums: Sum[], found = new Map<number, number>()): Sum[] | undefined {
  for (;;) {
    if (sums.some(({ cells, mines }) => mines < 0 || mines > cells.length)) return undefined;
    const forced = new Map<number, number>();
    for (const { cells, mines } of sums)
      if (mines === 0 || mines === cells.length) for (const cell of cells) forced.set(cell, Math.sign(mines));
    sums = given(sums, forced).filter(({ cells, mines }) => cells.length > 0 || mines !== 0);
    if (forced.size === 0) return sums;
    forced.forEach((value, cell) => found.set(cell, value));
  }
}

function joinedTo(cell: number, sums: Sum[]) {
  const cells = new Set([cell]);
  const joined = new Set<Sum>();
  for (const at of cells) {
    for (const sum of sums.filter((other) => other.cells.includes(at))) {
      joined.add(sum);
      sum.cells.forEach((other) => cells.add(other));
    }
  }
  return [...joined];
}

/** The numbers of mines with which the cells of the sums can meet them, as bits. 0 if there is none. */
function totalsOf(all: Sum[], known = new Map<string, bigint>()): bigint {
  const found = new Map<number, number>();
  let sums = simplify(all, found);
  if (!sums) return 0n;
  let totals = 1n << BigInt([...found.values()].filter(Boolean).length);
  while (sums.length > 0 && totals !== 0n) {
    const cell: number = sums[0].cells[0];
    const part = joinedTo(cell, sums);
    const key = JSON.stringify(part);
    const branch = (value: number) => totalsOf(given(part, new Map([[cell, value]])), known) << BigInt(value);
    const added = known.get(key) ?? branch(0) | branch(1);
    known.set(key, added);
    totals = plus(totals, added);
    sums = sums.filter((sum) => !part.includes(sum));
  }
  return totals;
}

function plus(first: bigint, second: bigint) {
  let sum = 0n;
  for (let shift = 0n; second >> shift !== 0n; shift++) if ((second >> shift) & 1n) sum |= first << shift;
  return sum;
}

function isPossible(sums: Sum[], total: Sum | undefined, facts: Facts) {
  const left = given(sums, facts);
  const totals = totalsOf(left);
  if (!total) return totals !== 0n;
  const [{ cells, mines }] = given([total], facts);
  const elsewhere = cells.length - new Set(left.flatMap((sum) => sum.cells)).size;
  return mines >= 0 && ((plus(totals, (2n << BigInt(elsewhere)) - 1n) >> BigInt(mines)) & 1n) === 1n;
}

const cellsWhere = ({ faces }: Position, open: boolean) =>
  [...faces.keys()].filter((cell) => isOpen(faces[cell]) === open);

const sumsOf = (position: Position, clues: readonly number[]): Sum[] =>
  clues.map((clue) => ({
    cells: neighbours(position, clue).filter((cell) => !isOpen(position.faces[cell])),
    mines: position.faces[clue],
  }));

const totalOf = (position: Position): Sum => ({ cells: cellsWhere(position, false), mines: position.mines });

/** Whether the clues, the facts and perhaps the total leave the cell no value but this one. */
export function follows(
  position: Position,
  { clues, usesMineCount }: Pick<Proof, 'clues' | 'usesMineCount'>,
  [cell, value]: [number, number],
  facts: Facts = new Map(),
) {
  const total = usesMineCount ? totalOf(position) : undefined;
  return !isPossible(sumsOf(position, clues), total, new Map([...facts, [cell, 1 - value]]));
}

/** Checks the whole proof from its clues alone, and each step from its own clues and what came before. */
export function assertSound(position: Position, proof: Proof, value: number) {
  assert.ok(proof.clues.every((clue) => isOpen(position.faces[clue])));
  assert.ok(follows(position, proof, [proof.cell, value]), 'The cell follows from the clues.');
  const facts = new Map<number, number>();
  for (const flag of proof.flags) {
    assert.equal(position.faces[flag], FLAG);
    assert.ok(follows(position, proof, [flag, 1]), 'A flag follows from the clues.');
    facts.set(flag, 1);
  }
  for (const { rule, clues, missing, safe, mines } of proof.steps) {
    assert.ok(!facts.has(proof.cell), 'No step comes after the cell is settled.');
    assert.deepEqual(
      missing,
      given(sumsOf(position, clues), facts).map((sum) => sum.mines),
    );
    const settled = new Map([...safe, ...mines].map((cell) => [cell, Number(mines.includes(cell))]));
    const premise = { clues, usesMineCount: rule === 'count' };
    for (const fact of settled) assert.ok(follows(position, premise, fact, facts), 'A step follows.');
    settled.forEach((known, cell) => facts.set(cell, known));
  }
  assert.equal(facts.get(proof.cell), value);
}

/** Whether opening only cells that are safe in every fitting layout wins, from an opening at `start`. */
export function needsNoGuess(layout: Layout, start: number) {
  const { game, position } = gameOn(layout);
  const mines = new Set(layout.minesAt);
  const facts = new Map<number, number>();
  game.play({ kind: 'open', cell: start });
  if (game.faces[start] !== 0) return false;
  while (game.status === 'playing') {
    const sums = simplify(given(sumsOf(position, cellsWhere(position, true)), facts), facts)!;
    const covered = cellsWhere(position, false);
    const unknown = covered.filter((cell) => !mines.has(cell));
    const asMine = (cell: number) => new Map([[cell, 1]]);
    let safe = covered.filter((cell) => facts.get(cell) === 0);
    if (safe.length === 0)
      safe = unknown.filter((cell) => !isPossible(joinedTo(cell, sums), undefined, asMine(cell)));
    if (safe.length === 0) {
      const [total] = given([totalOf(position)], facts);
      safe = unknown.filter((cell) => !isPossible(sums, total, asMine(cell)));
    }
    if (safe.length === 0) return false;
    for (const cell of safe) if (!isOpen(game.faces[cell])) game.play({ kind: 'open', cell });
  }
  return game.status === 'won';
}
