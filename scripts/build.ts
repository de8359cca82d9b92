// Writes everything that ships to dist/.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync, type BuildOptions } from 'esbuild';
import { listing, thirdPartyNotices } from './shippedTexts';

const BUNDLES: BuildOptions[] = [
  {
    entryPoints: ['src/extension/node/main.ts', 'src/extension/node/game.ts', 'src/extension/node/worker.ts'],
    outdir: 'dist/node',
    platform: 'node',
    external: ['vscode', './game.js'],
    // `main` loads `game` on first use, and `require` is quicker than Node's `import()`.
    supported: { 'dynamic-import': false },
  },
  { entryPoints: ['src/extension/web/main.ts'], outdir: 'dist/web', format: 'cjs' },
  { entryPoints: ['src/extension/web/worker.ts'], outdir: 'dist/web' },
  { entryPoints: ['src/webview/main.tsx'], outfile: 'dist/webview.js' },
  { entryPoints: ['src/webview/styles/index.css'], outfile: 'dist/webview.css' },
];

const isDebug = process.argv.includes('--debug');

rmSync('dist', { recursive: true, force: true });
const inputs = BUNDLES.flatMap((options) => {
  const { metafile } = buildSync({
    external: ['vscode'],
    ...options,
    bundle: true,
    minify: !isDebug,
    sourcemap: isDebug && 'inline',
    target: ['es2022', 'chrome120'],
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
  });
  return Object.keys(metafile.inputs);
});

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(inputs));
writeFileSync('dist/README.md', listing(readFileSync('README.md', 'utf8')));
