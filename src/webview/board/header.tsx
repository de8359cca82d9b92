import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { Display } from '../art/display';
import { Smiley, type Mood } from '../art/smiley';
import type { Status } from '../../engine/shared/face';

interface Props {
  readonly counter: number;
  readonly seconds: number;
  readonly status: Status | 'paused';
  readonly tense?: boolean;
  /** What a click on the face does. */
  readonly label: string;
  readonly onFace: () => void;
}

const MOODS: Record<Props['status'], Mood> = {
  ready: 'smiling',
  playing: 'smiling',
  paused: 'asleep',
  won: 'winner',
  lost: 'loser',
};

/** The counter, the face and the clock. */
export function Header({ counter, seconds, status, tense, label, onFace }: Props): JSX.Element {
  return (
    <>
      <Display name="counter" value={counter} label={t('Mines left: {0}', counter)} />
      <button
        class="face"
        data-testid="face"
        data-status={status}
        title={label}
        aria-label={label}
        onClick={onFace}
      >
        <Smiley mood={tense ? 'tense' : MOODS[status]} />
      </button>
      <Display name="clock" value={seconds} label={t('Seconds: {0}', seconds)} />
    </>
  );
}
