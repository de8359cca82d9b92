import type { Request, ToHost, ToPanel } from '../engine/shared/protocol';

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): unknown;
  setState(state: unknown): void;
};

const api = acquireVsCodeApi();

/** False where VS Code has rebuilt the page, so that what was written into it is stale. */
export const isFirstLoad = api.getState() === undefined;

export function post(message: ToHost): void {
  api.postMessage(message);
}

export function request(name: Request): void {
  post({ type: 'request', request: name });
}

/** Gives a function that stops listening. */
export function onMessage(listener: (message: ToPanel) => void): () => void {
  const receive = ({ data }: MessageEvent<ToPanel | undefined>): void => data && listener(data);
  addEventListener('message', receive);
  return () => removeEventListener('message', receive);
}

/** VS Code hands this back to the host when it restores the tab. */
export function rememberGame(id: string): void {
  api.setState({ game: id });
}
