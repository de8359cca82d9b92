import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { Step } from '../../engine/shared/analysis';
import { FLAG, isOpen } from '../../engine/shared/face';
import type { PanelState } from '../../engine/shared/panelState';
import { Header } from '../board/header';
import { NO_LIGHTS, hintLights, lightsOf, lossLights, stepLights, type Lights } from '../board/lights';
import { Stage } from '../board/stage';
import { focusHome, isTextField } from '../focus';
import { consume, hasModifier, useKeys, useSpoken } from '../hooks';
import { onMessage, request } from '../host';
import { ActivityLine } from './activityLine';
import { Controller } from './controller';
import type { LiveGame } from './liveGame';
import { Messages } from './messages';
import { PauseCard } from './pauseCard';
import { Toolbar } from './toolbar';

interface Props {
  readonly state: PanelState;
  readonly game: LiveGame;
}

const MESSAGES_HEIGHT = 136;

export function GameScreen({ state: hostState, game }: Props): JSX.Element {
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const [controller] = useState(() => new Controller(game, () => rerender(undefined)));
  const [pointedStep, pointAtStep] = useState<Step>();
  const { view } = controller;
  const state = withoutLiftedFlags(hostState, game);
  const { size, start } = game.snapshot;
  controller.keysFollowPointer = state.look.keysFollowPointer;
  controller.isWaiting = state.work?.kind === 'board';

  useLayoutEffect(() => {
    const stopListening = onMessage(
      (message) => message.type === 'action' && controller.perform(message.action),
    );
    return () => {
      stopListening();
      controller.dispose();
    };
  }, []);
  useLayoutEffect(() => {
    controller.show(game);
    if (start !== undefined && game.status === 'ready') view.moveCursor(start, 'keys');
    focusHome();
  }, [game]);

  const isUnopened = start !== undefined && !isOpen(game.faceAt(start)) && game.status === 'ready';
  const lights = useMemo(
    () => (game.pause ? NO_LIGHTS : lightsFor(state, pointedStep, isUnopened ? start : undefined)),
    [
      hostState.hint,
      state.hint?.hint.wrongFlags.length,
      state.loss,
      pointedStep,
      isUnopened,
      game,
      game.pause,
    ],
  );
  const chances = game.pause ? undefined : state.odds?.chances;
  useLayoutEffect(() => view.decorate(lights, chances), [lights, chances]);
  useLayoutEffect(() => {
    const { hint, stage } = hostState.hint ?? {};
    if (hint && stage === 'answer') view.moveCursor(hint.cell, 'keys');
    else if (hint) view.scrollTo(hint.steps[0]?.clues[0] ?? hint.cell);
  }, [hostState.hint]);
  useLayoutEffect(() => {
    if (controller.refusals > 0) shakeCounter();
  }, [controller.refusals]);
  useSpoken(game.pause && t('Paused. Press any key to resume.'));

  useKeys((event) => {
    if (hasModifier(event)) return;
    // Typing must not reach the game's key bindings, even before the host knows where the focus is.
    if (isTextField(event.target)) return void (event.key.length === 1 && event.stopPropagation());
    if (event.key !== 'Escape' || !state.work) return controller.onKey(event);
    consume(event);
    request('cancelWork');
  });

  const header = (
    <Header
      counter={game.counter}
      seconds={game.seconds}
      status={game.pause ? 'paused' : game.status}
      tense={controller.isTense}
      label={t('New game (F2)')}
      onFace={() => request('newGame')}
    />
  );
  const overlay = (
    <>
      <div ref={(holder) => void (holder?.firstChild ?? holder?.append(controller.effects.element))} />
      {game.pause && <PauseCard activity={game.pause === 'task' ? state.activity : null} />}
    </>
  );
  return (
    <main class="game" data-paused={game.pause} data-status={game.status} onClick={returnFocusToBoard}>
      <h1 class="spoken">{t('Minesweeper')}</h1>
      <Toolbar
        state={state}
        game={game}
        flagMode={controller.flagMode}
        onFlagMode={() => controller.perform('toggleFlagMode')}
      />
      <Stage
        view={view}
        grid={size}
        cellSize={state.look.cellSize}
        reserve={MESSAGES_HEIGHT}
        header={header}
        overlay={overlay}
      >
        <Messages state={state} game={game} onPointAtStep={pointAtStep} />
      </Stage>
      <ActivityLine activity={state.activity} />
    </main>
  );
}

/** A wrong flag needs no more mention once the player has lifted it. */
function withoutLiftedFlags(state: PanelState, game: LiveGame): PanelState {
  if (!state.hint?.hint.wrongFlags.length) return state;
  const wrongFlags = state.hint.hint.wrongFlags.filter((cell) => game.faceAt(cell) === FLAG);
  return { ...state, hint: { ...state.hint, hint: { ...state.hint.hint, wrongFlags } } };
}

function lightsFor({ hint, loss }: PanelState, pointed: Step | undefined, start: number | undefined): Lights {
  if (pointed && (hint ?? loss)) return stepLights(pointed);
  if (hint) return hintLights(hint.hint, hint.stage);
  if (loss) return lossLights(loss);
  return start === undefined ? NO_LIGHTS : lightsOf('start', [start]);
}

/** After a click on a button, the keys should still play. */
function returnFocusToBoard(event: MouseEvent): void {
  const isSelecting = getSelection()?.isCollapsed === false;
  if (event.detail > 0 && !isTextField(event.target) && !isSelecting) focusHome();
}

function shakeCounter(): void {
  const counter = document.querySelector('.counter');
  counter?.classList.add('refused');
  setTimeout(() => counter?.classList.remove('refused'), 400);
}
