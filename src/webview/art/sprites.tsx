import type { JSX } from 'preact';

/** The pictures that cells show, defined once and drawn with `<use href="#name">`. */
export function Sprites(): JSX.Element {
  return (
    <svg class="sprites" aria-hidden="true">
      <symbol id="flag" viewBox="0 0 24 24">
        <path
          d="M13.5 3.9 4.6 8.7l8.9 4.8z"
          fill="var(--flag)"
          stroke="var(--flag)"
          stroke-width="0.9"
          stroke-linejoin="round"
        />
        <path
          d="M13.2 3.8h1.7v13h-1.7zM7.5 20v-1.4c2.6-.3 3.9-1 4.7-2.4h3.7c.6 1.4 1.3 2.1 2.6 2.4V20z"
          fill="var(--ink)"
        />
      </symbol>
      <symbol id="wrong-flag" viewBox="0 0 24 24">
        <use href="#flag" opacity="0.75" />
        <path d="M4.5 4.5l15 15m0-15-15 15" stroke="var(--open)" stroke-width="4" stroke-linecap="round" />
        <path d="M4.5 4.5l15 15m0-15-15 15" stroke="var(--cross)" stroke-width="2.2" stroke-linecap="round" />
      </symbol>
      <symbol id="mine" viewBox="0 0 24 24">
        <path
          d="M12 4v16M4 12h16M6.5 6.5l11 11m0-11-11 11"
          stroke="currentColor"
          stroke-width="1.5"
          stroke-linecap="round"
        />
        <circle cx="12" cy="12" r="6.3" fill="currentColor" />
        <circle cx="9.8" cy="9.8" r="1.6" fill="var(--glint)" />
      </symbol>
      <symbol id="exploded" viewBox="0 0 24 24">
        <path
          d="m12 .5 2.3 5.2 5.8-1.8-1.8 5.8 5.2 2.3-5.2 2.3 1.8 5.8-5.8-1.8-2.3 5.2-2.3-5.2-5.8 1.8 1.8-5.8L.5 12l5.2-2.3-1.8-5.8 5.8 1.8z"
          fill="#ffd54a"
        />
        <use href="#mine" x="2.5" y="2.5" width="19" height="19" />
      </symbol>
      <symbol id="safe" viewBox="0 0 24 24">
        <path
          d="m7 12.5 3.5 3.5L17 8.5"
          fill="none"
          stroke="currentColor"
          stroke-width="2.6"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
      </symbol>
      <symbol id="deduced" viewBox="0 0 24 24">
        <use href="#mine" x="3" y="3" width="18" height="18" />
      </symbol>
      <symbol id="start" viewBox="0 0 24 24">
        <circle cx="12" cy="12" r="6" fill="none" stroke="currentColor" stroke-width="1.8" />
        <circle cx="12" cy="12" r="2.4" fill="currentColor" />
      </symbol>
    </svg>
  );
}
