/** Small parts that several screens use. */
import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import type { Notice, PanelState, WorkKind } from '../engine/shared/panelState';
import type { Request } from '../engine/shared/protocol';
import { Icon, type IconName } from './art/icon';
import { useSpoken } from './hooks';
import { request } from './host';
import { noticeText } from './words/results';

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, pressed, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      class={`tool ${icon}-tool`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

interface RequestButtonProps {
  readonly asks: Request;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

export function RequestButton({ asks, primary, children }: RequestButtonProps): JSX.Element {
  return (
    <button class={primary ? 'primary' : 'link'} onClick={() => request(asks)}>
      {children}
    </button>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onChoose: (value: Value) => void;
}

export function Choice<Value>({ label, options, value, onChoose }: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([option, name]) => (
        <button key={name} aria-pressed={option === value} onClick={() => onChoose(option)}>
          {name}
        </button>
      ))}
    </div>
  );
}

export function Progress({ work }: { readonly work: NonNullable<PanelState['work']> }): JSX.Element {
  const labels: Partial<Record<WorkKind, string>> = {
    board: t('Looking for a no-guess board…'),
    review: t('Reviewing the game…'),
    file: t('Reading…'),
  };
  const label = labels[work.kind] ?? t('Thinking…');
  useSpoken(label);
  return (
    <p class="line">
      {label}
      <progress value={work.progress} aria-label={label} />
      <RequestButton asks="cancelWork">{t('Cancel')}</RequestButton>
    </p>
  );
}

export function NoticeLine({ notice }: { readonly notice: Notice }): JSX.Element {
  const text = noticeText(notice);
  useSpoken(text);
  return <p class={notice.kind === 'problem' ? 'bad' : undefined}>{text}</p>;
}
