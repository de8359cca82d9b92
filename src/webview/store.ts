/** The panel's state. The cells are not in it: they go straight from the live game to the board view. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PanelState } from '../engine/protocol/panelState';
import type { Room } from './board/fit';
import { NO_LIGHTS, type Lights } from './board/lights';
import type { GameReadings } from './game/liveGame';

export interface State extends PanelState, GameReadings {
  readonly room: Room;
  readonly flagMode: boolean;
  /** Whether a cell is pressed. */
  readonly isTense: boolean;
  /** Counts the flags refused, so that each one shakes the counter. */
  readonly refusals: number;
  /** What the words of the game's hint or loss point at. They set it, and clear it as they go. */
  readonly proofLights: Lights;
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
    proofLights: NO_LIGHTS,
    zooms: {},
  } as State;
  private readonly watchers = new Map<(state: State) => void, readonly Key[]>();

  update(change: Partial<State>): void {
    const before = this.state;
    const after: { -readonly [Name in Key]: State[Name] } = { ...before, ...change };
    const hasChanged = (key: Key): boolean => this.state[key] !== before[key];
    this.state = after;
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

export function lightGame(proofLights: Lights): void {
  store.update({ proofLights });
}

/** Reads some of the state, and renders the component again when that part changes. */
export function useStore<Used extends Key>(...keys: Used[]): Pick<State, Used> {
  const [seen, see] = useState(store.state);
  useLayoutEffect(() => {
    if (keys.some((key) => seen[key] !== store.state[key])) see(store.state);
    return store.watch(keys, see);
  }, []);
  return store.state;
}
