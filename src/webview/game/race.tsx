/** A race beside the board: the time to beat, and a bar for each player. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { isOver } from '../../engine/core/face';
import { finalShare, shareAt, type Race, type RaceResult, type Rival } from '../../engine/protocol/race';
import { wantsMotion } from '../board/theme';
import { useStore } from '../store';
import { useSpoken } from '../ui/announcer';
import { goalText, remarksOn, resultText, rivalName, verdictText } from './raceWords';

/** The bars are pictures and not progress bars, which some screen readers would report unasked. */
export function RaceBars(): JSX.Element | null {
  const { race, status } = useStore('race', 'status');
  const earlier = race && !isOver(status) && race.own;
  const verdict = earlier && verdictText(race.rival, earlier);
  const isDecided = isOver(status) || (earlier && race.rival.against !== undefined);
  const goal = race && !isDecided && goalText(race.rival);
  useSpoken(verdict);
  useSpoken(goal);
  if (!race) return null;
  const { rival, own } = race;
  const [rivalShare, ownShare] = sharesOf(race);
  return (
    <section class="race" data-testid="rival" aria-label={t('Race')}>
      {verdict && <h2>{verdict}</h2>}
      {goal && <strong class="goal">{goal}</strong>}
      <div class="lanes" aria-hidden={!own}>
        <Lane name={rivalName(rival)} result={own && rival} remarks={remarksOn(rival)}>
          {rivalShare === undefined ? <RunningBar rival={rival} /> : <Bar share={rivalShare} />}
        </Lane>
        <Lane name={t('You')} result={own} remarks={own && remarksOn(own)}>
          <Bar share={ownShare} kind="own" />
        </Lane>
      </div>
    </section>
  );
}

/** Two wins are drawn as they stood when the first one finished. While the race runs, the rival's share is moving. */
function sharesOf({ rival, own, solved }: Race): [number | undefined, number] {
  if (!own) return [undefined, solved];
  const bothWon = finalShare(own) === 1 && finalShare(rival) === 1;
  const moment = bothWon ? Math.min(own.duration, rival.duration) : Infinity;
  return [shareAt(rival, moment), shareAt(own, moment)];
}

interface LaneProps {
  readonly name: string;
  readonly result: RaceResult | undefined;
  readonly remarks: string | undefined;
  readonly children: JSX.Element;
}

function Lane({ name, result, remarks, children }: LaneProps): JSX.Element {
  return (
    <>
      <bdi>{name}</bdi>
      <span class="track">{children}</span>
      <span class="figure">{result && resultText(result)}</span>
      {remarks && <small>{remarks}</small>}
    </>
  );
}

function Bar({ share, kind }: { readonly share: number; readonly kind?: 'own' | 'gliding' }): JSX.Element {
  return <span class="bar" data-kind={kind} style={{ scale: `${share} 1` }} />;
}

/** While the clock runs, the bar glides to where the rival will be at its next tick. */
function RunningBar({ rival }: { readonly rival: Rival }): JSX.Element {
  const { seconds, status, pause } = useStore('seconds', 'status', 'pause');
  if (status !== 'playing' || pause || !wantsMotion()) return <Bar share={shareAt(rival, seconds * 1000)} />;
  return <Bar share={shareAt(rival, (seconds + 1) * 1000)} kind="gliding" />;
}
