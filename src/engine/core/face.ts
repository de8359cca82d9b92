/** What a cell shows: 0 to 8 for an open cell, or one of the constants below. */
export type Face = number;

export const COVERED = 9;
export const FLAG = 10;
export const QUESTION = 11;
export const MINE = 12;
export const EXPLODED = 13;
export const WRONG_FLAG = 14;

export type Status = 'ready' | 'playing' | 'won' | 'lost';

export function isOpen(face: Face): boolean {
  return face < COVERED;
}

export function isMark(face: Face): boolean {
  return face === FLAG || face === QUESTION;
}

export function isOver(status: string): boolean {
  return status === 'won' || status === 'lost';
}
