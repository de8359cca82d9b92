import type { JSX } from 'preact';

/** Outlines on a 16 × 16 grid. */
const ICONS = {
  down: 'm4.5 6.5 3.5 3.5 3.5-3.5',
  back: 'M13 8H3m4.5-4.5L3 8l4.5 4.5',
  noGuess: 'M8 1.8 2.8 3.6v4c0 3.1 2 5.4 5.2 6.7 3.2-1.3 5.2-3.6 5.2-6.7v-4z',
  flag: 'M4 14V2.5m0 .5h8.5l-2.2 3 2.2 3H4',
  hint: 'M6 12h4m-3.5 2.2h3M6 12c0-2-2.2-2.7-2.2-5.8a4.2 4.2 0 0 1 8.4 0C12.2 9.3 10 10 10 12',
  odds: 'm12.5 3-9 10M4.7 2.8a1.8 1.8 0 1 0 .01 0M11.3 9.6a1.8 1.8 0 1 0 .01 0',
  leaderboard:
    'M4.5 2.5h7V6a3.5 3.5 0 0 1-7 0zm0 1.2H2c0 2.3.8 3.5 2.8 3.7m6.7-3.7H14c0 2.3-.8 3.5-2.8 3.7M8 9.5v4m-2.8 0h5.6',
  statistics: 'M2.5 2.5v11h11m-8.5-3 2.5-4 2.5 2L13 4',
  settings:
    'M2 4.5h6.5m3.4 0H14M2 11.5h2.1m3.4 0H14M10.2 2.8a1.7 1.7 0 1 0 .01 0M5.8 9.8a1.7 1.7 0 1 0 .01 0',
  learn: 'M8 3 1.5 6.2 8 9.4l6.5-3.2zM4 7.7v3.3c1.8 2 6.2 2 8 0V7.7m2.5-1.5v4',
  more: 'M3 4.5h10M3 8h10M3 11.5h10',
  classic: 'M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11',
  help: 'M8 1.8a6.2 6.2 0 1 0 .01 0M6.2 6.4a1.8 1.8 0 1 1 2.8 1.5c-.7.4-1 .7-1 1.4m0 1.9v.1',
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3.5v9m5-9v9',
  stepBack: 'm10 4-4 4 4 4',
  stepForward: 'm6 4 4 4-4 4',
  momentBack: 'm12 4-4 4 4 4M4.5 4v8',
  momentForward: 'm4 4 4 4-4 4m7.5-8v8',
  running: 'M8 2a6 6 0 1 0 .01 0M8 4.8V8l2.2 1.4',
  waiting: 'M2.5 3h11v8H7.5l-3 2.8V11h-2z',
  passed: 'm3 8.5 3.2 3.2L13 4.5',
  failed: 'M8 2.2 1.6 13.4h12.8zm0 4.2v3.2m0 1.9v.1',
  close: 'm4.5 4.5 7 7m0-7-7 7',
  ended: 'M4 4h8v8H4z',
  breakpoint: 'M8 4a4 4 0 1 0 .01 0M8 7a1 1 0 1 0 .01 0',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
