// What one Hard board is worth to a solver that follows its own hints, from a corner.
import type { hint } from '../../../src/engine';
import { PRESETS } from '../../../src/engine/core/boardSize';
import { COVERED } from '../../../src/engine/core/face';
import { seededRandom } from '../../../src/engine/core/random';
import { drawLayout } from '../../../src/engine/rules/layout';
import { countLayouts } from '../../../src/engine/solver/count/counter';
import { OPEN, SAFE, UNKNOWN } from '../../../src/engine/solver/deduce/knowledge';
import { Minefield } from '../../../src/engine/solver/generate/minefield';
import { Playthrough } from '../../../src/engine/solver/generate/playthrough';
import { Endgame } from '../../../src/engine/solver/guess/endgame';
import { countIf } from '../../../src/engine/solver/guess/fiftyFifty';
import type { Workspace } from '../../../src/engine/solver/workspace';

type Solver = typeof hint;

/** Positions with so many unknown cells come up again and again. */
const OPENING = 460;

/** A rough chance of winning once a guess is survived. An error in it adds noise, but no bias. */
const winsAfterGuess = (unknown: number) => (unknown > 470 ? 0.38 : unknown > 440 ? 0.47 : 0.58);
/** Roughly what a blank adds to that chance, against a number. */
const BLANK_IS_WORTH = 0.13;
/** The chance that none of the three cells around the first click is a mine. */
const FIRST_IS_BLANK = (380 / 479) * (379 / 478) * (378 / 477);

/**
 * Scores each board for some solvers. The mean of a solver's scores is its win rate, but they scatter far less
 * than wins and losses do: each guess's luck, whose mean is zero, is taken off, and an endgame that is
 * played perfectly counts as the share of its layouts that it wins.
 */
export function scorer(solvers: Solver[], work: Workspace) {
  const field = new Minefield(PRESETS.hard, 0, seededRandom(0));
  const play = new Playthrough(field, work);
  const { knowledge } = play.deducer;
  const openings = solvers.map(() => new Map<string, ReturnType<Solver>>());
  const endgames = new Map<string, number | undefined>();

  /** A guess's luck: that of surviving it, and that of finding a blank. */
  function luckOf(cell: number, risk: number, logLayouts: number) {
    const around = knowledge.coveredAround(cell).filter((other) => knowledge.states[other] === UNKNOWN);
    const blank = countIf(knowledge, [], [cell, ...around], work);
    const blankChance = blank ? Math.exp(blank.logLayouts - logLayouts) : 0;
    const isBlank = [cell, ...around].every((other) => !field.isMine[other]);
    return (
      (risk - field.isMine[cell]) * winsAfterGuess(knowledge.unknownLeft) +
      (Number(isBlank) - blankChance) * BLANK_IS_WORTH
    );
  }

  /** Hints would open the safe cells one by one and reach the same guess, so only the guesses are asked for. */
  function score(solver: Solver, opening: Map<string, ReturnType<Solver>>) {
    let luck = (Number(field.numbers[0] === 0) - FIRST_IS_BLANK) * BLANK_IS_WORTH;
    play.begin();
    for (play.followAllLogic(); !play.isWon; play.followAllLogic()) {
      const faces = knowledge.states.map((state, cell) => (state === OPEN ? field.numbers[cell] : COVERED));
      const key = Buffer.from(faces.buffer).toString('latin1');
      const count = countLayouts(knowledge, knowledge.liveClues(), work);
      const endgame = remember(endgames, key, () =>
        Endgame.ask(knowledge, count, work.budget, (endgame) => endgame.winChance()),
      );
      if (endgame !== undefined) return endgame - luck;
      const ask = () => solver({ ...field.size, faces });
      const { cell, risk } = knowledge.unknownLeft > OPENING ? remember(opening, key, ask) : ask();
      luck += luckOf(cell, risk, count.logLayouts);
      if (field.isMine[cell]) return -luck;
      play.deducer.settle(cell, SAFE);
    }
    return 1 - luck;
  }

  return (seed: number) => {
    field.isMine.fill(0);
    field.numbers.fill(0);
    for (const mine of drawLayout(field.size, 0, 'safe', seed).minesAt) field.flip(mine);
    endgames.clear();
    return solvers.map((solver, index) => score(solver, openings[index]));
  };
}

function remember<Value>(known: Map<string, Value>, key: string, find: () => Value) {
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as Value;
}
