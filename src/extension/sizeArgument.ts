import * as v from 'valibot';
import { PRESETS, PRESET_NAMES, checkSize, type BoardSize } from '../engine/shared/boardSize';
import { GameError } from '../engine/shared/error';

const SIZE_ARGUMENT = v.union([
  v.object({ difficulty: v.picklist(PRESET_NAMES) }),
  v.object({ width: v.number(), height: v.number(), mines: v.number() }),
]);

/** Reads the argument of the New Game command. */
export function parseSizeArgument(argument: unknown): BoardSize {
  const parsed = v.safeParse(SIZE_ARGUMENT, argument);
  if (!parsed.success) {
    throw new GameError(
      'bad-argument',
      'A new game takes a "difficulty" of "easy", "medium" or "hard", or else the numbers "width", "height" and "mines". It was given {0}.',
      String(JSON.stringify(argument)).slice(0, 100),
    );
  }
  if ('difficulty' in parsed.output) return PRESETS[parsed.output.difficulty];
  checkSize(parsed.output);
  return parsed.output;
}
