/** The host's end of the messages to and from a panel. */
import * as v from 'valibot';
import { GameError } from '../../engine/core/error';
import { MOVE_KINDS } from '../../engine/core/move';
import type { PanelState } from '../../engine/protocol/panelState';
import {
  KEY_SCOPES,
  type PanelMemory,
  type ToHost,
  type ToPanel,
  type ViewChoices,
} from '../../engine/protocol/messages';

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ID = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,120}$/));
const timezoneOffset = v.optional(v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)));

export const MESSAGE: v.GenericSchema<ToHost> = v.variant('type', [
  v.object({ type: v.literal('ready'), timezoneOffset, drawn: v.optional(ID) }),
  v.object({ type: v.literal('tick') }),
  v.object({
    type: v.literal('move'),
    move: v.object({ game: ID, number: COUNT, kind: v.picklist(MOVE_KINDS), cell: COUNT, at: COUNT }),
  }),
  v.object({
    type: v.literal('view'),
    view: v.object({ flagMode: v.boolean(), zooms: v.record(v.string(), v.number()) }),
  }),
  v.object({ type: v.literal('keys'), scope: v.picklist(KEY_SCOPES), timezoneOffset }),
  v.object({ type: v.literal('action'), name: v.string(), argument: v.optional(v.unknown()) }),
]);

/** Checks a message from a panel, or the argument in one. */
export function validate<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]) ?? 'type';
  throw new GameError(
    'bad-message',
    'A message from the game tab was ignored: its "{0}" is not valid.',
    field,
  );
}

const MEMORY = v.fallback(v.object({ game: v.optional(ID), hasKeyboard: v.optional(v.boolean()) }), {});

export function parsePanelMemory(memory: unknown): PanelMemory {
  return v.parse(MEMORY, memory);
}

/** Sends to a page once it has said `ready`. Of the state, it sends only the fields that have changed. */
export class PanelLink {
  /** The last page's choices. VS Code builds a new page whenever the game moves to another place. */
  view: ViewChoices | undefined;
  private send: ((message: ToPanel) => void) | undefined;
  private sent: Partial<PanelState> = {};

  constructor(private readonly derive: () => PanelState) {}

  get isConnected(): boolean {
    return this.send !== undefined;
  }

  /** Call with undefined when the page has gone. */
  connect(send: ((message: ToPanel) => void) | undefined): void {
    this.send = send;
    this.sent = {};
    this.post(this.view ? { type: 'view', view: this.view } : { type: 'state' });
  }

  post(message: ToPanel): void {
    if (!this.send) return;
    const state = this.derive();
    const changes = Object.entries(state).filter(
      ([key, value]) => !isShallowEqual(value, this.sent[key as keyof PanelState]),
    );
    this.sent = state;
    if (changes.length > 0) this.send({ ...message, state: Object.fromEntries(changes) });
    else if (message.type !== 'state') this.send(message);
  }

  sendState(): void {
    this.post({ type: 'state' });
  }
}

function isShallowEqual(one: unknown, other: unknown): boolean {
  if (one === other || !(one instanceof Object) || !(other instanceof Object)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => Reflect.get(one, key) === Reflect.get(other, key));
}
