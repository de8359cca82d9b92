/** What the player has chosen: in the settings, in a command's argument, or just by playing. */
import * as v from 'valibot';
import type { Memento } from 'vscode';
import { FIRST_CLICKS } from '../../engine/rules/layout';
import { PRESETS, PRESET_NAMES, checkSize, type BoardSize } from '../../engine/core/boardSize';
import { GameError, unlessRefused } from '../../engine/core/error';
import { LEVELS, SKILLS, type Skill } from '../../engine/protocol/learning';
import { MAX_CELL_SIZE, MIN_CELL_SIZE } from '../../engine/protocol/panelState';

const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const cellSize = v.pipe(
  wholeNumber,
  v.transform((size) => (size === 0 ? 0 : Math.min(Math.max(size, MIN_CELL_SIZE), MAX_CELL_SIZE))),
);

export const NO_GUESS_LEVELS = ['any', ...LEVELS] as const;

const SETTINGS = v.object({
  firstClick: v.fallback(v.picklist(FIRST_CLICKS), 'opening'),
  noGuess: v.fallback(v.boolean(), false),
  noGuessLevel: v.fallback(v.picklist(NO_GUESS_LEVELS), 'any'),
  questionMarks: v.fallback(v.boolean(), true),
  leftClickOnMark: v.fallback(v.picklist(['clear', 'ignore']), 'clear'),
  timeLimit: v.fallback(wholeNumber, 999),
  keysFollowPointer: v.fallback(v.boolean(), false),
  location: v.fallback(v.picklist(['editor', 'beside', 'sideBar']), 'editor'),
  dimFinishedNumbers: v.fallback(v.boolean(), false),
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

const SIZE_ARGUMENT = v.union([
  v.object({ difficulty: v.picklist(PRESET_NAMES) }),
  v.object({ width: v.number(), height: v.number(), mines: v.number() }),
]);

/** Reads the argument of the New Game command. */
export function parseSizeArgument(argument: unknown): BoardSize {
  const parsed = v.safeParse(SIZE_ARGUMENT, argument);
  if (!parsed.success) {
    throw new GameError(
      'bad-argument',
      'A new game takes a "difficulty" of "easy", "medium" or "hard", or else the numbers "width", "height" and "mines". It was given {0}.',
      String(JSON.stringify(argument)).slice(0, 100),
    );
  }
  if ('difficulty' in parsed.output) return PRESETS[parsed.output.difficulty];
  checkSize(parsed.output);
  return parsed.output;
}

/** Reads the argument of the Practise command. */
export function parsePracticeArgument(argument: unknown): { skill?: Skill; sprint?: boolean } {
  const schema = v.object({ skill: v.optional(v.picklist(SKILLS)), sprint: v.optional(v.boolean()) });
  const parsed = v.safeParse(schema, argument ?? {});
  if (parsed.success) return parsed.output;
  throw new GameError(
    'bad-argument',
    'Practice takes "sprint": true, or a "skill", which is one of: {0}. It was given {1}.',
    SKILLS.join(', '),
    String(JSON.stringify(argument)).slice(0, 100),
  );
}

/** Things that happen to a player once. Each one turns off a tip or a prompt. */
type Milestone = 'hasPlayed' | 'wasOfferedLesson' | 'wasToldOfKey' | 'wasAskedName';

/** The small things that are remembered without being settings. Losing one costs no record. */
export class Preferences {
  constructor(private readonly memento: Pick<Memento, 'get' | 'update'>) {}

  get lastSize(): BoardSize {
    return unlessRefused(() => parseSizeArgument(this.memento.get('lastSize'))) ?? PRESETS.easy;
  }

  set lastSize({ width, height, mines }: BoardSize) {
    this.remember('lastSize', { width, height, mines });
  }

  /** Whether the player left the card at the end of a game open. */
  get showsDetails(): boolean {
    return this.memento.get('showsDetails') === true;
  }

  set showsDetails(isOpen: boolean) {
    this.remember('showsDetails', isOpen);
  }

  has(milestone: Milestone): boolean {
    return this.memento.get(milestone) === true;
  }

  set(milestone: Milestone): void {
    this.remember(milestone, true);
  }

  private remember(key: string, value: unknown): void {
    // Every write rewrites all of globalState, and may undo another window's.
    if (JSON.stringify(this.memento.get(key)) !== JSON.stringify(value)) void this.memento.update(key, value);
  }
}
