const KEPT_LINES = 3;

/** The one live region. It holds the last few lines, so that a quick second one does not cut off the first. */
export const announcer = document.createElement('div');
announcer.className = 'spoken';
announcer.setAttribute('aria-live', 'polite');
announcer.setAttribute('role', 'log');

export function announce(text: string): void {
  const line = document.createElement('p');
  line.textContent = text;
  announcer.append(line);
  if (announcer.childElementCount > KEPT_LINES) announcer.firstElementChild?.remove();
}
