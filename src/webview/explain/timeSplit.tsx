/** Where the time went, as a bar and a sentence. The review shows one game's, and Statistics many games'. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { SKILLS } from '../../engine/protocol/learning';
import { TIME_PARTS, type TimePart, type TimeSplit } from '../../engine/protocol/timeSpent';
import { roughSeconds, skillTopic } from './skillWords';

const NOTICEABLE_MS = 100;

interface Props {
  readonly split: TimeSplit;
  readonly chosen?: TimePart;
  readonly onChoose?: (part: TimePart) => void;
}

/** The key beside it has the same figures and controls, so screen readers skip the bar. */
export function TimeBar({ split, chosen, onChoose }: Props): JSX.Element {
  return (
    <div class="time-bar" data-testid="time-bar" aria-hidden="true">
      {TIME_PARTS.filter((part) => split.times[part] > 0).map((part) => (
        <span
          key={part}
          class={chosen && part !== chosen ? 'faded' : undefined}
          data-part={part}
          title={partName(part)}
          style={{ flexGrow: split.times[part] }}
          onClick={() => onChoose?.(part)}
        />
      ))}
    </div>
  );
}

export function partName(part: TimePart): string {
  return {
    thinking: t('Thinking'),
    wastedClicks: t('Wasted clicks'),
    unusedFlags: t('Unused flags'),
    playing: t('Playing'),
  }[part];
}

/** The largest part that a player can change. It is `playing` only if no other took a noticeable time. */
export function costliestPart({ times }: TimeSplit): TimePart {
  return longest(TIME_PARTS, { ...times, playing: 0 }) ?? 'playing';
}

/** The key with the longest time, unless even that is too short to notice. */
function longest<Key extends string>(keys: readonly Key[], times: Record<Key, number>): Key | undefined {
  return keys.toSorted((a, b) => times[b] - times[a]).find((key) => times[key] >= NOTICEABLE_MS);
}

/** A sentence on one part: by default, the largest that the player can change. */
export function partText(split: TimeSplit, part = costliestPart(split)): string {
  const [time, count] = [roughSeconds(split.times[part]), split.counts[part]];
  switch (part) {
    case 'thinking': {
      const skill = longest(SKILLS, split.bySkill);
      if (!skill) return t('{0} went on thinking.', time);
      const onSkill = roughSeconds(split.bySkill[skill]);
      return onSkill === time
        ? t('{0} went on thinking about {1}.', time, skillTopic(skill))
        : t('{0} went on thinking, {1} of it about {2}.', time, onSkill, skillTopic(skill));
    }
    case 'wastedClicks':
      return count === 1
        ? t('{0} went on one click that got you nowhere.', time)
        : t('{0} went on {1} clicks that got you nowhere.', time, count);
    case 'unusedFlags':
      return count === 1
        ? t('{0} went on one flag that no chord used.', time)
        : t('{0} went on {1} flags that no chord used.', time, count);
    case 'playing':
      return t('{0} went on playing.', time);
  }
}
