import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { PanelState, Problem } from '../../engine/shared/panelState';
import { Smiley } from '../art/smiley';
import { Progress } from '../controls';
import { problemText } from '../words/results';

export function LoadingScreen({ work }: Pick<PanelState, 'work'>): JSX.Element {
  return (
    <main class="placeholder" aria-busy="true">
      <h1 class="spoken">{t('Minesweeper')}</h1>
      {work && <Progress work={work} />}
    </main>
  );
}

export function UnreadableScreen({ problem }: { readonly problem: Problem }): JSX.Element {
  return (
    <main class="placeholder">
      <Smiley mood="loser" />
      <h1>{t('This file could not be opened')}</h1>
      <p role="alert">{problemText(problem)}</p>
    </main>
  );
}
