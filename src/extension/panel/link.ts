/** The host's end of the messages to and from a panel. */
import * as v from 'valibot';
import { GameError } from '../../engine/core/error';
import type { PanelState } from '../../engine/protocol/panelState';
import type { ToPanel } from '../../engine/protocol/messages';
import { MEMORY, type PanelMemory, type ViewChoices } from '../../engine/protocol/toHost';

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

export function parsePanelMemory(memory: unknown): PanelMemory {
  return v.parse(v.fallback(MEMORY, {}), memory);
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
