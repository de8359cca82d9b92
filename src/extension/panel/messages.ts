import * as v from 'valibot';
import { PRESET_NAMES } from '../../engine/shared/boardSize';
import { GameError } from '../../engine/shared/error';
import { MOVE_KINDS } from '../../engine/shared/move';
import { KEY_SCOPES, REQUESTS, type ToHost } from '../../engine/shared/protocol';
import { CATEGORIES } from '../../engine/shared/records';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const id = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,100}$/));

const MESSAGE: v.GenericSchema<ToHost> = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('tick') }),
  v.object({
    type: v.literal('move'),
    move: v.object({ game: id, number: count, kind: v.picklist(MOVE_KINDS), cell: count, at: count }),
  }),
  v.object({ type: v.literal('request'), request: v.picklist(REQUESTS) }),
  v.object({ type: v.literal('keys'), scope: v.picklist(KEY_SCOPES) }),
  v.object({ type: v.literal('name'), name: v.optional(v.pipe(v.string(), v.maxLength(10_000))) }),
  v.object({
    type: v.literal('statistics'),
    query: v.object({
      difficulty: v.picklist([...PRESET_NAMES, 'custom']),
      category: v.picklist(CATEGORIES),
      page: count,
    }),
  }),
  v.object({ type: v.literal('reviewGame'), id }),
  v.object({ type: v.literal('analyse'), movesMade: count }),
]);

export function parseMessage(message: unknown): ToHost {
  const parsed = v.safeParse(MESSAGE, message);
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]) ?? 'type';
  throw new GameError(
    'bad-message',
    'A message from the game tab was ignored: its "{0}" is not valid.',
    field,
  );
}

/** The id of the game that a restored tab was showing. */
export function parseTabState(state: unknown): string | undefined {
  const parsed = v.safeParse(v.object({ game: id }), state);
  return parsed.success ? parsed.output.game : undefined;
}
