/** Joins the store, the dispatcher and the game's board, and starts the panel. */
import { config } from '@vscode/l10n';
import { render } from 'preact';
import type { PageSetup, ToPanel } from '../engine/protocol/messages';
import { CurrentScreen } from './app';
import { Pointer } from './board/pointer';
import { followTheme } from './board/theme';
import { BoardView } from './board/view';
import { GameInput } from './game/gameInput';
import { dispatchCommand, dispatchKey } from './input/dispatcher';
import { dispatchFocus, followFocus, isTextField, reportKeys, settleFocus } from './input/focus';
import { isFirstLoad, post, remember } from './input/vscodeApi';
import { store } from './store';
import { announce, liveRegion } from './ui/announcer';
import { ActivityLine } from './ui/buildLine';

const setup = JSON.parse(document.getElementById('setup')?.textContent ?? '') as PageSetup;
config({ contents: setup.strings });

const root = document.createElement('div');
root.className = 'app';
document.body.append(root, liveRegion);
followTheme(root);
followFocus(setup.inBrowser);
// VS Code shows its own menu unless this is handled. Windows sends it on release, to whatever is under the pointer then.
document.addEventListener('contextmenu', (event) => isTextField(event.target) || event.preventDefault());
store.watch(['place'], ({ place }) => (root.dataset.place = place));
store.watch(['settings'], ({ settings }) => (root.dataset.appearance = settings.appearance));

const measure = (): void =>
  store.update({ room: { width: innerWidth, height: innerHeight, density: devicePixelRatio } });
measure();
// A hidden page has no size. It is not measured then, so that the board comes back as it was left.
addEventListener('resize', () => innerWidth > 0 && measure());

// The game's board outlives its screen, so that it is as it was after a look at another.
const view = new BoardView();
const input = new GameInput({ store, view, post, announce }, (listener) => new Pointer(view, listener));

function receive(message: ToPanel): void {
  input.receive(message);
  if (message.type === 'command') dispatchCommand(message.command);
  else if (message.type === 'keysBound') dispatchFocus(message);
  else if (message.type === 'reportKeys') reportKeys();
  else if (message.type === 'snapshot') remember({ game: message.snapshot.id });
  // This runs after the render that the message has queued, which may remove the focused element.
  queueMicrotask(settleFocus);
}

addEventListener('message', ({ data }: MessageEvent<ToPanel | undefined>) => data && receive(data));
document.addEventListener('keydown', dispatchKey);
if (isFirstLoad && setup.opening) receive(setup.opening);
post({ type: 'ready', timezoneOffset: new Date().getTimezoneOffset(), drawn: store.state.game?.id });
render([<CurrentScreen input={input} />, <ActivityLine />], root);

try {
  // Version 1.1.0 kept 170 kB of its code here.
  localStorage.removeItem('minesweeper.bundle');
} catch {
  // The browser forbids storage, so nothing was kept.
}
