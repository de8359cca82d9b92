import { paletteFor, type Rgb } from './palette';

/** Sent to each board when the colours change, for what it has painted on a canvas. */
export const PALETTE_EVENT = 'palette';

/** Sets the board's colours on `root`, now and whenever the theme, its `data-place` or its `data-appearance` changes. */
export function followTheme(root: HTMLElement): void {
  const isWide = matchMedia('(min-aspect-ratio: 3/2)');
  let applied = '';
  const apply = (): void => {
    // VS Code does not tell a view where it has been dragged. A wide one is most likely in the panel.
    const ground = root.dataset.place !== 'sideBar' ? 'editor' : isWide.matches ? 'panel' : 'sideBar';
    const theme = {
      background: themeColour(`${ground}-background`) ?? themeColour('editor-background') ?? [255, 255, 255],
      foreground: themeColour('editor-foreground') ?? [0, 0, 0],
      accent: themeColour('button-background') ?? [70, 130, 180],
      highContrast: document.body.classList.contains('vscode-high-contrast'),
    } as const;
    const inputs = JSON.stringify([theme, root.dataset.appearance]);
    if (inputs === applied) return;
    applied = inputs;
    for (const [name, colour] of Object.entries(paletteFor(theme)))
      root.style.setProperty(`--${name}`, `rgb(${colour.join(' ')})`);
    for (const board of root.querySelectorAll('.viewport')) board.dispatchEvent(new Event(PALETTE_EVENT));
  };

  apply();
  isWide.addEventListener('change', apply);
  const observer = new MutationObserver(apply);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
  observer.observe(root, { attributeFilter: ['data-place', 'data-appearance'] });
}

/**
 * VS Code writes each as `#rrggbb` or `rgba(…)`, and a see-through one counts as none.
 * Reading it here, and not from a computed style, forces no layout.
 */
function themeColour(name: string): Rgb | undefined {
  const value = document.documentElement.style.getPropertyValue(`--vscode-${name}`).trim();
  const [red, green, blue, alpha = 1] = value.startsWith('#')
    ? (value.match(/\w\w/g) ?? []).map((part) => parseInt(part, 16))
    : (value.match(/[\d.]+/g) ?? []).map(Number);
  return value === '' || alpha < 0.5 ? undefined : [red, green, blue];
}

export function wantsMotion(): boolean {
  return (
    !matchMedia('(prefers-reduced-motion: reduce)').matches &&
    !document.body.classList.contains('vscode-reduce-motion')
  );
}
