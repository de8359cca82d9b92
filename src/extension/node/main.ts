import { createRequire } from 'node:module';
import type { ExtensionContext } from 'vscode';
import { register, type TestApi } from '../activate';
import type * as Game from './game';

export { deactivate } from '../activate';

export function activate(context: ExtensionContext): TestApi | undefined {
  // A bundle of its own, so that a window in which nobody plays never even reads it.
  const load = (): typeof Game => createRequire(__filename)('./game.js') as typeof Game;
  return register(context, (_, builds) => load().startInNode(context, builds));
}
