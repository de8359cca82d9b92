import * as v from 'valibot';
import { FIRST_CLICKS } from '../engine/rules/layout';
import { MAX_CELL_SIZE, MIN_CELL_SIZE } from '../engine/shared/panelState';

const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const cellSize = v.pipe(
  wholeNumber,
  v.transform((size) => (size === 0 ? 0 : Math.min(Math.max(size, MIN_CELL_SIZE), MAX_CELL_SIZE))),
);

const SETTINGS = v.object({
  firstClick: v.fallback(v.picklist(FIRST_CLICKS), 'opening'),
  noGuess: v.fallback(v.boolean(), false),
  questionMarks: v.fallback(v.boolean(), true),
  leftClickOnMark: v.fallback(v.picklist(['clear', 'ignore']), 'clear'),
  timeLimit: v.fallback(wholeNumber, 999),
  keysFollowPointer: v.fallback(v.boolean(), false),
  appearance: v.fallback(v.picklist(['theme', 'classic']), 'theme'),
  cellSize: v.fallback(cellSize, 0),
  statusBarTimer: v.fallback(v.boolean(), true),
  whenTaskEnds: v.fallback(v.picklist(['announce', 'pause', 'nothing']), 'announce'),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

/** A missing or bad value gives that setting's default. */
export function parseSettings(get: (name: string) => unknown): Settings {
  return v.parse(
    SETTINGS,
    Object.fromEntries(Object.keys(SETTINGS.entries).map((name) => [name, get(name)])),
  );
}
