import { config } from '@vscode/l10n';
import { render } from 'preact';
import type { PanelState } from '../engine/shared/panelState';
import type { PageSetup, ToPanel } from '../engine/shared/protocol';
import { announcer } from './announcer';
import { App } from './app';
import { followTheme } from './board/theme';
import { followFocus, settleFocus } from './focus';
import { noteArrival } from './game/activityLine';
import { LiveGame } from './game/liveGame';
import { isFirstLoad, onMessage, post, rememberGame } from './host';

const setup = JSON.parse(document.getElementById('setup')?.textContent ?? '') as PageSetup;
config({ contents: setup.strings });

const root = document.createElement('div');
root.className = 'app';
document.body.append(root, announcer);
followTheme(root);
followFocus(setup.inBrowser);

let state: PanelState | undefined;
let game: LiveGame | undefined;

function receive(message: ToPanel): void {
  switch (message.type) {
    case 'state':
      // The first one is whole.
      state = { ...state, ...message.state } as PanelState;
      if (message.state.activity) noteArrival(message.state.activity);
      break;
    case 'snapshot':
      // The answer to `ready` repeats the opening board, which may have been played on since.
      if (game?.snapshot.id === message.snapshot.id) return;
      game?.dispose();
      game = new LiveGame(message.snapshot, post);
      rememberGame(message.snapshot.id);
      break;
    case 'patch':
      game?.apply(message.patch);
      if (!state || message.patch.opened === 0 || (!state.hint && !state.odds)) return;
      // They belong to the position before, and must not be seen on this one for even a frame.
      state = { ...state, hint: null, odds: null };
      break;
    case 'clock':
      return game?.hearClock(message.clock);
    default:
      return;
  }
  if (!state) return;
  root.dataset.appearance = state.look.appearance;
  render(<App state={state} game={game} />, root);
  settleFocus();
}

onMessage(receive);
if (isFirstLoad) setup.opening.forEach(receive);
post({ type: 'ready' });
