import { GameError } from '../engine/shared/error';
import type { Problem } from '../engine/shared/panelState';

/** Any failure, as plain data that can be posted and translated. */
export function toProblem(error: unknown): Problem {
  const cause = error instanceof Error ? error.message : String(error);
  const { code, template, details } =
    error instanceof GameError ? error : new GameError('unexpected', 'Something went wrong: {0}', cause);
  return { code, template, details };
}
