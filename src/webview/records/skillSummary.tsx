import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { PracticeProgress } from '../../engine/protocol/learning';
import type { SkillEvidence, SkillReport } from '../../engine/protocol/skills';
import { TextButton } from '../ui/controls';
import { ask } from '../input/vscodeApi';
import { lessonName, reportText, roughSeconds } from '../explain/skillWords';

interface Props {
  readonly report: SkillReport;
  readonly solved: PracticeProgress['solved'];
}

/** The skill that costs the player most, and how far they have practised it. */
export function SkillSummary({ report, solved }: Props): JSX.Element {
  const weakest = report.weaknesses.at(0)?.skill;
  const practised = (weakest && solved[weakest]) ?? 0;
  const isWeak = ({ skill }: SkillEvidence): boolean =>
    report.weaknesses.some((weak) => weak.skill === skill);
  const used = report.skills.filter(({ needed }) => needed > 0);
  return (
    <section class="skill-summary" data-testid="skills" aria-label={t('What costs you most')}>
      <p>
        {reportText(report)}{' '}
        <TextButton label={t('Practise')} does={() => ask('practise', weakest && { skill: weakest })} />{' '}
        {practised > 0 && <span class="quiet">· {t('{0} solved', practised)}</span>}
      </p>
      <details>
        <summary>{t('The evidence')}</summary>
        <p class="quiet">
          {t(
            'From your latest games ({0}): how often each skill was the way forward, and how it went.',
            report.games,
          )}
        </p>
        <dl>
          {used.map((evidence) => (
            <div key={evidence.skill} data-skill={evidence.skill}>
              <dt class={isWeak(evidence) ? 'bad' : undefined}>
                <strong>{lessonName(evidence.skill)}</strong>
              </dt>
              <dd>{evidenceText(evidence)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}

function evidenceText(evidence: SkillEvidence): string {
  const { skill, needed, time, usualTime, guessed, blundered, asked } = evidence;
  const isTimed = time !== undefined && usualTime !== undefined;
  const parts = [
    t('needed {0}×', needed),
    isTimed && t('{0} (other moves: {1})', roughSeconds(time), roughSeconds(usualTime)),
    guessed > 0 && (skill === 'guess' ? t('guessed poorly {0}×', guessed) : t('guessed {0}×', guessed)),
    blundered > 0 && t('blundered {0}×', blundered),
    asked > 0 && t('asked {0}×', asked),
  ];
  return parts.filter(Boolean).join(' · ');
}
