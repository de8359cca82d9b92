// The packaged extension in real VS Code, beside an empty webview in the same window.
// `SUBJECT=clicks` runs one subject.
import { benchClicks } from './vscode/clicks';
import { benchFrames } from './vscode/frames';
import { benchHostWork } from './vscode/hostWork';
import { benchOpening } from './vscode/opening';
import { inBenchWindow } from './vscode/window';

const SUBJECTS = { opening: benchOpening, hostWork: benchHostWork, clicks: benchClicks, frames: benchFrames };

const { SUBJECT } = process.env;
if (SUBJECT && !(SUBJECT in SUBJECTS)) {
  console.error(`There is no subject "${SUBJECT}". Choose from: ${Object.keys(SUBJECTS).join(', ')}.`);
  process.exit(2);
}

await inBenchWindow(async (bench) => {
  for (const [name, run] of Object.entries(SUBJECTS)) if (!SUBJECT || SUBJECT === name) await run(bench);
});
