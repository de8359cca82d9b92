// The packaged extension in real VS Code, beside an empty webview in the same window.
// `SUBJECT=clicks,opening` runs only those subjects.
import { benchClicks } from './vscode/clicks';
import { benchFrames } from './vscode/frames';
import { benchHostWork } from './vscode/hostWork';
import { benchOpening } from './vscode/opening';
import { inBenchWindow } from './vscode/window';

// Opening is last, because the command listener follows the newest window, and it closes those that it opens.
const SUBJECTS = { hostWork: benchHostWork, clicks: benchClicks, frames: benchFrames, opening: benchOpening };

const names = Object.keys(SUBJECTS);
const chosen = process.env.SUBJECT?.split(',') ?? names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no subject "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

await inBenchWindow(async (bench) => {
  for (const name of names) if (chosen.includes(name)) await SUBJECTS[name](bench);
});
