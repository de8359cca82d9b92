import type { Layout } from './layout';
import { generateNoGuess } from '../solver/generate';
import { PRESETS } from '../core/boardSize';
import { GameError } from '../core/error';

const { medium } = PRESETS;
const START = (medium.height / 2) * medium.width + medium.width / 2;

/** The no-guess Medium board that everyone gets on a day, written YYYY-MM-DD. */
export function dailyBoard(day: string): { layout: Layout; start: number } {
  if (!isDay(day)) throw new GameError('bad-day', '"{0}" is not a date of the form YYYY-MM-DD.', day);
  return { layout: generateNoGuess(medium, START, Number(day.replaceAll('-', ''))), start: START };
}

function isDay(text: string): boolean {
  const date = new Date(`${text}T00:00:00Z`);
  return !Number.isNaN(date.getTime()) && date.toISOString().slice(0, 10) === text;
}
