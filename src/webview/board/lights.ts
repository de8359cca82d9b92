/** Which cells a hint or a loss lights up, and as what. */
import type { Hint, Proof, Step } from '../../engine/shared/analysis';
import type { Loss } from '../../engine/shared/review';

export type Light = 'clue' | 'safe' | 'deduced' | 'target' | 'guess' | 'wrong' | 'start' | 'played';
export type Lights = ReadonlyMap<number, Light>;

export const NO_LIGHTS: Lights = new Map();

function lightsOf(...groups: (readonly [Light, readonly number[]])[]): Lights {
  return new Map(groups.flatMap(([light, cells]) => cells.map((cell) => [cell, light] as const)));
}

export function stepLights(...steps: Step[]): Lights {
  return lightsOf(
    ['clue', steps.flatMap(({ clues }) => clues)],
    ['safe', steps.flatMap(({ safe }) => safe)],
    ['deduced', steps.flatMap(({ mines }) => mines)],
  );
}

/** `area` shows only the numbers, and leaves the player to find the cell. */
export function hintLights(hint: Hint, stage: 'area' | 'answer'): Lights {
  const wrong = lightsOf(['wrong', hint.wrongFlags]);
  if (stage === 'area')
    return new Map([...lightsOf(['clue', hint.steps.flatMap(({ clues }) => clues)]), ...wrong]);
  return new Map([...proofLights(hint, hint.kind === 'safe' ? 'target' : 'guess'), ...wrong]);
}

export function lossLights(loss: Loss): Lights {
  switch (loss.kind) {
    case 'known-mine':
      return stepLights(...loss.proof.steps);
    case 'safe-available':
      return proofLights(loss.proof, 'target');
    case 'wrong-flag':
      return lightsOf(['wrong', loss.flags]);
    case 'forced':
      return loss.best.risk < loss.risk ? lightsOf(['guess', [loss.best.cell]]) : NO_LIGHTS;
    default:
      return NO_LIGHTS;
  }
}

function proofLights(proof: Proof, conclusion: Light): Lights {
  return new Map([...stepLights(...proof.steps), [proof.cell, conclusion]]);
}
