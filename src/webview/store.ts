/** The panel's state. The cells are not in it: they go straight from the live game to the board view. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Step } from '../engine/shared/analysis';
import type { PanelState } from '../engine/shared/panelState';
import type { Room } from './board/fit';
import type { GameReadings } from './game/liveGame';

export interface State extends PanelState, GameReadings {
  readonly room: Room;
  readonly flagMode: boolean;
  /** Whether a cell is pressed. */
  readonly isTense: boolean;
  /** Counts the flags refused, so that each one shakes the counter. */
  readonly refusals: number;
  /** The sentence of a proof that the player points at. */
  readonly pointedStep: Step | undefined;
  /** By screen and board size, such as `game 30x16`. */
  readonly zooms: Readonly<Record<string, number | undefined>>;
  /** How far the screen that a review was opened from is scrolled. */
  readonly sheetScroll: { readonly screen: string; readonly top: number } | undefined;
}

type Key = keyof State;

export class Store {
  /** The host's first message fills in the rest. */
  state = {
    screen: { name: 'loading' },
    activity: null,
    flagMode: false,
    isTense: false,
    refusals: 0,
    zooms: {},
  } as State;
  private readonly watchers = new Map<(state: State) => void, readonly Key[]>();

  update(change: Partial<State>): void {
    const before = this.state;
    const after: { -readonly [Name in Key]: State[Name] } = { ...before, ...change };
    const hasChanged = (key: Key): boolean => this.state[key] !== before[key];
    this.state = after;
    // A step goes with its proof: no `mouseleave` comes from a sentence that is removed under the pointer.
    if ((['hint', 'loss', 'position', 'screen'] as const).some(hasChanged)) after.pointedStep = undefined;
    if (hasChanged('screen') && !['review', 'loading', after.sheetScroll?.screen].includes(after.screen.name))
      after.sheetScroll = undefined;
    for (const [watcher, keys] of this.watchers) if (keys.some(hasChanged)) watcher(this.state);
  }

  /** Calls `watcher` when one of `keys` changes. Gives a function that stops it. */
  watch(keys: readonly Key[], watcher: (state: State) => void): () => void {
    this.watchers.set(watcher, keys);
    return () => void this.watchers.delete(watcher);
  }
}

export const store = new Store();

/** Reads some of the state, and renders the component again when that part changes. */
export function useStore<Used extends Key>(...keys: Used[]): Pick<State, Used> {
  const [seen, see] = useState(store.state);
  useLayoutEffect(() => {
    if (keys.some((key) => seen[key] !== store.state[key])) see(store.state);
    return store.watch(keys, see);
  }, []);
  return store.state;
}
