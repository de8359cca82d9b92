/** Games and how they turned out, and the host's notices, in words. */
import { t } from '@vscode/l10n';
import type { BoardSize } from '../../engine/core/boardSize';
import type { Level } from '../../engine/protocol/learning';
import type { Daily, Ending, Notice, Problem } from '../../engine/protocol/panelState';
import type { GameFacts, Metrics, Result } from '../../engine/protocol/summary';
import { boardName, date, seconds } from './format';

type NamedGame = Pick<GameFacts, 'origin' | 'day' | 'noGuess' | 'level'> & { readonly size: BoardSize };

/** Such as "Hard", "Easy, no-guess", "Easy, deep" or "Today's Board". */
export function gameName({ origin, day, size, noGuess, level }: NamedGame, today = new Date()): string {
  if (origin === 'daily') {
    const isToday = day === undefined || midnightOf(day).toDateString() === today.toDateString();
    return isToday ? t("Today's Board") : t('The board of {0}', date(midnightOf(day).getTime()));
  }
  if (origin === 'shared') return t('Shared board');
  if (level) return t('{0}, {1}', boardName(size), levelName(level));
  return noGuess ? t('{0}, no-guess', boardName(size)) : boardName(size);
}

function levelName(level: Level): string {
  return { simple: t('simple'), patterns: t('patterns'), deep: t('deep') }[level];
}

/** JavaScript reads a date without a time as UTC, so the time is added to make it local. */
function midnightOf(day: string): Date {
  return new Date(`${day}T00:00`);
}

/** What a win on Today's Board would do for the streak. */
export function dailyLine({ streak, obstacle }: Daily): string {
  const stake = {
    none: t('A win without help extends your streak.'),
    helped: t('You had help, so a win no longer extends your streak.'),
    forked: t('This was played in two windows, so a win no longer extends your streak.'),
    repeat: t('Only the first attempt of the day counts.'),
  }[obstacle ?? 'none'];
  return streak > 0 ? t('{0} {1}', t('{0}.', t('Daily streak: {0}', streak)), stake) : stake;
}

/** The same once the game is over, in fewer words. */
export function dailyStanding({ streak, counts }: Daily): string | undefined {
  if (!counts) return t('Not counted for the streak');
  return streak > 0 ? t('Daily streak: {0}', streak) : undefined;
}

export function resultName(result: Result): string {
  return { won: t('Won'), lost: t('Lost'), abandoned: t('Unfinished') }[result];
}

export type PlayedGame = Metrics & { readonly result: Result; readonly duration: number };

export function outcomeText({ result, duration }: Pick<PlayedGame, 'result' | 'duration'>): string {
  const time = seconds(duration);
  return {
    won: t('Won in {0}', time),
    lost: t('Lost after {0}', time),
    abandoned: t('Unfinished after {0}', time),
  }[result];
}

/** A win's place on the leaderboard, and how it compares with the best time before it. */
export function standing({ summary, rank, bestTime }: Ending): string | undefined {
  if (summary.result !== 'won') return undefined;
  if (bestTime === undefined) return rank === 1 ? t('Personal best') : undefined;
  const behind = summary.duration - bestTime;
  const gap = t('{0} s', (Math.abs(behind) / 1000).toFixed(Math.abs(behind) < 10_000 ? 2 : 1));
  if (Math.abs(behind) < 5) return t('Level with your best time');
  if (behind < 0) return t('Personal best, {0} faster', gap);
  return rank === undefined ? t('{0} behind your best', gap) : t('Rank {0}, {1} behind your best', rank, gap);
}

export function problemText({ template, details }: Problem): string {
  return t(template, ...details);
}

export function noticeText(notice: Notice): string {
  if (notice.kind === 'done') return notice.text;
  if (notice.kind === 'problem') return problemText(notice.problem);
  if (notice.kind === 'no-board' && notice.level)
    return t('No no-guess board of the level "{0}" was found for this size.', levelName(notice.level));
  return {
    'no-board': t('No no-guess board was found with this many mines.'),
    forked: t('This game was also played in another window. Both are kept, and neither is ranked.'),
    'first-click-safe': t('The first click is always safe: open any cell.'),
    'start-marked': t('Start at the marked cell.'),
  }[notice.kind];
}
