import { useEffect, useMemo, useState } from 'preact/hooks';
import { countUpTo, type Timeline } from '../../engine/protocol/timeline';

/** Several moves can share a millisecond, so a place in a replay needs both. */
interface Place {
  readonly at: number;
  readonly movesMade: number;
}

export interface Playback extends Place {
  readonly isPlaying: boolean;
  readonly speed: number;
  toggle(): void;
  setSpeed(speed: number): void;
  seek(at: number): void;
  /** Goes to the position after that many moves. */
  stepTo(movesMade: number): void;
  /** Goes to the position just as a move is about to be made. */
  stopBefore(move: number): void;
}

/** Opens after `opensAt` moves, or else at the end, which is the picture that the player remembers. */
export function usePlayback(timeline: Timeline, opensAt = Infinity): Playback {
  const { duration, moves } = timeline;
  const end = { at: duration, movesMade: moves.length };
  const placeAfter = (made: number): Place =>
    made >= moves.length ? end : { at: made > 0 ? moves[made - 1].at : 0, movesMade: Math.max(made, 0) };
  const [place, setPlace] = useState(placeAfter(opensAt));
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const times = useMemo(() => moves.map(({ at }) => at), [moves]);
  const placeAt = (at: number): Place => ({ at, movesMade: countUpTo(times, at) });
  const stopAt = (next: Place): void => {
    setPlaying(false);
    setPlace(next);
  };

  useEffect(() => {
    if (!isPlaying) return undefined;
    let { at } = place;
    let before = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const now = performance.now();
      // No frames come while the tab is hidden, and the replay should not run on without them.
      at += Math.min(now - before, 250) * speed;
      before = now;
      if (at >= duration) return stopAt(end);
      setPlace(placeAt(at));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed]);

  return {
    ...place,
    isPlaying,
    speed,
    setSpeed,
    toggle: () => {
      if (!isPlaying && place.at >= duration) setPlace({ at: 0, movesMade: 0 });
      setPlaying(!isPlaying);
    },
    seek: (at) => stopAt(at <= 0 ? { at: 0, movesMade: 0 } : placeAt(at)),
    stepTo: (made) => stopAt(placeAfter(made)),
    stopBefore: (move) => stopAt({ at: moves[move].at, movesMade: move }),
  };
}
