/** Games and how they turned out, and the host's notices, in words. */
import { t } from '@vscode/l10n';
import type { BoardSize } from '../../engine/core/boardSize';
import type { Level } from '../../engine/protocol/learning';
import type { Daily, Ending, Notice, Problem } from '../../engine/protocol/panelState';
import {
  efficiency,
  estimatedTime,
  threeBVPerSecond,
  type GameFacts,
  type GameSummary,
  type Metrics,
  type Result,
} from '../../engine/protocol/summary';
import { boardName, date, ratio, seconds } from './format';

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

/** Without a time, the day would be read in UTC. */
function midnightOf(day: string): Date {
  return new Date(`${day}T00:00`);
}

export function dailyLine({ day, streak, counts, done }: Daily): string {
  return [
    date(midnightOf(day).getTime()),
    streak > 0 && t('Daily streak: {0}', streak),
    done && t('Done'),
    !counts ? t('This attempt does not count') : !done && t('This attempt counts'),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function resultName(result: Result): string {
  return { won: t('Won'), lost: t('Lost'), abandoned: t('Unfinished') }[result];
}

type PlayedGame = Metrics & { readonly result: Result; readonly duration: number };

export function resultLine(game: PlayedGame): string {
  return resultFacts(game, true).join(' · ');
}

/** How it ended, then its measures. */
export function resultFacts(game: PlayedGame, withMeasures: boolean): string[] {
  const time = seconds(game.duration);
  const outcome = {
    won: t('Won in {0}', time),
    lost: t('Lost after {0}', time),
    abandoned: t('Unfinished after {0}', time),
  }[game.result];
  if (!withMeasures) return [outcome];
  const [speed, share] = [threeBVPerSecond(game), efficiency(game)];
  return [
    outcome,
    `3BV\u00a0${game.result === 'won' ? game.threeBV : `${game.solvedThreeBV}/${game.threeBV}`}`,
    speed !== undefined && `${ratio(speed)}\u00a03BV/s`,
    share !== undefined && t('{0}% efficiency', Math.round(share * 100)),
  ].filter((fact) => fact !== false);
}

/** For a game that was lost late. */
export function paceText(game: GameSummary): string | undefined {
  const estimate = estimatedTime(game);
  return estimate === undefined ? undefined : t('Estimated time {0}', seconds(estimate));
}

/** What a win has earned, and how it compares with the best time before it. */
export function standing(
  { summary, rank, bestTime, personalBests }: Ending,
  withMeasures: boolean,
): { honours: string[]; gap?: string } {
  const names = {
    speed: t('Your best 3BV/s'),
    efficiency: t('Your best efficiency'),
    noFlags: t('Your best time without flags'),
  };
  const honours = personalBests
    .filter(({ kind }) => withMeasures || kind === 'noFlags')
    .map(({ kind }) => names[kind]);
  if (rank !== undefined) honours.unshift(rank === 1 ? t('Personal best') : t('Rank {0}', rank));
  if (bestTime === undefined || summary.result !== 'won') return { honours };
  const behind = summary.duration - bestTime;
  if (Math.abs(behind) < 5) return { honours, gap: t('Level with your best time') };
  return {
    honours,
    gap:
      behind < 0 ? t('{0} faster than before', seconds(-behind)) : t('{0} behind your best', seconds(behind)),
  };
}

export function problemText({ template, details }: Problem): string {
  return t(template, ...details);
}

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case 'no-board':
      return notice.level
        ? t('No no-guess board of the level "{0}" was found for this size.', levelName(notice.level))
        : t('No no-guess board was found with this many mines.');
    case 'forked':
      return t('This game was also played in another window. Both are kept, and neither is ranked.');
    case 'first-click-safe':
      return t('The first click is always safe: open any cell.');
    case 'start-marked':
      return t('Start at the marked cell.');
    case 'code-copied':
      return t('The board code is on the clipboard.');
    case 'result-copied':
      return t('The result of your first attempt is on the clipboard.');
    case 'saved':
      return t('The file was saved.');
    case 'problem':
      return problemText(notice.problem);
  }
}
