import type { Outcome } from '../rules/game';
import { gameAfter, isOutOfTime, type Recording } from '../rules/recording';
import { isOver, type Face } from '../core/face';
import type { Timeline } from '../protocol/timeline';

export function timelineOf(recording: Recording): Timeline {
  const { moves, duration, rules } = recording;
  const game = gameAfter(recording, 0);
  const changedCells: number[] = [];
  const changedFaces: Face[] = [];
  const changeCounts = [0];
  const counters = [game.counter];
  const note = ({ changed }: Outcome, movesMade: number): void => {
    for (const cell of changed) {
      changedCells.push(cell);
      changedFaces.push(game.faces[cell]);
    }
    changeCounts[movesMade] = changedCells.length;
    counters[movesMade] = game.counter;
  };

  let endsAfter = 0;
  moves.forEach((move, index) => {
    if (!isOver(game.status)) endsAfter = index + 1;
    note(game.play(move), index + 1);
  });
  if (isOutOfTime(rules, duration)) note(game.timeOut(), moves.length);
  const { size, status: result } = game;
  return { size, duration, result, moves, changedCells, changedFaces, changeCounts, counters, endsAfter };
}
