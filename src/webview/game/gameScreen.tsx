import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Snapshot } from '../../engine/protocol/messages';
import { PauseCard } from '../ui/pauseCard';
import { Header, Smiley, type Mood } from '../board/header';
import { Stage } from '../ui/stage';
import { useCommands, useKeys } from '../input/dispatcher';
import { focusHome } from '../input/focus';
import { store, useStore } from '../store';
import { ask } from '../input/vscodeApi';
import { Commentary } from './commentary';
import type { GameInput } from './gameInput';
import { BoardChoice, GameTools } from './toolbar';

export function GameScreen({ input, game }: Readonly<{ input: GameInput; game: Snapshot }>): JSX.Element {
  const { status, pause, ending } = useStore('status', 'pause', 'ending');
  const { view } = input.parts;
  useLayoutEffect(focusHome, [game]);
  useCommands((command) => input.perform(command));
  useKeys((event) => {
    const { key, target } = event;
    if (target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) return false;
    if (key !== 'Escape' || !store.state.progress) return input.pressKey(event);
    ask('cancelJobs');
    return true;
  });
  return (
    <main class="game" data-paused={pause} data-status={status} data-best={ending?.rank === 1 || undefined}>
      <h1 class="spoken">{t('Minesweeper')}</h1>
      <Stage
        view={view}
        grid={game.size}
        toolbar={<BoardChoice game={game} />}
        tools={<GameTools onFlagMode={() => input.perform('toggleFlagMode')} />}
        header={<GameHeader />}
        overlay={pause && <PauseCard reason={pause} />}
      >
        <Commentary board={view} />
      </Stage>
    </main>
  );
}

/** The header reads the store itself, so that a flag or a tick renders nothing else. */
function GameHeader(): JSX.Element {
  const { counter, seconds, status, pause } = useStore('counter', 'seconds', 'status', 'pause');
  useLayoutEffect(() => store.watch(['refusals'], shakeCounter), []);
  const mood = pause ? 'paused' : status;
  return (
    <Header
      counter={counter}
      seconds={seconds}
      status={mood}
      label={t('New game (F2)')}
      onFace={() => ask('newGame')}
    >
      <GameFace mood={mood} />
    </Header>
  );
}

/** This is all that opening a cell renders. */
function GameFace({ mood }: { readonly mood: Mood }): JSX.Element {
  return <Smiley mood={useStore('isTense').isTense ? 'tense' : mood} />;
}

function shakeCounter(): void {
  const counter = document.querySelector('.counter');
  counter?.classList.add('refused');
  setTimeout(() => counter?.classList.remove('refused'), 400);
}
