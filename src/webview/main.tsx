/** Joins the store, the dispatcher and the game's board, and starts the panel. */
import { config } from '@vscode/l10n';
import { render } from 'preact';
import type { ToPanel } from '../engine/protocol/messages';
import { announce, liveRegion } from './ui/announcer';
import { App } from './app';
import { Effects } from './board/effects';
import { Pointer, blockContextMenu } from './board/pointer';
import { followTheme } from './board/theme';
import { BoardView } from './board/view';
import { dispatchKey, dispatchMessage } from './input/dispatcher';
import { followFocus } from './input/focus';
import { GameInput } from './game/gameInput';
import { store } from './store';
import { isFirstLoad, post } from './input/vscodeApi';

const { setup, strings } = handover;
config({ contents: strings });

const root = document.createElement('div');
root.className = 'app';
document.body.append(root, liveRegion);
followTheme(root);
followFocus(setup.inBrowser);
blockContextMenu();
store.watch(['place'], ({ place }) => (root.dataset.place = place));
store.watch(['settings'], ({ settings }) => (root.dataset.appearance = settings.appearance));

const measure = (): void =>
  store.update({ room: { width: innerWidth, height: innerHeight, density: devicePixelRatio } });
measure();
// A hidden page has no size, and the board should come back as it was left.
addEventListener('resize', () => innerWidth > 0 && measure());

// The game's board outlives its screen, so that it is as it was after a look at another.
const view = new BoardView();
const input = new GameInput(
  { store, view, effects: new Effects(view), post, announce },
  (listener) => new Pointer(view, listener),
);

addEventListener(
  'message',
  ({ data }: MessageEvent<ToPanel | undefined>) => data && dispatchMessage(data, input),
);
document.addEventListener('keydown', dispatchKey);
if (isFirstLoad) for (const message of setup.opening) dispatchMessage(message, input);
post({ type: 'ready', timezoneOffset: new Date().getTimezoneOffset() });
render(<App input={input} />, root);
