/** Small parts that several screens use. */
import { t } from '@vscode/l10n';
import type { HTMLAttributes, JSX } from 'preact';
import { useSpoken } from './announcer';
import { Icon, type IconName } from '../art/icon';
import { useStore } from '../store';
import { ask, type PlainAction } from '../input/vscodeApi';
import { noticeText } from './resultWords';

type ButtonAttributes = Omit<HTMLAttributes<HTMLButtonElement>, 'role' | 'onClick'>;

/** A button on the toolbar or in its menu. */
export interface Tool {
  readonly icon: IconName;
  readonly label: string;
  /** The key that does the same. */
  readonly shortcut?: string;
  /** For a tool that is switched on and off. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton(props: Tool & ButtonAttributes): JSX.Element {
  const { icon, label, shortcut, pressed, children, ...rest } = props;
  return (
    <button class="tool" title={label} aria-label={label} aria-pressed={pressed} {...rest}>
      {children}
      <Icon name={icon} />
    </button>
  );
}

/** A picture that stands for words. */
export function Sign(props: { readonly meaning: string } & HTMLAttributes<HTMLSpanElement>): JSX.Element {
  const { meaning, ...rest } = props;
  return <span role="img" title={meaning} aria-label={meaning} {...rest} />;
}

export interface TextButtonProps extends ButtonAttributes {
  readonly label: string;
  /** An action of the host's, or a function. */
  readonly does: PlainAction | (() => void);
  readonly primary?: boolean;
}

export function TextButton({ label, does, primary, ...rest }: TextButtonProps): JSX.Element {
  const onClick = (): void => (typeof does === 'string' ? ask(does) : does());
  return (
    <button {...rest} class={primary ? 'primary' : 'link'} onClick={onClick}>
      {label}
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

/** Shows while a job in the worker takes long. */
export function ProgressLine(): JSX.Element | null {
  const { progress } = useStore('progress');
  const labels = {
    board: t('Looking for a no-guess board…'),
    review: t('Reviewing the game…'),
    file: t('Reading…'),
    thinking: t('Thinking…'),
  };
  useSpoken(progress && labels[progress.kind]);
  if (!progress) return null;
  return (
    <p class="line">
      {labels[progress.kind]}
      <progress value={progress.share} aria-label={labels[progress.kind]} />
      <TextButton label={t('Cancel')} does="cancelJobs" />
    </p>
  );
}

export function NoticeLine(): JSX.Element | null {
  const { notice } = useStore('notice');
  const text = notice ? noticeText(notice) : undefined;
  useSpoken(text);
  return notice && <p class={notice.kind === 'problem' ? 'bad' : undefined}>{text}</p>;
}
