/** The panel's one listener for messages, and its one listener for keys. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PanelCommand, ToPanel } from '../engine/shared/protocol';
import { isTextField, settleFocus } from './focus';
import type { GameInput } from './game/gameInput';
import { store } from './store';
import { rememberGame } from './vscodeApi';

/** Gives true for an event that it has dealt with, which then goes no further. */
type Handler<Event> = (event: Event) => boolean | undefined;

const keyHandlers = new Set<Handler<KeyboardEvent>>();
const commandHandlers = new Set<Handler<PanelCommand>>();

/** Takes keys while the component is shown. Shortcuts, and typing in a text field, never come here. */
export function useKeys(handler: Handler<KeyboardEvent>): void {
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
      return void [...commandHandlers].some((handler) => handler(message.command));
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
  // AltGr, which types brackets on many layouts, is reported as Ctrl+Alt.
  if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph')) return;
  // Typing must not reach the game's key bindings, even before the host knows where the focus is.
  if (isTextField(event.target)) return void (event.key.length === 1 && event.stopPropagation());
  if ([...keyHandlers].some((handler) => handler(event))) consume(event);
}

/** Stopping a key also keeps it from VS Code's key bindings. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
