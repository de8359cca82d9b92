import { t } from '@vscode/l10n';
import type { JSX, TargetedInputEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ending } from '../../engine/shared/panelState';
import type { Loss } from '../../engine/shared/review';
import { tidyName } from '../../engine/shared/summary';
import { RequestButton } from '../controls';
import { focusHome } from '../focus';
import { consume, useSpoken } from '../hooks';
import { post } from '../host';
import { LossText, type ProofProps } from '../proofText';
import { resultLine, standing } from '../words/results';

interface Props extends ProofProps {
  readonly ending: Ending;
  readonly loss: Loss | null;
}

export function EndingLines({ ending, loss, ...proofProps }: Props): JSX.Element {
  const { summary, nameOffer } = ending;
  const isLost = summary.result === 'lost';
  const result = resultLine(summary);
  const place = standing(ending);
  useSpoken(result);
  useSpoken(place);
  const links = (
    <p class="line">
      {isLost && loss?.kind !== 'time' && <RequestButton asks="undo">{t('Take it back')}</RequestButton>}
      {isLost && <RequestButton asks="retry">{t('Try this board again')}</RequestButton>}
      <RequestButton asks="review">{t('Review')}</RequestButton>
      {summary.origin === 'daily' ? (
        <RequestButton asks="copyDailyResult">{t('Copy result')}</RequestButton>
      ) : (
        <RequestButton asks="copyBoardCode">{t('Copy board code')}</RequestButton>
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
        <LossText loss={loss} {...proofProps}>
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
    post({ type: 'name', name: input.current?.value ?? '' });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // The Enter that won the game may still be held down.
    if (event.key === 'Enter' && event.repeat) consume(event);
    if (event.key !== 'Escape' || event.isComposing) return;
    consume(event);
    post({ type: 'name' });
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
