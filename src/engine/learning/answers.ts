/** Marks an answer by what can be proved. It sees only the position, so luck can't count. */
import { isMistake } from '../protocol/analysis';
import { distance } from '../core/grid';
import type { Feedback, Finding } from '../protocol/learning';
import { judgeGuess } from '../solver/guess/judge';
import { hint, prove } from '../solver/hint';
import type { Position } from '../solver/position';
import { odds } from '../solver/probability';
import { onLadder } from './ladder';

export interface Answer {
  readonly kind: 'open' | 'flag';
  readonly cell: number;
}

/** Any provable move is right. A guess can be right only where nothing is provable. */
export function markAnswer(position: Position, { kind, cell }: Answer): Feedback {
  const { chances } = odds(position);
  const proof = prove(position, cell);
  if (proof) {
    const isSafe = chances[cell] === 0;
    const finding = { kind: isSafe ? 'safe' : 'mine', cell, proof } as const;
    return { kind: isSafe === (kind === 'open') ? 'right' : 'wrong', finding };
  }
  const isForced = onLadder(position, (ladder) => ladder.lowestRung()).skill === 'guess';
  const guess = kind === 'open' && isForced && judgeGuess(position, cell);
  if (!guess) return { kind: 'wrong', finding: { kind: 'unproven', cell } };
  const isPoor = isMistake(guess.verdict);
  const finding = { kind: isPoor ? 'poor-guess' : 'good-guess', cell, risk: guess.risk } as const;
  return { kind: isPoor ? 'wrong' : 'right', finding };
}

/** The easiest step, and among equals the nearest. Every flag in the position must be right. */
export function solutionOf(position: Position, near: number): Finding {
  const { skill, safe, mines } = onLadder(position, (ladder) => ladder.lowestRung());
  // A 1-2 is taught by the mine that it proves, so that cell is shown even if another is safe.
  const kind = safe.length === 0 || skill === 'one-two' ? 'mine' : 'safe';
  const nearest = (kind === 'safe' ? safe : mines)
    .toSorted((a, b) => distance(position, a, near) - distance(position, b, near))
    .at(0);
  const proof = nearest === undefined ? undefined : prove(position, nearest);
  if (proof) return { kind, cell: proof.cell, proof };
  const { cell, risk } = hint(position);
  return { kind: 'good-guess', cell, risk };
}
