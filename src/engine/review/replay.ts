import type { Replay } from '../protocol/review';
import { measure } from '../records/metrics';
import { zini } from '../records/zini';
import type { Recording } from '../rules/recording';
import { timelineOf } from './timeline';

export function replayOf(recording: Recording): Replay {
  return {
    timeline: timelineOf(recording),
    metrics: measure(recording),
    zini: zini(recording.layout),
    start: recording.start,
  };
}
