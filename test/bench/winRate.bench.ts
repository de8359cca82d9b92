// How often the hints win Hard, from a corner, with only the first click safe.
import { hint } from '../../src/engine';
import { drawLayout } from '../../src/engine/rules/layout';
import { PRESETS } from '../../src/engine/shared/boardSize';
import { gameOn, openSafeCells } from '../engine/solver/games';
import { cpuTime } from './cpu';
import { ms, report } from './report';

const GAMES = 10_000;

function wins(seed: number) {
  const { game, position } = gameOn(drawLayout(PRESETS.hard, 0, 'safe', seed));
  game.play({ kind: 'open', cell: 0 });
  // Hints would open the same safe cells one by one, and reach the same guess.
  while (game.status === 'playing')
    if (!openSafeCells(game, position)) game.play({ kind: 'open', cell: hint(position).cell });
  return game.status === 'won';
}

let won = 0;
const time = cpuTime(() => {
  for (let seed = 0; seed < GAMES; seed++) if (wins(seed)) won++;
});
const detail = `${won} of ${GAMES}, ${ms(time / GAMES)} a game`;
report({
  name: 'Hard games won by following hints',
  value: (100 * won) / GAMES,
  unit: '%',
  atLeast: 39,
  detail,
});
