import type { JSX } from 'preact';

export type Mood = 'smiling' | 'tense' | 'winner' | 'loser' | 'asleep';

const FEATURES: Record<Mood, { readonly filled?: string; readonly lines?: string }> = {
  smiling: {
    filled: 'M8.6 8a1.3 1.6 0 1 0 .01 0M15.4 8a1.3 1.6 0 1 0 .01 0',
    lines: 'M7.4 14.2c2 3.7 7.2 3.7 9.2 0',
  },
  tense: {
    filled: 'M8.5 7.4a1.6 1.9 0 1 0 .01 0M15.5 7.4a1.6 1.9 0 1 0 .01 0',
    lines: 'M12 13.8a2 2.3 0 1 0 .01 0',
  },
  winner: {
    filled: 'M4.8 8h6.4v2.2c0 3.4-6.4 3.4-6.4 0zM12.8 8h6.4v2.2c0 3.4-6.4 3.4-6.4 0z',
    lines: 'M2.6 8.6h18.8M8.2 15.4c2.4 2.6 6.4 2.2 8-.6',
  },
  loser: { lines: 'm7 8 3 3m0-3-3 3m7-3 3 3m0-3-3 3M8 17.2c2-3 6-3 8 0' },
  asleep: { lines: 'M6.6 10c1 1.4 2.8 1.4 3.8 0m3.2 0c1 1.4 2.8 1.4 3.8 0M10 16h4' },
};

export function Smiley({ mood }: { readonly mood: Mood }): JSX.Element {
  const { filled, lines } = FEATURES[mood];
  return (
    <svg class="smiley" viewBox="0 0 24 24" data-mood={mood} aria-hidden="true">
      <circle cx="12" cy="12" r="10.5" />
      <path class="filled" d={filled} />
      <path class="lines" d={lines} />
    </svg>
  );
}
