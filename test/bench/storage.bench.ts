// What a long history costs in real VS Code. The measuring is in storage/extension.ts.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { startVSCode, until } from '../vscode/support/workbench';
import { packageSource } from './extensions';
import { report } from './report';
import { HISTORIES, manyGames } from './storage/games';

// The import is checked in the product's worker, laid out as in the package.
for (const platform of ['node', 'web'])
  buildSync({
    entryPoints: [`src/extension/${platform}/worker.ts`],
    outdir: `out/storage/${platform}`,
    bundle: true,
    platform: 'node',
  });
const vscode = await startVSCode({ extensions: [await packageSource('storage')] });
try {
  const root = join(vscode.storage, '../bench.storage');
  const games = manyGames(Math.max(...HISTORIES));
  for (const count of HISTORIES) {
    const folder = join(root, `${count}/games`);
    mkdirSync(folder, { recursive: true });
    for (const game of games.slice(0, count))
      writeFileSync(
        join(folder, `${game.id}.json`),
        JSON.stringify({ version: 1, ...game, storedAt: game.endedAt }),
      );
  }
  const figures = join(root, 'figures.jsonl');
  writeFileSync(figures, '');
  await vscode.openWindow();
  for (let index = 0; ; index++) {
    const next = () => readFileSync(figures, 'utf8').split('\n').slice(0, -1).at(index);
    const line = JSON.parse(await until(next, 'the next figure', 600_000));
    if (line === 'done') break;
    if ('error' in line) throw new Error(line.error);
    report(line);
  }
} finally {
  await vscode.stop();
}
