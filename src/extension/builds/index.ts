import * as vscode from 'vscode';
import { Builds } from './builds';

export type { Builds };

export function watchBuilds(): Builds {
  return new Builds(vscode);
}
