import { paletteFor, type Rgb } from './palette';

/** Sets the board's colours on `root`, now and whenever VS Code changes the theme. */
export function followTheme(root: HTMLElement): void {
  const probe = document.createElement('span');
  probe.hidden = true;
  document.body.append(probe);

  const read = (name: string, fallback: string): Rgb => {
    probe.style.color = `var(--vscode-${name}, ${fallback})`;
    const [red, green, blue] = (getComputedStyle(probe).color.match(/[\d.]+/g) ?? []).map(Number);
    return [red, green, blue];
  };
  const apply = (): void => {
    const palette = paletteFor({
      background: read('editor-background', 'white'),
      foreground: read('editor-foreground', 'black'),
      accent: read('button-background', 'steelblue'),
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

export function wantsMotion(): boolean {
  return (
    !matchMedia('(prefers-reduced-motion: reduce)').matches &&
    !document.body.classList.contains('vscode-reduce-motion')
  );
}
