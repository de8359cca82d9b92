/** All that the panel says to the extension host, and keeps with VS Code. */
import type { PageBundle, PageSetup, PanelActions, ToHost } from '../../engine/protocol/messages';

/** What `loader.ts` leaves for the panel's script. VS Code gives out its API only once. */
export interface Handover {
  readonly api: {
    postMessage(message: ToHost): void;
    getState(): unknown;
    setState(state: unknown): void;
  };
  readonly setup: PageSetup;
  readonly strings: PageBundle['strings'];
}

declare global {
  var handover: Handover;
}

const { api } = handover;

/** False where VS Code has rebuilt the page, so that what was written into it is stale. */
export const isFirstLoad = api.getState() === undefined;

/** The actions that need no argument. */
export type PlainAction = {
  [Name in keyof PanelActions]: undefined extends PanelActions[Name] ? Name : never;
}[keyof PanelActions];

export function post(message: ToHost): void {
  api.postMessage(message);
}

export function ask(name: PlainAction): void;
export function ask<Name extends keyof PanelActions>(name: Name, argument: PanelActions[Name]): void;
export function ask(name: string, argument?: unknown): void {
  post({ type: 'action', name, argument });
}

/** VS Code hands this back to the host when it restores the tab. */
export function rememberGame(id: string): void {
  api.setState({ game: id });
}
