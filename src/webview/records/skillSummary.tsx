import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { SkillEvidence } from '../../engine/protocol/skills';
import { useStore } from '../store';
import { ask } from '../input/vscodeApi';
import { lessonName, reportText, roughSeconds } from '../explain/skillWords';

/** What costs the player most, for Statistics. */
export function SkillSummary(): JSX.Element | null {
  const { skills: report } = useStore('skills');
  if (!report || report.games === 0) return null;
  const weakest = report.weaknesses.at(0)?.skill;
  return (
    <section class="skill-summary" data-testid="skills" aria-label={t('What costs you most')}>
      <p>
        {reportText(report)}{' '}
        <button class="link" onClick={() => ask('practise', weakest && { skill: weakest })}>
          {t('Practise')}
        </button>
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
          {report.skills
            .filter(({ needed }) => needed > 0)
            .map((evidence) => (
              <div key={evidence.skill} data-skill={evidence.skill}>
                <dt
                  class={report.weaknesses.some(({ skill }) => skill === evidence.skill) ? 'bad' : undefined}
                >
                  {lessonName(evidence.skill)}
                </dt>
                {evidenceParts(evidence).map((part, index) => (
                  <dd key={index}>{part}</dd>
                ))}
              </div>
            ))}
        </dl>
      </details>
    </section>
  );
}

function evidenceParts({
  skill,
  needed,
  time,
  usualTime,
  guessed,
  blundered,
  asked,
}: SkillEvidence): string[] {
  const misses = [
    guessed > 0 && (skill === 'guess' ? t('guessed poorly {0}×', guessed) : t('guessed {0}×', guessed)),
    blundered > 0 && t('blundered {0}×', blundered),
    asked > 0 && t('asked {0}×', asked),
  ].filter((part) => part !== false);
  return [
    t('needed {0}×', needed),
    time === undefined || usualTime === undefined
      ? ''
      : t('{0} (other moves: {1})', roughSeconds(time), roughSeconds(usualTime)),
    misses.length === 0 ? '' : misses.reduce((text, part) => t('{0}, {1}', text, part)),
  ];
}
