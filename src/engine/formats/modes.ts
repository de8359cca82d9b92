import { unsupportedMode } from './errors';

const CHEAT = 2;
const FIRST_RECURSIVE = 11;

/** RMV and EVF number their modes alike. Most only change how the mines are laid; the rest change the play. */
export function checkMode(format: string, mode: number): void {
  if (mode === CHEAT || mode >= FIRST_RECURSIVE) throw unsupportedMode(format, mode);
}
