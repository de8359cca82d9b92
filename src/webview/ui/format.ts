import { t } from '@vscode/l10n';
import { difficultyOf, type BoardSize, type Difficulty } from '../../engine/core/boardSize';

export function seconds(milliseconds: number): string {
  return t('{0} s', (milliseconds / 1000).toFixed(2));
}

export function ratio(value: number | undefined): string {
  return value === undefined ? '–' : value.toFixed(2);
}

/** Unlike a chance, it can pass 100%, as efficiency does when one chord solves several units of 3BV. */
export function wholePercent(share: number | undefined): string {
  return share === undefined ? '–' : `${Math.round(share * 100)}%`;
}

export function date(time: number, dateStyle: 'medium' | 'short' = 'medium'): string {
  return new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle });
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(document.documentElement.lang, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}

export function difficultyName(difficulty: Difficulty): string {
  return { easy: t('Easy'), medium: t('Medium'), hard: t('Hard'), custom: t('Custom') }[difficulty];
}

export function mineCount(count: number): string {
  return count === 1 ? t('1 mine') : t('{0} mines', count);
}

export function boardName(size: BoardSize): string {
  const difficulty = difficultyOf(size);
  return difficulty === 'custom'
    ? t('{0}, {1}', `${size.width}×${size.height}`, mineCount(size.mines))
    : difficultyName(difficulty);
}
