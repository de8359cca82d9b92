/** A race beside the board: the time to beat, and a bar for each player. */
import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isOver } from '../../engine/core/face';
import { finalShare, shareAt, type Race, type RaceResult, type Rival } from '../../engine/protocol/race';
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
      {goal && <p class="goal">{goal}</p>}
      <div class="lanes" aria-hidden={!own}>
        <Lane name={rivalName(rival)} result={own && rival} remarks={remarksOn(rival)}>
          {rivalShare === undefined ? <RunningBar rival={rival} /> : <Bar share={rivalShare} />}
        </Lane>
        <Lane name={t('You')} result={own} remarks={own && remarksOn(own)}>
          <Bar share={ownShare} isOwn />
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

function Bar({ share, isOwn }: { readonly share: number; readonly isOwn?: boolean }): JSX.Element {
  return <span class={isOwn ? 'bar own' : 'bar'} style={{ scale: `${share} 1` }} />;
}

/** The browser moves it between the clock's ticks, so it is smooth and costs the game no work. */
function RunningBar({ rival }: { readonly rival: Rival }): JSX.Element {
  const { game, seconds, status, pause } = useStore('game', 'seconds', 'status', 'pause');
  const bar = useRef<HTMLSpanElement>(null);
  const motion = useRef<Animation | undefined>(undefined);
  useLayoutEffect(() => {
    const frames = [0, ...rival.pace].map((share) => ({ scale: `${share} 1` }));
    const animation = bar.current?.animate(frames, { duration: Math.max(rival.duration, 1), fill: 'both' });
    motion.current = animation;
    return () => animation?.cancel();
  }, [game?.id, rival.duration]);
  useLayoutEffect(() => {
    const animation = motion.current;
    if (!animation) return;
    const now = Number(animation.currentTime);
    const isSmooth = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    // To play an animation that has ended would rewind it.
    if (status === 'playing' && !pause && isSmooth && seconds * 1000 < rival.duration) animation.play();
    else animation.pause();
    animation.currentTime = Math.floor(now / 1000) === seconds ? now : seconds * 1000;
  }, [game?.id, rival.duration, seconds, status, pause]);
  return <span class="bar" ref={bar} />;
}
