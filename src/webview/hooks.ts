import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from './announcer';

/** Listens on the document, where stopping a key also keeps it from VS Code's key bindings. */
export function useKeys(listener: (event: KeyboardEvent) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => latest.current(event);
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}

/** Speaks a text when it appears or changes. */
export function useSpoken(text: string | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function hasModifier(event: KeyboardEvent): boolean {
  // AltGr, which types brackets on many layouts, is reported as Ctrl+Alt.
  return (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
}
