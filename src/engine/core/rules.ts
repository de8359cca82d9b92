import { COVERED, FLAG, QUESTION, isMark, isOpen, type Face } from './face';
import type { MoveKind } from './move';

/** All that it takes, beside the layout, to play a list of moves again. */
export interface Rules {
  readonly questionMarks: boolean;
  readonly leftClickOnMark: 'clear' | 'ignore';
  /** Seconds, or 0 for none. */
  readonly timeLimit: number;
  /**
   * The speed-running programs' rules: flags are unlimited, a question mark
   * neither counts nor protects its cell, and opening a number never chords.
   */
  readonly community: boolean;
}

export const DEFAULT_RULES: Rules = {
  questionMarks: true,
  leftClickOnMark: 'clear',
  timeLimit: 999,
  community: false,
};

/** Whether the face takes one off the counter and shields its cell from being opened. */
export function isGuarded(face: Face, rules: Rules): boolean {
  return rules.community ? face === FLAG : isMark(face);
}

/**
 * The mark that a move leaves on a cell, `refused` where no flag is left, or undefined where
 * the move changes no mark. It needs no layout, so the board can draw marks before the host answers.
 */
export function markAfter(
  kind: MoveKind,
  face: Face,
  counter: number,
  rules: Rules,
): Face | 'refused' | undefined {
  if (isOpen(face) || kind === 'chord') return undefined;
  if (kind === 'open')
    return isGuarded(face, rules) && rules.leftClickOnMark === 'clear' ? COVERED : undefined;
  if (face === COVERED) return counter > 0 || rules.community ? FLAG : 'refused';
  return face === FLAG && kind === 'mark' && rules.questionMarks ? QUESTION : COVERED;
}

export function counterAfter(counter: number, before: Face, after: Face, rules: Rules): number {
  return counter + Number(isGuarded(before, rules)) - Number(isGuarded(after, rules));
}
