/** Divides a game's time into thinking, wasted clicks, unused flags and playing. */
import { GameError } from '../core/error';
import { FLAG, isOpen, isOver } from '../core/face';
import { neighbours } from '../core/grid';
import { median } from '../core/median';
import { readGameFile } from '../formats/gameFile';
import { Ladder } from '../learning/ladder';
import { SKILLS, type Skill } from '../protocol/learning';
import { TIME_PARTS, type TimeMoment, type TimePart, type TimeSplit } from '../protocol/timeSpent';
import { isChordPress } from '../records/metrics';
import { gameAfter, type Recording } from '../rules/recording';
import type { Effort } from '../solver/budget';
import { withWorkspace } from '../solver/workspace';

/** Enough to name the skills of any preset's game. On a huge board, the later thinking gets no skill. */
const EFFORT: Effort = { steps: 2_000_000 };

/** Where a replay's time went, in seconds. Throws as `readGameFile` does, and `no-replay` for a board file. */
export function timeSpent(bytes: Uint8Array, fileName: string): Record<TimePart, number> {
  const { recording } = readGameFile(bytes, fileName);
  if (!recording) throw new GameError('no-replay', 'The file is a board, not a replay: it has no moves.');
  const { times } = divideTime(recording).split;
  return tabulate(TIME_PARTS, (part) => times[part] / 1000);
}

/** The moments are in the order of the moves. */
export function divideTime(recording: Recording): { moments: TimeMoment[]; split: TimeSplit } {
  const clicks = classifyClicks(recording);
  // The first click has no click before it, so it says nothing of the usual one.
  const twiceTheUsual = clicks.length > 1 ? 2 * median(clicks.slice(1).map(({ time }) => time)) : Infinity;
  const slow = clicks.filter(({ time }) => time > twiceTheUsual);
  const skills = waysForward(recording, slow);
  const moments = clicks.flatMap((click): TimeMoment[] =>
    click.time <= twiceTheUsual
      ? [click]
      : [
          { ...click, kind: 'thinking', time: click.time - twiceTheUsual, skill: skills.get(click.move) },
          { ...click, time: twiceTheUsual },
        ],
  );

  const ofKind = tabulate(TIME_PARTS, (part) => moments.filter(({ kind }) => kind === part));
  const total = (some: readonly TimeMoment[]): number => some.reduce((sum, { time }) => sum + time, 0);
  const lastClick = clicks.at(-1);
  const afterLastClick = recording.duration - (lastClick ? recording.moves[lastClick.move].at : 0);
  const split = {
    times: tabulate(TIME_PARTS, (part) => total(ofKind[part]) + (part === 'thinking' ? afterLastClick : 0)),
    counts: tabulate(TIME_PARTS, (part) => ofKind[part].length),
    bySkill: tabulate(SKILLS, (skill) => total(ofKind.thinking.filter((moment) => moment.skill === skill))),
  };
  return { moments, split };
}

export function addSplits(splits: readonly TimeSplit[]): TimeSplit {
  const sum = (valueOf: (split: TimeSplit) => number): number =>
    splits.reduce((total, split) => total + valueOf(split), 0);
  return {
    times: tabulate(TIME_PARTS, (part) => sum(({ times }) => times[part])),
    counts: tabulate(TIME_PARTS, (part) => sum(({ counts }) => counts[part])),
    bySkill: tabulate(SKILLS, (skill) => sum(({ bySkill }) => bySkill[skill])),
  };
}

/** Gives each click its part, and all the time since the click before. */
function classifyClicks(recording: Recording): TimeMoment[] {
  const { moves } = recording;
  const game = gameAfter(recording, 0);
  const { faces } = game;
  const clicks: { kind: TimePart; move: number; cell: number; time: number }[] = [];
  /** By cell, the click that placed the flag now on it. What happens to the flag later decides its part. */
  const flagClicks = new Map<number, (typeof clicks)[number]>();
  const reclassify = (cell: number, kind: TimePart): void => {
    const click = flagClicks.get(cell);
    if (click) click.kind = kind;
  };

  for (let index = 0, since = 0; index < moves.length && !isOver(game.status); index++) {
    const move = moves[index];
    if (isChordPress(game, move, moves.at(index + 1))) continue;
    const { cell, at } = move;
    const before = faces[cell];
    const opens = game.targetsOf(move).length > 0;
    game.play(move);
    const flags = before !== FLAG && faces[cell] === FLAG;
    const kind: TimePart = opens ? 'playing' : flags ? 'unusedFlags' : 'wastedClicks';
    const click = { kind, move: index, cell, time: at - since };
    clicks.push(click);
    since = at;

    if (flags) flagClicks.set(cell, click);
    else if (before === FLAG && faces[cell] !== FLAG) {
      reclassify(cell, 'wastedClicks');
      flagClicks.delete(cell);
    } else if (opens && isOpen(before))
      for (const other of neighbours(game.size, cell)) reclassify(other, 'playing');
  }
  return clicks;
}

/** By move, the skill that was the way forward just before each of some clicks. */
function waysForward(recording: Recording, clicks: readonly TimeMoment[]): Map<number, Skill | undefined> {
  const game = gameAfter(recording, 0);
  const position = { ...game.size, faces: game.faces };
  const skills = new Map<number, Skill | undefined>();
  withWorkspace(EFFORT, (work) => {
    const ladder = new Ladder(work);
    let played = 0;
    for (const { move, cell } of clicks) {
      while (played < move) game.play(recording.moves[played++]);
      if (game.start === undefined) continue;
      if (work.budget.left < game.faces.length) break;
      work.budget.spend(game.faces.length);
      const rightFlags = recording.layout.minesAt.filter((mine) => game.faces[mine] === FLAG);
      const way = work.budget.attempt(0.25, () => ladder.load(position, rightFlags).wayForward(cell));
      skills.set(move, way?.skill);
    }
  });
  return skills;
}

function tabulate<Key extends string, T>(keys: readonly Key[], valueOf: (key: Key) => T): Record<Key, T> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, T>;
}
