import { useEffect } from 'preact/hooks';

const KEPT_LINES = 3;

/** The one live region. It holds the last few lines, so that a quick second one does not cut off the first. */
export const liveRegion = document.createElement('div');
liveRegion.className = 'spoken';
liveRegion.setAttribute('aria-live', 'polite');
liveRegion.setAttribute('role', 'log');

export function announce(text: string): void {
  const line = document.createElement('p');
  line.textContent = text;
  liveRegion.append(line);
  if (liveRegion.childElementCount > KEPT_LINES) liveRegion.firstElementChild?.remove();
}

/** Speaks a text when it appears or changes. */
export function useSpoken(text: string | false | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}
