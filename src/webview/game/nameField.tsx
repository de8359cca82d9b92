import { t } from '@vscode/l10n';
import type { JSX, TargetedInputEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tidyName } from '../../engine/protocol/summary';
import { consume } from '../input/dispatcher';
import { focusHome } from '../input/focus';
import { TextButton } from '../ui/controls';
import { ask } from '../input/vscodeApi';

/** The name that a ranked win was stored with, and the way to change it. */
export function PlayerName({ value }: { readonly value: string }): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  if (isEditing) return <NameField value={value} onClose={() => setEditing(false)} />;
  return (
    <p class="line name-field">
      <span class="quiet">{t('Your name')}</span>
      <bdi class="player">{value || t('Anonymous')}</bdi>
      <TextButton label={t('Change name')} does={() => setEditing(true)} />
    </p>
  );
}

/** The host is told of each change, so what was typed is kept however the player leaves. Only Escape undoes it. */
export function NameField({
  value,
  onClose,
}: Readonly<{ value: string; onClose?: () => void }>): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [before] = useState(value);
  useLayoutEffect(() => {
    const field = input.current;
    if (!field) return undefined;
    field.value = value;
    field.scrollIntoView({ block: 'nearest' });
    if (document.hasFocus()) field.select();
    // The board can take the keyboard only once the field has left the page.
    return () => queueMicrotask(focusHome);
  }, []);

  const close = (): void => {
    ask('name');
    onClose?.();
  };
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
    if (event.repeat) return;
    if (event.key === 'Escape') ask('name', before);
    close();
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
      <TextButton label={t('Save')} does={close} />
    </p>
  );
}
