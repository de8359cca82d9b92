import { paletteFor, type Rgb } from './palette';

/** Sets the board's colours on `root`, now and whenever VS Code changes the theme. */
export function followTheme(root: HTMLElement): void {
  const apply = (): void => {
    const palette = paletteFor({
      background: themeColour('editor-background', '#ffffff'),
      foreground: themeColour('editor-foreground', '#000000'),
      accent: themeColour('button-background', '#4682b4'),
      highContrast: document.body.classList.contains('vscode-high-contrast'),
    });
    for (const [name, colour] of Object.entries(palette))
      root.style.setProperty(`--${name}`, `rgb(${colour.join(' ')})`);
  };

  apply();
  const observer = new MutationObserver(apply);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
}

/** VS Code writes each as `#rrggbb` or `rgba(…)`. Reading it here, and not from a computed style, forces no layout. */
function themeColour(name: string, fallback: string): Rgb {
  const value = document.documentElement.style.getPropertyValue(`--vscode-${name}`).trim() || fallback;
  const isHex = value.startsWith('#');
  const [red, green, blue] = (value.match(isHex ? /\w\w/g : /\d+/g) ?? []).map((part) =>
    parseInt(part, isHex ? 16 : 10),
  );
  return [red, green, blue];
}

export function wantsMotion(): boolean {
  return (
    !matchMedia('(prefers-reduced-motion: reduce)').matches &&
    !document.body.classList.contains('vscode-reduce-motion')
  );
}
