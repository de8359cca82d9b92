// Peak memory on 200×200. Each job has a process of its own, and the figure includes Node itself.
import { execFileSync } from 'node:child_process';
import { generateNoGuess, hint } from '../../src/engine';
import { drawLayout } from '../../src/engine/rules/layout';
import { COVERED } from '../../src/engine/core/face';
import { odds } from '../../src/engine/solver/probability';
import { centreOf, gameOn, openSafeCells, scattered } from '../engine/solver/games';
import { cpuTime } from './cpu';
import { ms, report } from './report';

const sizeWith = (mines: number) => ({ width: 200, height: 200, mines });

const JOBS: Record<string, () => unknown> = {
  'nothing, for comparison': () => undefined,
  'odds and hints through a game': () => {
    const size = sizeWith(8000);
    const layout = drawLayout(size, centreOf(size), 'opening', 1);
    const mines = new Set(layout.minesAt);
    const { game, position } = gameOn(layout);
    game.play({ kind: 'open', cell: centreOf(size) });
    for (let round = 0; game.status === 'playing'; round++) {
      if (round % 20 === 0) hint(position);
      if (openSafeCells(game, position)) continue;
      const luckyGuess = game.faces.findIndex((face, cell) => face === COVERED && !mines.has(cell));
      game.play({ kind: 'open', cell: luckyGuess });
    }
  },
  'odds of thousands of regions': () => odds(scattered(sizeWith(12_000), 6, 1).position),
  'odds of a hopeless tangle': () => odds(scattered(sizeWith(14_000), 30, 1).position),
  'a hint in a hopeless tangle': () => hint(scattered(sizeWith(14_000), 30, 1).position),
  'a no-guess board': () => generateNoGuess(sizeWith(8000), 0, 1),
};

const chosen = process.argv[3];
if (chosen) {
  console.log(JSON.stringify([cpuTime(JOBS[chosen]), process.resourceUsage().maxRSS / 1024]));
} else {
  for (const job of Object.keys(JOBS)) {
    const output = execFileSync(process.execPath, [...process.argv.slice(1, 3), job], { encoding: 'utf8' });
    const [time, value] = JSON.parse(output) as number[];
    report({ name: `Peak memory, 200×200: ${job}`, value, unit: ' MB', atMost: 100, detail: ms(time) });
  }
}
