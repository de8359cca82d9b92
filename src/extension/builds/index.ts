import { commands, debug, tasks, window } from 'vscode';
import { Builds } from './builds';

export type { Builds };

export function watchBuilds(): Builds {
  return new Builds({ commands, debug, tasks, window });
}
