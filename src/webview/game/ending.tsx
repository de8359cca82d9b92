import { t } from '@vscode/l10n';
import type { JSX, TargetedInputEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ending } from '../../engine/shared/panelState';
import { tidyName } from '../../engine/shared/summary';
import { useSpoken } from '../announcer';
import { ActionButton } from '../controls';
import { consume } from '../dispatcher';
import { focusHome } from '../focus';
import { LossText, type ProofProps } from '../proofText';
import { useStore } from '../store';
import { ask } from '../vscodeApi';
import { resultLine, standing } from '../words/results';

interface Props extends ProofProps {
  readonly ending: Ending;
}

export function EndingLines({ ending, board }: Props): JSX.Element {
  const { loss } = useStore('loss');
  const { summary, nameOffer } = ending;
  const isLost = summary.result === 'lost';
  const result = resultLine(summary);
  const place = standing(ending);
  useSpoken(result);
  useSpoken(place);
  const links = (
    <p class="line">
      {isLost && loss?.kind !== 'time' && <ActionButton asks="undo">{t('Take it back')}</ActionButton>}
      {isLost && <ActionButton asks="retry">{t('Try this board again')}</ActionButton>}
      <ActionButton asks="review">{t('Review')}</ActionButton>
      {summary.origin === 'daily' ? (
        <ActionButton asks="copyDailyResult">{t('Copy result')}</ActionButton>
      ) : (
        <ActionButton asks="copyBoardCode">{t('Copy board code')}</ActionButton>
      )}
    </p>
  );
  return (
    <>
      <p class="quiet" data-testid="result">
        {result}
        {place && ' · '}
        {place && <strong class="standing">{place}</strong>}
      </p>
      {nameOffer !== undefined && <NamePrompt offer={nameOffer} />}
      {loss ? (
        <LossText loss={loss} board={board}>
          {links}
        </LossText>
      ) : (
        links
      )}
    </>
  );
}

function NamePrompt({ offer }: { readonly offer: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = offer;
    focusHome();
    if (document.activeElement === input.current) input.current?.select();
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    ask('name', input.current?.value ?? '');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // The Enter that won the game may still be held down.
    if (event.key === 'Enter' && event.repeat) consume(event);
    if (event.key !== 'Escape' || event.isComposing) return;
    consume(event);
    ask('name');
  };
  // `maxlength` would count an emoji as two or more.
  const limit = ({ currentTarget: field, isComposing }: TargetedInputEvent<HTMLInputElement>): void => {
    if (!isComposing && tidyName(field.value) !== field.value.trim()) field.value = tidyName(field.value);
  };
  return (
    <form class="line" onSubmit={submit}>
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
        onInput={limit}
      />
      <button class="primary">{t('Save')}</button>
    </form>
  );
}
