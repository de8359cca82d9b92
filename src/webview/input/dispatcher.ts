/** The panel's one listener for keys, and the way from a key or a command to the screen that takes it. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PANEL_COMMANDS, type PanelCommand } from '../../engine/protocol/messages';
import { store } from '../store';
import { canVSCodeTakeKeys, isTextField } from './focus';
import { routeKey, typedKey } from './keyRouting';
import { bindingOf } from './keys';
import { ask } from './vscodeApi';

/** Gives true for an event that it has dealt with, which then goes no further. */
type Handler<Event> = (event: Event) => boolean | undefined;

/** `key` is the character typed, on any layout. */
type Key = Pick<KeyboardEvent, 'key' | 'target' | 'repeat'>;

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

export function dispatchKey(event: KeyboardEvent): void {
  const { target, repeat } = event;
  const key = typedKey(event);
  if (key === undefined) return;
  const isTyping = isTextField(target);
  if (!isTyping && [...keyHandlers].some((handler) => handler({ key, target, repeat })))
    return consume(event);
  const route = routeOf(event, key, isTyping);
  // Typing must not reach the game's key bindings, even before the host knows where the focus is.
  if (route === 'vscode' && isTyping && (key.length === 1 || key === 'Dead')) event.stopPropagation();
  if (route === 'vscode') return;
  consume(event);
  if (isPanelCommand(route)) dispatchCommand(route);
  else if (route !== 'nobody') ask(route);
}

/** Where VS Code's key bindings are off, or not yet on, the panel stands in for the default ones. */
function routeOf(event: KeyboardEvent, key: string, isTyping: boolean): ReturnType<typeof routeKey> {
  const { screen, place } = store.state;
  const standsIn = place !== 'file' && (isTyping || !canVSCodeTakeKeys());
  if (key === 'F2') return standsIn && !event.shiftKey ? 'newGame' : 'vscode';
  const binding = bindingOf(key);
  if (isTyping || place === 'file' || (screen.name !== 'game' && binding && !binding.leadsAway))
    return 'vscode';
  const route = routeKey(event);
  return route === 'vscode' && standsIn ? (binding?.command ?? route) : route;
}

export function dispatchCommand(command: PanelCommand): void {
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
