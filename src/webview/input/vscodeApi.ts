/** All that the panel says to the extension host, and keeps with VS Code. */
import type { PanelActions } from '../../engine/protocol/messages';
import type { PanelMemory, ToHost } from '../../engine/protocol/toHost';

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): PanelMemory | undefined;
  setState(state: PanelMemory): void;
};

const api = acquireVsCodeApi();

/** False if VS Code has rebuilt or restored the page, so that a board written into it may be out of date. */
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

export function remember(memory: PanelMemory): void {
  api.setState({ ...api.getState(), ...memory });
}
