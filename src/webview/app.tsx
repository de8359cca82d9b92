import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Problem } from '../engine/protocol/panelState';
import { Smiley } from './board/header';
import { ProgressLine } from './ui/controls';
import type { GameInput } from './game/gameInput';
import { GameScreen } from './game/gameScreen';
import { PracticeScreen } from './practice/practiceScreen';
import { ReviewScreen } from './review/reviewScreen';
import { HelpScreen } from './help/help';
import { LeaderboardScreen } from './records/leaderboard';
import { StatisticsScreen } from './records/statistics';
import { useStore } from './store';
import { problemText } from './ui/resultWords';

export function CurrentScreen({ input }: { readonly input: GameInput }): JSX.Element {
  const { screen, game } = useStore('screen', 'game');
  switch (screen.name) {
    case 'game':
      return game ? <GameScreen input={input} game={game} /> : <LoadingScreen />;
    case 'leaderboard':
      return <LeaderboardScreen {...screen} />;
    case 'statistics':
      return <StatisticsScreen {...screen} />;
    case 'help':
      return <HelpScreen {...screen} />;
    case 'review':
      return <ReviewScreen key={screen.replay} replay={screen.replay} />;
    case 'practice':
      return <PracticeScreen />;
    case 'unreadable':
      return <UnreadableScreen problem={screen.problem} />;
    case 'loading':
      return <LoadingScreen />;
  }
}

function LoadingScreen(): JSX.Element {
  return (
    <main class="placeholder" aria-busy="true">
      <h1 class="spoken">{t('Minesweeper')}</h1>
      <ProgressLine />
    </main>
  );
}

function UnreadableScreen({ problem }: { readonly problem: Problem }): JSX.Element {
  return (
    <main class="placeholder">
      <Smiley mood="lost" />
      <h1>{t('This file could not be opened')}</h1>
      <p role="alert">{problemText(problem)}</p>
    </main>
  );
}
