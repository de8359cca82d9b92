// The panel's real input and store without a browser. The view only notes what it is told.
import { GameInput } from '../../src/webview/game/gameInput';
import { Store } from '../../src/webview/store';

const ignore = () => undefined;

export function panelWithoutBrowser(post) {
  const store = new Store();
  const spoken = [];
  const beforePaint = [];
  globalThis.requestAnimationFrame = (callback) => beforePaint.push(callback);
  const paint = () => beforePaint.splice(0).forEach((callback) => callback());
  const view = {
    cursor: 0,
    show(grid, faceAt) {
      if (view.cursor >= grid.width * grid.height) view.cursor = 0;
      Object.assign(view, { grid, faceAt });
    },
    decorate: (lights, chances) => Object.assign(view, { lights, chances }),
    press: (pressed) => Object.assign(view, { pressed }),
    moveCursor: (cursor) => Object.assign(view, { cursor }),
    redraw: ignore,
    scrollTo: ignore,
    dimFinishedNumbers: ignore,
  };
  const effects = {
    running: undefined,
    stop: () => (effects.running = undefined),
    ripple: () => (effects.running = 'ripple'),
    blast: ignore,
    celebrate: ignore,
  };
  const announce = (text) => spoken.push(text);
  const input = new GameInput({ store, view: Object.assign(view, { effects }), post, announce }, () => ({
    cancel: ignore,
  }));
  return { store, view, effects, input, spoken, paint };
}
