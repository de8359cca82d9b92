/** Which cells a hint or a loss lights up, and as what. */
import type { Hint, Proof, Step } from '../../engine/shared/analysis';
import type { Loss } from '../../engine/shared/review';
import type { State } from '../store';

export type Light = 'clue' | 'safe' | 'deduced' | 'target' | 'guess' | 'wrong' | 'start' | 'played';

export interface Lit {
  readonly light: Light;
  /** In a chain, the number of the first sentence that speaks of this clue. */
  readonly step?: number;
}

export type Lights = ReadonlyMap<number, Lit>;

export const NO_LIGHTS: Lights = new Map();

export function lightsOf(light: Light, cells: readonly number[]): Lights {
  return new Map(cells.map((cell) => [cell, { light }]));
}

/** Where two light the same cell, the later wins. */
export function combine(...all: Lights[]): Lights {
  return new Map(all.flatMap((lights) => [...lights]));
}

export function stepLights(...steps: Step[]): Lights {
  const clues = steps.flatMap(({ clues }, index) =>
    clues.map((cell): [number, Lit] => [
      cell,
      { light: 'clue', step: steps.length > 1 ? index + 1 : undefined },
    ]),
  );
  return combine(
    new Map(clues.reverse()),
    lightsOf(
      'safe',
      steps.flatMap(({ safe }) => safe),
    ),
    lightsOf(
      'deduced',
      steps.flatMap(({ mines }) => mines),
    ),
  );
}

/** `area` shows only the numbers, and leaves the player to find the cell. */
export function hintLights(hint: Hint, stage: 'area' | 'answer'): Lights {
  const area = lightsOf(
    'clue',
    hint.steps.flatMap(({ clues }) => clues),
  );
  const answer = proofLights(hint, hint.kind === 'safe' ? 'target' : 'guess');
  return combine(stage === 'area' ? area : answer, lightsOf('wrong', hint.wrongFlags));
}

/** All that is lit in the game in play. */
export function gameLights({ hint, loss, pointedStep, pause, start }: State): Lights {
  if (pause) return NO_LIGHTS;
  if (pointedStep && (hint ?? loss)) return stepLights(pointedStep);
  const marker = lightsOf('start', start === undefined ? [] : [start]);
  return combine(marker, hint ? hintLights(hint.hint, hint.stage) : loss ? lossLights(loss) : NO_LIGHTS);
}

function lossLights(loss: Loss): Lights {
  switch (loss.kind) {
    case 'known-mine':
      return stepLights(...loss.proof.steps);
    case 'safe-available':
      return proofLights(loss.proof, 'target');
    case 'missed-start':
      return lightsOf('target', [loss.start]);
    case 'wrong-flag':
      return lightsOf('wrong', loss.flags);
    case 'forced':
      return loss.best.risk < loss.risk ? lightsOf('guess', [loss.best.cell]) : NO_LIGHTS;
    default:
      return NO_LIGHTS;
  }
}

function proofLights(proof: Proof, conclusion: Light): Lights {
  return combine(stepLights(...proof.steps), lightsOf(conclusion, [proof.cell]));
}
