/** The panel's state. The cells are not in it: they go straight from the live game to the board view. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Status } from '../engine/core/face';
import type { PauseReason, Snapshot } from '../engine/protocol/messages';
import type { ViewChoices } from '../engine/protocol/toHost';
import type { PanelState, ShownOdds } from '../engine/protocol/panelState';
import type { Room } from './board/fit';
import { NO_LIGHTS, type Lights } from './board/lights';

/** What the screen shows of the game, beside its cells. */
export interface GameReadings {
  readonly game: Snapshot | undefined;
  readonly counter: number;
  readonly seconds: number;
  readonly status: Status;
  readonly pause: PauseReason | undefined;
  /** The cell marked as the place to begin, until a cell is opened. */
  readonly start: number | undefined;
  /** The host has died, or the link is down. */
  readonly isUnanswered: boolean;
}

/** The fields that the panel owns. */
interface OwnState extends GameReadings, ViewChoices {
  readonly room: Room;
  /** Whether a cell is pressed. */
  readonly isTense: boolean;
  /** Counts the flags refused, so that each one shakes the counter. */
  readonly refusals: number;
  /** The cells that the explanation of the game's hint or loss points at. */
  readonly proofLights: Lights;
  /** The host's odds, or while it works out the next ones, what is still true of the last. */
  readonly shownOdds: ShownOdds | null;
}

export type State = PanelState & OwnState;

type Key = keyof State;
type Watcher = (state: State, before: State) => void;

export class Store {
  /** The host's first message fills in the rest. */
  state = {
    screen: { name: 'loading' },
    activity: null,
    flagMode: false,
    isTense: false,
    refusals: 0,
    proofLights: NO_LIGHTS,
    shownOdds: null,
    zooms: {},
  } as State;
  private readonly watchers = new Map<Watcher, readonly Key[]>();

  /** Changes the panel's own fields. */
  update(change: Partial<OwnState>): void {
    this.set(change);
  }

  /** Takes the host's fields from a message. Nothing else may change them. */
  receive(change: Partial<PanelState>): void {
    this.set(change);
  }

  /** Calls `watcher` when one of `keys` changes. Gives a function that stops it. */
  watch(keys: readonly Key[], watcher: Watcher): () => void {
    this.watchers.set(watcher, keys);
    return () => void this.watchers.delete(watcher);
  }

  private set(change: Partial<State>): void {
    const before = this.state;
    const hasChanged = (key: Key): boolean => this.state[key] !== before[key];
    this.state = { ...before, ...change };
    for (const [watcher, keys] of this.watchers) if (keys.some(hasChanged)) watcher(this.state, before);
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
