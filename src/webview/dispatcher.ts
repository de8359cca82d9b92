/** The panel's one listener for messages, and its one listener for keys. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PANEL_COMMANDS, type PanelCommand, type ToPanel } from '../engine/shared/protocol';
import { routeKey, typedKey } from './board/keyRouting';
import { isTextField, settleFocus } from './focus';
import type { GameInput } from './game/gameInput';
import { store } from './store';
import { ask, rememberGame } from './vscodeApi';

/** Gives true for an event that it has dealt with, which then goes no further. */
type Handler<Event> = (event: Event) => boolean | undefined;

/** `key` is the character typed, on any layout. */
type Key = Pick<KeyboardEvent, 'key' | 'target' | 'repeat' | 'shiftKey'>;

const keyHandlers = new Set<Handler<Key>>();
const commandHandlers = new Set<Handler<PanelCommand>>();

/** Takes keys while the component is shown. Shortcuts, and typing in a text field, never come here. */
export function useKeys(handler: Handler<Key>): void {
  useHandler(keyHandlers, handler);
}

export function useCommands(handler: Handler<PanelCommand>): void {
  useHandler(commandHandlers, handler);
}

function useHandler<Event>(handlers: Set<Handler<Event>>, handler: Handler<Event>): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const call: Handler<Event> = (event) => latest.current(event);
    handlers.add(call);
    return () => void handlers.delete(call);
  }, []);
}

export function dispatchMessage(message: ToPanel, input: GameInput): void {
  switch (message.type) {
    case 'patch':
      return input.game?.apply(message.patch);
    case 'clock':
      return input.game?.hearClock(message.clock);
    case 'command':
      return perform(message.command);
    case 'snapshot':
      input.load(message.snapshot);
      rememberGame(message.snapshot.id);
      break;
    case 'state':
      store.update(message.state);
  }
  // After the render that this has queued, which may remove the focused element.
  queueMicrotask(settleFocus);
}

export function dispatchKey(event: KeyboardEvent): void {
  const { target, repeat, shiftKey } = event;
  const key = typedKey(event);
  if (key === undefined) return;
  // The key bindings are off in a text field, but a new game is always one key away.
  if (isTextField(target) && key === 'F2' && !shiftKey) {
    ask('newGame');
    return consume(event);
  }
  // Typing must not reach the game's key bindings, even before the host knows where the focus is.
  if (isTextField(target)) return void ((key.length === 1 || key === 'Dead') && event.stopPropagation());
  if ([...keyHandlers].some((handler) => handler({ key, target, repeat, shiftKey }))) return consume(event);
  const route = store.state.screen.name === 'game' ? routeKey(event) : 'vscode';
  if (route === 'vscode') return;
  consume(event);
  if (isPanelCommand(route)) perform(route);
  else if (route !== 'nobody') ask(route);
}

function perform(command: PanelCommand): void {
  [...commandHandlers].some((handler) => handler(command));
}

function isPanelCommand(name: string): name is PanelCommand {
  return PANEL_COMMANDS.some((command) => command === name);
}

/** Stopping a key also keeps it from VS Code's key bindings. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
