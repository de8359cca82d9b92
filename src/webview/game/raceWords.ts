/** A race in words. */
import { t } from '@vscode/l10n';
import {
  compareResults,
  finalShare,
  percentOf,
  shareAt,
  type Race,
  type RaceResult,
  type Rival,
} from '../../engine/protocol/race';
import { seconds } from '../ui/format';

export function rivalName({ name, isReplay }: Rival): string {
  return name || (isReplay ? t('The replay') : t('Your rival'));
}

/** Whether the rival is a person who sent a message. */
export function awaitsReply(race: Race | null): boolean {
  return !!race && !race.rival.isReplay;
}

export function resultText(result: RaceResult): string {
  const percent = percentOf(finalShare(result));
  return percent === 100 ? seconds(result.duration) : t('{0}% cleared', percent);
}

export function goalText(rival: Rival): string {
  const result = resultText(rival);
  return rival.name ? t('Beat {0}: {1}', rival.name, result) : t('To beat: {0}', result);
}

/** What made a result easier than a clean first try. */
export function remarksOn({ paused, helped, repeated }: RaceResult): string {
  return [paused && t('paused'), helped && t('with help'), repeated && t('not a first try')]
    .filter(Boolean)
    .join(' · ');
}

export function verdictText(rival: Rival, own: RaceResult): string {
  const { lead, margin } = compareResults(own, rival);
  if (lead === 0) return t('The race is a tie');
  const gap = margin === undefined ? t('{0}% of the board', Math.abs(lead)) : seconds(margin);
  return lead > 0 ? t('You won by {0}', gap) : t('{0} won by {1}', rivalName(rival), gap);
}

/** The answer for a screen reader that asks how the race stands when the clock reads `ms`. */
export function raceReadout({ rival, own, solved }: Race, ms: number): string {
  if (own) return verdictText(rival, own);
  const [ours, theirs] = [percentOf(solved), percentOf(shareAt(rival, ms))];
  if (ours === theirs) return t('You are level, at {0}%.', ours);
  return ours > theirs
    ? t('You are ahead, {0}% to {1}%.', ours, theirs)
    : t('{0} is ahead, {1}% to {2}%.', rivalName(rival), theirs, ours);
}
