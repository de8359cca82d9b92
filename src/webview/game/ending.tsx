/** What is said once a game is over: the result, what to do next, the name or the reason for the loss, then the rarer things. */
import { t } from '@vscode/l10n';
import { Fragment, type JSX, type TargetedInputEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Ending } from '../../engine/protocol/panelState';
import { tidyName } from '../../engine/protocol/summary';
import { useSpoken } from '../ui/announcer';
import { ActionButton } from '../ui/controls';
import { consume } from '../input/dispatcher';
import { focusHome } from '../input/focus';
import { LossText, type ProofProps } from '../explain/proofText';
import { lightGame, useStore } from '../store';
import { ask } from '../input/vscodeApi';
import { paceText, resultFacts, standing } from '../ui/resultWords';

export function EndingLines({ ending, board }: ProofProps & { readonly ending: Ending }): JSX.Element {
  const { loss, settings, showsMeasures } = useStore('loss', 'settings', 'showsMeasures');
  const { summary, name } = ending;
  const isLost = summary.result === 'lost';
  const result = resultFacts(summary, showsMeasures).concat(paceText(summary) ?? []);
  const { honours, gap } = standing(ending, showsMeasures);
  const standings = honours.concat(gap ?? []);
  const parts = [...result, ...standings];
  useSpoken(result.join('. '));
  useSpoken(standings.join('. '));
  const wasUnlucky = loss?.kind === 'forced' || loss?.kind === 'unavoidable';
  return (
    <>
      <p class="quiet" data-testid="result">
        {parts.map((part, index) => (
          <Fragment key={part}>
            <span class="fact">
              {index === 0 || honours.includes(part) ? (
                <strong class={index > 0 ? 'good' : 'outcome'}>{part}</strong>
              ) : (
                part
              )}
              {index < parts.length - 1 && ' ·'}
            </span>{' '}
          </Fragment>
        ))}
      </p>
      <p class="line">
        <ActionButton asks="newGame" primary>
          {t('New game')}
        </ActionButton>
        {isLost && loss?.kind !== 'time' && <ActionButton asks="undo">{t('Take it back')}</ActionButton>}
        <ActionButton asks="review">{t('Review')}</ActionButton>
      </p>
      {name && <PlayerName key={summary.id} {...name} />}
      {loss && <LossText loss={loss} board={board} onLights={lightGame} />}
      <p class="line">
        {wasUnlucky && !settings.noGuess && (
          <ActionButton asks="playNoGuess">{t('Play boards that never need a guess')}</ActionButton>
        )}
        {isLost && <ActionButton asks="retry">{t('Try this board again')}</ActionButton>}
        {summary.origin !== 'daily' && (
          <ActionButton asks="copyBoardCode">{t('Copy board code')}</ActionButton>
        )}
      </p>
    </>
  );
}

function PlayerName({ value, asks }: NonNullable<Ending['name']>): JSX.Element {
  const [isEditing, setEditing] = useState(asks);
  useLayoutEffect(focusHome, [isEditing]);
  const close = (): void => {
    ask('name');
    setEditing(false);
  };
  if (isEditing) return <NameField value={value} onClose={close} />;
  return (
    <p class="line">
      <span class="quiet">
        {t('Your name')} <bdi class="player">{value || t('Anonymous')}</bdi>
      </span>
      <button class="link" onClick={() => setEditing(true)}>
        {t('Change name')}
      </button>
    </p>
  );
}

/** The host is told of each change, so what was typed is kept however the player leaves. */
function NameField({
  value,
  onClose,
}: {
  readonly value: string;
  readonly onClose: () => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const field = input.current;
    if (!field) return;
    field.value = value;
    field.scrollIntoView({ block: 'nearest' });
    if (document.hasFocus()) field.select();
  }, []);

  const onInput = ({ currentTarget: field, isComposing }: TargetedInputEvent<HTMLInputElement>): void => {
    const name = tidyName(field.value);
    // `maxlength` would count an emoji as two or more.
    if (!isComposing && name !== field.value.trim()) field.value = name;
    ask('name', name);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    consume(event);
    // The Enter that won the game may still be held down.
    if (!event.repeat) onClose();
  };
  return (
    <p class="line name-field">
      <label for="player-name">{t('Your name')}</label>
      <input
        id="player-name"
        ref={input}
        type="text"
        data-testid="player-name"
        data-home
        autocomplete="off"
        spellcheck={false}
        onKeyDown={onKeyDown}
        onInput={onInput}
      />
      <button class="link" onClick={onClose}>
        {t('Save')}
      </button>
    </p>
  );
}
