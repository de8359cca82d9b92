/** How games, builds and requests turned out, in words. */
import { t } from '@vscode/l10n';
import type { Ending, Notice, Problem } from '../../engine/shared/panelState';
import { efficiency, threeBVPerSecond, type Metrics, type Result } from '../../engine/shared/summary';
import { ratio, seconds } from './format';

export function resultName(result: Result): string {
  return { won: t('Won'), lost: t('Lost'), abandoned: t('Unfinished') }[result];
}

export function resultLine(game: Metrics & { readonly result: Result; readonly duration: number }): string {
  const time = seconds(game.duration);
  const outcome = {
    won: t('Won in {0}', time),
    lost: t('Lost after {0}', time),
    abandoned: t('Unfinished after {0}', time),
  }[game.result];
  return [
    outcome,
    `3BV\u00a0${game.result === 'won' ? game.threeBV : `${game.solvedThreeBV}/${game.threeBV}`}`,
    `${ratio(threeBVPerSecond(game))}\u00a03BV/s`,
    t('{0}% efficiency', Math.round((efficiency(game) ?? 0) * 100)),
  ].join(' · ');
}

export function standing({ rank, dailyStreak }: Ending): string {
  if (rank !== undefined) return rank === 1 ? t('Personal best') : t('Rank {0}', rank);
  return dailyStreak ? t('Daily streak: {0}', dailyStreak) : '';
}

export function problemText({ template, details }: Problem): string {
  return t(template, ...details);
}

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case 'no-board':
      return t('No no-guess board was found with this many mines.');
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
