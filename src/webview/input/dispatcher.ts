/** The panel's one listener for messages, and its one listener for keys. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PANEL_COMMANDS, type PanelCommand, type ToPanel } from '../../engine/protocol/messages';
import { defaultCommand, routeKey, typedKey } from './keyRouting';
import { areKeysBound, hearKeysBound, isTextField, settleFocus } from './focus';
import type { GameInput } from '../game/gameInput';
import { store } from '../store';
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
    case 'keysBound':
      return hearKeysBound();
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
  const isTyping = isTextField(target);
  if (!isTyping && [...keyHandlers].some((handler) => handler({ key, target, repeat, shiftKey })))
    return consume(event);
  const route = routeOf(event, key, isTyping);
  // Typing must not reach the game's key bindings, even before the host knows where the focus is.
  if (route === 'vscode' && isTyping && (key.length === 1 || key === 'Dead')) event.stopPropagation();
  if (route === 'vscode') return;
  consume(event);
  if (isPanelCommand(route)) perform(route);
  else if (route !== 'nobody') ask(route);
}

/** Where VS Code's key bindings are off, or not yet on, the panel stands in for the default ones. */
function routeOf(
  event: KeyboardEvent,
  key: string,
  isTyping: boolean,
): ReturnType<typeof routeKey> | 'newGame' {
  const { screen, place } = store.state;
  const standsIn = place !== 'file' && (isTyping || !areKeysBound());
  if (standsIn && key === 'F2' && !event.shiftKey) return 'newGame';
  if (isTyping || screen.name !== 'game') return 'vscode';
  const route = routeKey(event);
  return route === 'vscode' && standsIn ? (defaultCommand(key) ?? route) : route;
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
