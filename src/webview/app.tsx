import type { JSX } from 'preact';
import type { PanelState } from '../engine/shared/panelState';
import { Sprites } from './art/sprites';
import { GameScreen } from './game/gameScreen';
import type { LiveGame } from './game/liveGame';
import { ReviewScreen } from './review/reviewScreen';
import { HelpScreen } from './screens/help';
import { LeaderboardScreen } from './screens/leaderboard';
import { LoadingScreen, UnreadableScreen } from './screens/placeholders';
import { StatisticsScreen } from './screens/statistics';

interface Props {
  readonly state: PanelState;
  readonly game: LiveGame | undefined;
}

export function App(props: Props): JSX.Element {
  return (
    <>
      <Sprites />
      <CurrentScreen {...props} />
    </>
  );
}

function CurrentScreen({ state, game }: Props): JSX.Element {
  const { screen } = state;
  switch (screen.name) {
    case 'game':
      return game ? <GameScreen state={state} game={game} /> : <LoadingScreen work={null} />;
    case 'leaderboard':
      return <LeaderboardScreen {...screen} noGuess={state.look.noGuess} />;
    case 'statistics':
      return <StatisticsScreen {...screen} />;
    case 'help':
      return <HelpScreen {...screen} />;
    case 'review':
      return <ReviewScreen key={screen.replay} state={state} replay={screen.replay} />;
    case 'unreadable':
      return <UnreadableScreen problem={screen.problem} />;
    case 'loading':
      return <LoadingScreen work={state.work} />;
  }
}
