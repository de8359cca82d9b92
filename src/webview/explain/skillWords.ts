/** What Learn says: the skills, the lessons, and what recent games show. */
import { t } from '@vscode/l10n';
import { SKILLS, type LessonId, type PuzzleOutcome, type Skill } from '../../engine/protocol/learning';
import type { SkillReport, Weakness } from '../../engine/protocol/skills';

/** The topic is the skill as a noun inside a sentence. */
function wordsFor(skill: Skill): readonly [name: string, topic: string, idea: string] {
  const words = {
    'all-mines': [t('All mines'), t('“All mines” moves'), t('A number needs every covered cell beside it.')],
    'all-safe': [t('All safe'), t('“All safe” moves'), t('A number has its mines, so the rest are safe.')],
    'one-one': [t('The 1-1'), t('1-1 patterns'), t('One mine serves two numbers.')],
    'one-two': [t('The 1-2'), t('1-2 patterns'), t("The shared cells can't hold both mines.")],
    reduction: [t('Reduction'), t('reductions'), t('Take the flags off a number, and look again.')],
    group: [t('Groups'), t('groups of numbers'), t('Read three or more numbers together.')],
    count: [t('Counting'), t('mine counts'), t('The number of mines left decides.')],
    guess: [t('Guessing'), t('guesses'), t('When nothing is certain, take the least risk.')],
  } as const;
  return words[skill];
}

export const lessonName = (id: LessonId): string => (id === 'start' ? t('First steps') : wordsFor(id)[0]);
export const skillTopic = (skill: Skill): string => wordsFor(skill)[1];
export const skillIdea = (skill: Skill): string => wordsFor(skill)[2];

/** What to know, if anything, and what to do. `{0}` is the circled number, `{1}` the boxed one, and `{2}` the start marker. */
type TaskWords = readonly [idea: string, todo: string];

/** One entry for each task of the lesson's boards, in their order. */
export function lessonWords(lesson: LessonId): readonly TaskWords[] {
  const rest = t('Now open the other safe cells.');
  const clear = t('Open every safe cell.');
  const lessons: Record<LessonId, readonly TaskWords[]> = {
    start: [
      [
        t('A few of these cells hide mines. You win by opening all the others.'),
        t('Open the marked cell {2}: click it, or press Enter.'),
      ],
      [
        t(
          'A number counts the mines in the eight cells around it. This {0} touches only one covered cell, so that is its mine.',
        ),
        t('Flag the striped cell: right-click it, or move there with the arrow keys and press F.'),
      ],
      [
        t("That's a mine found. This {0} touches your flag too, so it can't touch another mine."),
        t('Open the striped cell. It is safe.'),
      ],
      [
        t(
          'The new {0} already has its flag, so all its other cells are safe. You can open them at once: that is a chord.',
        ),
        t('Click the number itself, or press Enter on it.'),
      ],
      [
        t(
          "That's all there is to it. Flags are only reminders: you may leave them out, or remove one as you placed it.",
        ),
        rest,
      ],
    ],
    'all-mines': [
      [t('This {0} touches just two covered cells, so both are mines.'), t('Flag both striped cells.')],
      [t('Good. Each mine that you find helps the numbers beside it.'), rest],
      [t('Your turn. Start with a number that has no covered cell to spare.'), clear],
    ],
    'all-safe': [
      [t('This {0} already touches two flags, so it can touch no other mine.'), t('Open the striped cell.')],
      [t('Good. Look for another number that has all its mines.'), rest],
      [t('Your turn. Start with the numbers beside the flag.'), clear],
    ],
    'one-one': [
      [
        t('The mine of {0} is in one of two cells. {1} touches both, so that is its mine too.'),
        t('Open the one cell that only {1} touches.'),
      ],
      [t('That is the 1-1. Look for it wherever a row of numbers meets an edge.'), rest],
      [t('Your turn. Look along the edge.'), clear],
    ],
    'one-two': [
      [
        t('{1} needs two mines, but {0} allows only one in the two cells that they share.'),
        t('Flag the one cell that only {1} touches.'),
      ],
      [t('That is the 1-2. It works from the other side too, which makes a 1-2-1.'), rest],
      [t('Your turn. A 1-2-2-1 is the same idea twice.'), clear],
    ],
    reduction: [
      [
        t('{1} has two flags, so it needs just one more mine. Read it as a 1, and it makes a 1-1 with {0}.'),
        t('Open the one cell that only {1} touches.'),
      ],
      [t('Good. Big numbers often hide small patterns.'), rest],
      [t('Your turn. Take the flags off each number first.'), clear],
    ],
    group: [
      [
        t(
          "Each {0} has its mine in cells that {1} touches too. Those are two different mines, so that's all it needs.",
        ),
        t('Open the one cell that only {1} touches.'),
      ],
      [t('Good. No two of those numbers could have told you that.'), rest],
      [t('Your turn. Which numbers use up the mines of another?'), clear],
    ],
    count: [
      [
        t('Only one mine is left, and this {0} needs it in one of the two striped cells.'),
        t('Open the covered cell that has no stripes.'),
      ],
      [t('Good. Near the end of a game, always look at the mines left.'), rest],
      [t('Your turn. Where must the last mines be?'), clear],
    ],
    guess: [
      [
        t('Nothing is certain here. {0} has one mine in eight cells, and {1} has four.'),
        t('Open a cell with the lower risk.'),
      ],
      [
        t('Your turn. A cell far from every number can be the safest.'),
        t('Open a cell with the lower risk.'),
      ],
    ],
  };
  return lessons[lesson];
}

export function outcomeName(result: PuzzleOutcome['result']): string {
  return {
    'first-try': t('First try'),
    solved: t('Solved'),
    shown: t('Solution seen'),
    skipped: t('Skipped'),
  }[result];
}

/** To a tenth under ten seconds, where that still matters. */
export function roughSeconds(milliseconds: number): string {
  return t('{0} s', Number((milliseconds / 1000).toFixed(milliseconds < 10_000 ? 1 : 0)));
}

/** A sentence or two on what costs the player most. */
export function reportText(report: SkillReport): string {
  const weakness = report.weaknesses.at(0);
  const skills = weakness
    ? weaknessText(report, weakness)
    : report.hasEnoughEvidence
      ? t('No skill stands out as a weak one.')
      : t('There is too little evidence yet to say which skill costs you most. Play a few more games.');
  return report.losses === 0 ? skills : t('{0} {1}', lossesText(report), skills);
}

function lossesText({ losses, avoidableLosses }: SkillReport): string {
  if (losses === 1)
    return avoidableLosses === 1 ? t('Your last loss was avoidable.') : t('Your last loss was bad luck.');
  if (avoidableLosses === losses) return t('Your last {0} losses were avoidable.', losses);
  if (avoidableLosses === 0) return t('Your last {0} losses were bad luck.', losses);
  return avoidableLosses === 1
    ? t('One of your last {0} losses was avoidable.', losses)
    : t('{0} of your last {1} losses were avoidable.', avoidableLosses, losses);
}

function weaknessText({ skills }: SkillReport, { skill, kind }: Weakness): string {
  const { needed, time = 0, usualTime = 0, guessed, blundered, asked } = skills[SKILLS.indexOf(skill)];
  const subject = skillTopic(skill).replace(/^./, (letter) => letter.toUpperCase());
  if (kind === 'missed')
    return t('{0} tripped you up {1} times out of {2}.', subject, guessed + blundered + asked, needed);
  const extra = time - usualTime;
  const rounded = extra < 2000 ? extra : Math.round(extra / 1000) * 1000;
  return t('{0} cost you about {1} each.', subject, roughSeconds(rounded));
}
