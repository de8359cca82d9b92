/** Learn: its menu, the end of a round, and the way to each exercise. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { SKILLS, type MenuView, type RoundView, type Skill } from '../../engine/protocol/learning';
import { useSpoken } from '../ui/announcer';
import { Icon } from '../art/icon';
import { NoticeLine, ProgressLine, Sign, TextButton } from '../ui/controls';
import { Sheet } from '../ui/sheet';
import { useStore } from '../store';
import { ask } from '../input/vscodeApi';
import { lessonName, outcomeName, roughSeconds, skillIdea } from '../explain/skillWords';
import { ExerciseScreen } from './exerciseScreen';
import { SprintScreen } from './sprintScreen';
import { Illustration } from '../explain/illustration';
import { PICTURES } from '../explain/pictures';

export function PracticeScreen(): JSX.Element {
  const { practice } = useStore('practice');
  if (practice?.name === 'sprint') return <SprintScreen sprint={practice} />;
  if (practice && 'board' in practice) return <ExerciseScreen exercise={practice} />;
  if (practice?.name === 'menu') return <Menu menu={practice} />;
  if (practice?.name === 'round') return <RoundEnd round={practice} />;
  return (
    <Sheet title={t('Practice')}>
      <ProgressLine />
    </Sheet>
  );
}

function Menu({ menu }: { readonly menu: MenuView }): JSX.Element {
  const { lessonsDone, waiting, sprints, bestSprint } = menu;
  const isNew = lessonsDone.length === 0 && waiting === 0;
  return (
    <Sheet title={t('Learn')}>
      <NoticeLine />
      <div class="columns invitations" data-testid="learn">
        <section>
          <h2>
            {lessonName('start')} {lessonsDone.includes('start') && <Done />}
          </h2>
          <TextButton label={t('Start')} does={() => ask('lesson', 'start')} primary={isNew} />
          <p class="quiet">{t('New here? Learn it in two minutes.')}</p>
        </section>
        <section>
          <h2>{t('Practice')}</h2>
          <TextButton label={t('Practise')} does="practise" primary={!isNew} />
          <p class="quiet">
            {waiting === 0
              ? t('Five puzzles, your weakest skill first.')
              : waiting === 1
                ? t('A position that you missed is waiting.')
                : t('{0} positions that you missed are waiting.', waiting)}
          </p>
        </section>
        <section>
          <h2>{t('Sprint')}</h2>
          <TextButton label={t('Sprint')} does={() => ask('practise', { sprint: true })} />
          <p class="quiet">
            {sprints > 0
              ? t('Thirty seconds. Your best score is {0}.', bestSprint)
              : t('Thirty seconds of mixed puzzles.')}
          </p>
        </section>
      </div>
      <ol class="columns skill-cards" aria-label={t('Skills')}>
        {SKILLS.map((skill) => (
          <SkillCard key={skill} skill={skill} menu={menu} />
        ))}
      </ol>
    </Sheet>
  );
}

function SkillCard({ skill, menu }: { readonly skill: Skill; readonly menu: MenuView }): JSX.Element {
  const name = lessonName(skill);
  const solved = menu.solved[skill] ?? 0;
  return (
    <li data-skill={skill}>
      <Illustration picture={PICTURES[skill]} />
      <div>
        <h2>
          {name} {menu.lessonsDone.includes(skill) && <Done />}
        </h2>
        {skill === menu.weakest && <small class="weakest bad">{t('Costs you most')}</small>}
        <p class="quiet">{skillIdea(skill)}</p>
      </div>
      <p class="line">
        <TextButton
          label={t('Lesson')}
          aria-label={t('Lesson: {0}', name)}
          does={() => ask('lesson', skill)}
        />
        <TextButton
          label={t('Practise')}
          aria-label={t('Practise: {0}', name)}
          does={() => ask('practise', { skill })}
        />
        {solved > 0 && <small class="quiet">{t('{0} solved', solved)}</small>}
      </p>
    </li>
  );
}

function Done(): JSX.Element {
  return (
    <Sign class="good" meaning={t('Lesson done')}>
      <Icon name="passed" />
    </Sign>
  );
}

function RoundEnd({ round: { skill, outcomes } }: { readonly round: RoundView }): JSX.Element {
  const isSolved = ({ result }: RoundView['outcomes'][number]): boolean =>
    result === 'first-try' || result === 'solved';
  const time = roughSeconds(outcomes.reduce((sum, { duration }) => sum + duration, 0));
  const headline = outcomes.every(({ result }) => result === 'first-try')
    ? t('A perfect round, in {0}.', time)
    : t('You solved {0} of {1}, in {2}.', outcomes.filter(isSolved).length, outcomes.length, time);
  const hardest = outcomes.find((outcome) => !isSolved(outcome))?.skill;
  const again = (): void => ask('practise', skill && { skill });
  useSpoken(headline);
  return (
    <Sheet title={t('Practice')}>
      <div class="records round-end" data-testid="round">
        <h2>{headline}</h2>
        <table>
          {outcomes.map((outcome, index) => (
            <tr key={index}>
              <th scope="row">{lessonName(outcome.skill)}</th>
              <td class={isSolved(outcome) ? 'good' : 'quiet'}>{outcomeName(outcome.result)}</td>
              <td class="number">{roughSeconds(outcome.duration)}</td>
            </tr>
          ))}
        </table>
        <p class="line">
          <TextButton label={t('Another round')} does={again} data-home primary />
          {hardest && (
            <TextButton label={t('Lesson: {0}', lessonName(hardest))} does={() => ask('lesson', hardest)} />
          )}
          <TextButton label={t('Back to the game')} does="show" />
        </p>
      </div>
    </Sheet>
  );
}
