// How often the hints win Hard, from a corner, with only the first click safe.
// FIRST_SEED and GAMES in the environment choose the boards, so that a long run can be made in parts.
import { hint } from '../../src/engine';
import { drawLayout } from '../../src/engine/rules/layout';
import { PRESETS } from '../../src/engine/core/boardSize';
import { COVERED } from '../../src/engine/core/face';
import { seededRandom } from '../../src/engine/core/random';
import { OPEN, SAFE } from '../../src/engine/solver/deduce/knowledge';
import { Minefield } from '../../src/engine/solver/generate/minefield';
import { Playthrough } from '../../src/engine/solver/generate/playthrough';
import { withWorkspace } from '../../src/engine/solver/workspace';
import { cpuTime } from './cpu';
import { ms, report } from './report';

/** The guesser was tuned on lower seeds. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 10_000_000);
const GAMES = Number(process.env.GAMES ?? 20_000);
/** Positions with so few open cells come up again and again. */
const MOST_OPEN_TO_REMEMBER = 16;

const field = new Minefield(PRESETS.hard, 0, seededRandom(0));
const remembered = new Map<string, number>();

function hintedCell(states: Uint8Array) {
  const faces = states.map((state, cell) => (state === OPEN ? field.numbers[cell] : COVERED));
  const ask = () => hint({ ...field.size, faces }).cell;
  let key = '';
  let open = 0;
  for (let cell = 0; cell < faces.length; cell++) {
    if (faces[cell] === COVERED) continue;
    if (++open > MOST_OPEN_TO_REMEMBER) return ask();
    key += String.fromCharCode(cell * COVERED + faces[cell]);
  }
  if (!remembered.has(key)) remembered.set(key, ask());
  return remembered.get(key)!;
}

/** Hints would open the safe cells one by one and reach the same guess, so only the guesses are asked for. */
function wins(play: Playthrough, seed: number) {
  field.isMine.fill(0);
  field.numbers.fill(0);
  for (const mine of drawLayout(field.size, 0, 'safe', seed).minesAt) field.flip(mine);
  play.begin();
  for (play.followAllLogic(); !play.isWon; play.followAllLogic()) {
    const cell = hintedCell(play.deducer.knowledge.states);
    if (field.isMine[cell]) return false;
    play.deducer.settle(cell, SAFE);
  }
  return true;
}

let won = 0;
const time = cpuTime(() =>
  withWorkspace({ steps: Number.MAX_SAFE_INTEGER }, (work) => {
    const play = new Playthrough(field, work);
    for (let game = 0; game < GAMES; game++) if (wins(play, FIRST_SEED + game)) won++;
  }),
);
const rate = won / GAMES;
const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / GAMES);
const detail = `± ${(100 * margin).toFixed(2)}; ${won} of ${GAMES}, ${ms(time / GAMES)} a game`;
// A short run can only show that the target is within its 95% interval.
const atLeast = Number((40.9 - (GAMES < 200_000 ? 100 * margin : 0)).toFixed(1));
report({ name: 'Hard games won by following hints', value: 100 * rate, unit: '%', atLeast, detail });
