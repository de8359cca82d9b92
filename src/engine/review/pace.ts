import { isOpen } from '../core/face';
import type { Pace } from '../protocol/timeline';
import { unitsOf } from '../records/metrics';
import { gameAfter, type Recording } from '../rules/recording';

export function paceOf(recording: Recording): Pace {
  const { count, unitOf } = unitsOf(recording.layout);
  // A flag can stop a flood, so an opening is solved only when its last blank is open.
  const coveredIn = new Int32Array(count + 1);
  for (const unit of unitOf) coveredIn[unit]++;

  const game = gameAfter(recording, 0);
  const solvedAt: number[] = [];
  for (const move of recording.moves)
    for (const cell of game.play(move).changed)
      if (unitOf[cell] > 0 && isOpen(game.faces[cell]) && --coveredIn[unitOf[cell]] === 0)
        solvedAt.push(move.at);
  return { threeBV: count, solvedAt };
}
