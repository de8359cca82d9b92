// Reading and reviewing must grow linearly with the moves, and a seek must cost less than a replay.
import { readGameFile } from '../../src/engine/formats/gameFile';
import { writeGameFile } from '../../src/engine/formats/minesweeperFile';
import { replay, type Recording } from '../../src/engine/rules/recording';
import { replayOf } from '../../src/engine/review/replay';
import { reviewGame } from '../../src/engine/review/review';
import { PRESETS } from '../../src/engine/core/boardSize';
import { columnOf, rowOf } from '../../src/engine/core/grid';
import { ReplayBoard, countUpTo } from '../../src/engine/protocol/timeline';
import { timelineOf } from '../../src/engine/review/timeline';
import { avf, evf, rawvf, type Mouse, type Script } from '../engine/formats/builders';
import { luckyGame } from '../engine/review/players';
import { AGAINST, buildOldEngine } from './release';
import { ms, report, timeInTurns } from './report';

const TENFOLD = { width: 80, height: 60, mines: 990 };
const ROUNDS = 9;
/** Linear growth gives 1 and quadratic growth 10. */
const LINEAR = 2;
/** As in the community's files. */
const MOUSE_EVENTS_PER_MOVE = 20;

const hardGames = Array.from({ length: 50 }, (_, seed) => luckyGame(PRESETS.hard, seed));
const longGames = Array.from({ length: 5 }, (_, seed) => luckyGame(TENFOLD, seed));
const movesIn = (games: Recording[]) => games.reduce((sum, { moves }) => sum + moves.length, 0);

function scriptOf({ layout, moves }: Recording): Script {
  const mouse = moves.flatMap(({ at, cell }) => {
    const event = (kind: string): Mouse => [at, kind, columnOf(layout, cell) * 16, rowOf(layout, cell) * 16];
    return [
      event('lc'),
      event('lr'),
      ...Array.from({ length: MOUSE_EVENTS_PER_MOVE - 2 }, () => event('mv')),
    ];
  });
  return { layout, mouse, name: [] };
}

/** `prepare` gives the job to time for one game. */
async function reportGrowth(name: string, prepare: (game: Recording) => () => unknown) {
  const jobs = [hardGames, longGames].map((games) => games.map(prepare));
  const [hard, long] = await timeInTurns(ROUNDS, ...jobs.map((list) => () => list.forEach((job) => job())));
  report({
    name: `${name}: cost per move, tenfold game to Hard`,
    value: long / movesIn(longGames) / (hard / movesIn(hardGames)),
    unit: '×',
    atMost: LINEAR,
    detail: `${ms(long / longGames.length)} and ${ms(hard / hardGames.length)} a game`,
  });
}

const reading = (bytes: Uint8Array) => () => readGameFile(bytes, 'game');
await reportGrowth('Reading .minesweeper', (game) => reading(writeGameFile(game)));
await reportGrowth('Reading AVF', (game) => reading(avf(scriptOf(game))));
await reportGrowth('Reading EVF', (game) => reading(evf(scriptOf(game), 4)));
await reportGrowth('Reading RAWVF', (game) => reading(rawvf(scriptOf(game))));
await reportGrowth('Making the timeline', (game) => () => timelineOf(game));
await reportGrowth('Reviewing', (game) => () => reviewGame(game));

const old = await import(
  buildOldEngine('review/review', 'review/timeline', 'records/metrics', 'records/zini')
);
const reviews = {
  'The verdicts on a Hard game': [reviewGame, old.reviewGame],
  'A whole review of a Hard game': [
    (game: Recording) => [replayOf(game), reviewGame(game)],
    (game: Recording) => [
      old.timelineOf(game),
      old.measure(game),
      old.zini(game.layout),
      old.reviewGame(game),
    ],
  ],
};
for (const [name, jobs] of Object.entries(reviews)) {
  const times = await timeInTurns(ROUNDS, ...jobs.map((job) => () => hardGames.forEach((game) => job(game))));
  const detail = `${times.map((time) => ms(time / hardGames.length)).join(' and ')} a game`;
  report({ name: `${name}, against ${AGAINST}`, value: times[0] / times[1], unit: '×', atMost: 1.5, detail });
}

const timeline = timelineOf(longGames[0]);
const times = timeline.moves.map(({ at }) => at);
const [seeks, replays] = await timeInTurns(
  ROUNDS,
  () => hardGames.forEach(() => new ReplayBoard(timeline).seek(countUpTo(times, timeline.duration))),
  () => hardGames.forEach(replay),
);
report({
  name: 'A seek to the end of a tenfold game, to playing a Hard game',
  value: seeks / replays,
  unit: '×',
  atMost: 1,
  detail: `${ms(seeks / hardGames.length)} and ${ms(replays / hardGames.length)}`,
});

const largest = luckyGame({ width: 200, height: 200, mines: 8000 }, 1);
const [reviewing] = await timeInTurns(1, () => reviewGame(largest));
report({
  name: 'Reviewing a won 200×200 game',
  value: reviewing,
  unit: ' ms',
  detail: `${largest.moves.length} moves, ${reviewGame(largest).complete ? 'all' : 'not all'} judged`,
});
