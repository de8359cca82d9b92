/** What a panel may send to the host. The host checks it by these schemas, and the panel uses only their types. */
import * as v from 'valibot';
import { MOVE_KINDS } from '../core/move';

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const GAME_ID = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,120}$/));
const CLICK = { kind: v.picklist(MOVE_KINDS), cell: COUNT };
/** The page's `getTimezoneOffset()`, as the host may be a server on another continent. */
const timezoneOffset = v.optional(v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)));

/** It names its game, so that a late move can't land on the next board. */
const NUMBERED_MOVE = v.object({ game: GAME_ID, number: COUNT, ...CLICK, at: COUNT });
export type NumberedMove = v.InferOutput<typeof NUMBERED_MOVE>;

/** The page owns these, and the host only passes them to the next page. A zoom's key is such as `game 30x16`. */
const VIEW_CHOICES = v.object({ flagMode: v.boolean(), zooms: v.record(v.string(), v.number()) });
export type ViewChoices = v.InferOutput<typeof VIEW_CHOICES>;

/** Where the keyboard is: on the board, on another screen, in one of our text fields, or outside the page. */
const KEY_SCOPE = v.picklist(['board', 'screen', 'text', 'none']);
export type KeyScope = v.InferOutput<typeof KEY_SCOPE>;

export const MESSAGE = v.variant('type', [
  // `drawn` is the fresh board that the page has already drawn.
  v.object({ type: v.literal('ready'), timezoneOffset, drawn: v.optional(GAME_ID) }),
  // Once a second while the clock runs: the player is still there.
  v.object({ type: v.literal('tick') }),
  v.object({ type: v.literal('move'), move: NUMBERED_MOVE }),
  v.object({ type: v.literal('view'), view: VIEW_CHOICES }),
  v.object({ type: v.literal('keys'), scope: KEY_SCOPE, timezoneOffset }),
  v.object({ type: v.literal('action'), name: v.string(), argument: v.optional(v.unknown()) }),
]);
export type ToHost = v.InferOutput<typeof MESSAGE>;

/** `board` is the id of the board that the player saw. */
export const PRACTICE_INPUT = v.variant('kind', [
  v.object({ kind: v.literal('move'), board: v.number(), click: v.object(CLICK) }),
  // `next` moves on, solved or not, or goes back to where playing on began. Only a sprint takes the last three.
  v.object({ kind: v.picklist(['solution', 'next', 'pause', 'resume', 'tick']), board: v.number() }),
]);
export type PracticeInput = v.InferOutput<typeof PRACTICE_INPUT>;

/** What a page keeps with VS Code, which hands it to the host when it restores the panel. */
export const MEMORY = v.object({ game: v.optional(GAME_ID), hasKeyboard: v.optional(v.boolean()) });
export type PanelMemory = v.InferOutput<typeof MEMORY>;
