import type { Replay } from '../protocol/review';
import { measure } from '../records/metrics';
import { zini } from '../records/zini';
import type { Recording } from '../rules/recording';
import { paceOf } from './pace';
import { timelineOf } from './timeline';
import { divideTime } from './timeSpent';

/** `best` is the player's fastest win on a board of this size, whose pace is shown beside the game's. */
export function replayOf(recording: Recording, best?: Recording): Replay {
  return {
    timeline: timelineOf(recording),
    metrics: measure(recording),
    zini: zini(recording.layout),
    start: recording.start,
    time: divideTime(recording),
    pace: paceOf(recording),
    bestPace: best && paceOf(best),
  };
}
