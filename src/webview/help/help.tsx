import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Screen } from '../../engine/protocol/panelState';
import { Illustration } from '../explain/illustration';
import { PICTURES } from '../explain/pictures';
import { BINDINGS } from '../input/keys';
import { ask } from '../input/vscodeApi';
import { TextButton } from '../ui/controls';
import { Sheet } from '../ui/sheet';

export function HelpScreen({ version, topic }: Extract<Screen, { name: 'help' }>): JSX.Element {
  useLayoutEffect(() => {
    const heading = document.getElementById('keys');
    if (topic !== 'keys' || !heading) return;
    // `scrollIntoView` would also scroll VS Code around the page.
    const page = heading.closest('.page');
    page?.scrollBy(0, heading.getBoundingClientRect().top - page.getBoundingClientRect().top);
    if (document.hasFocus()) heading.focus({ preventScroll: true });
  }, [topic]);
  return (
    <Sheet title={t('How to Play')}>
      <h2>{t('Open every cell that has no mine. Open a mine, and the game is lost.')}</h2>
      <p class="line">
        <TextButton label={t('Learn it in two minutes')} does={() => ask('lesson', 'start')} primary />
        <TextButton label={t('All lessons')} does="learn" />
      </p>
      <div class="columns topics">
        <Topic picture="numbers" title={t('Numbers')}>
          {t('Click a cell to open it. Its number counts the mines in the eight cells around it.')}
        </Topic>
        <Topic picture="marks" title={t('Marks')}>
          {t(
            'Right-click, Ctrl+click or long-press to plant a flag. Again for a question mark, and again to clear it.',
          )}
        </Topic>
        <Topic picture="chord" title={t('Chords')}>
          {t(
            'Once a number has all its flags, click it to open the rest around it. Both buttons or the middle one do the same.',
          )}
        </Topic>
      </div>
      <h2>{t('The first patterns')}</h2>
      <div class="columns topics">
        <Topic picture="one-one" title="1-1">
          {t("At an edge, the first 1's mine also serves the second, so the third cell is safe.")}
        </Topic>
        <Topic picture="one-two" title="1-2">
          {t(
            "Only one of the 2's mines fits beside the 1. The other is past the 2, and the cell past the 1 is safe.",
          )}
        </Topic>
        <Topic picture="one-two-one" title="1-2-1">
          {t('A 1-2 from both sides: the mines face the 1s, and the cell that faces the 2 is safe.')}
        </Topic>
      </div>
      <h2>{t('Getting better')}</h2>
      <p>
        {t(
          'A hint first shows where to look, then gives the cell and the reason. The odds show the exact chance of a mine in each cell. Either makes the game unranked.',
        )}
      </p>
      <p>
        {t(
          '3BV is the fewest clicks that clear a board without flags or chords. 3BV/s is your speed, and efficiency is 3BV over your clicks.',
        )}
      </p>
      <h2 id="keys" tabIndex={-1}>
        {t('Keys')}
      </h2>
      <Keys />
      <p class="quiet">{t('All but moving, opening and marking can be changed in Keyboard Shortcuts.')}</p>
      <p class="quiet">
        {t(
          'Version {0}. MIT licence. The rules follow xiao-qi-w/MineSweeper. Built with Preact, Valibot, pure-rand, crc-32 and @vscode/l10n.',
          version,
        )}
      </p>
    </Sheet>
  );
}

interface TopicProps {
  readonly picture: keyof typeof PICTURES;
  readonly title: string;
  readonly children: string;
}

function Topic({ picture, title, children }: TopicProps): JSX.Element {
  return (
    <div class="topic">
      <Illustration picture={PICTURES[picture]} />
      <div>
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
    </div>
  );
}

function Keys(): JSX.Element {
  const keys = [
    [t('Move'), '←', '↑', '↓', '→', 'h', 'j', 'k', 'l'],
    [t('Move far'), 'Home', 'End', 'PgUp', 'PgDn'],
    [t('Next or previous cell beside a number'), ']', '['],
    [t('Open, or chord on a number'), 'Enter'],
    [t('Mark, or chord on a number'), t('Space'), 'f'],
    [t('Previous or next step of a hint'), '<', '>'],
    [t('To the game and back, from anywhere'), 'Shift+F2'],
    ...BINDINGS.map(({ label, keys }) => [label(), ...keys]),
  ];
  return (
    <dl class="keys">
      {keys.map(([action, ...names]) => (
        <div key={action}>
          <dt>{action}</dt>
          <dd>
            {names.map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
