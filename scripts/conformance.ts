// Checks the solver and the file readers against other people's data, which is kept outside the project.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { runMocha, runSteps } from './mocha';

const folder = resolve(process.argv[2] ?? '../shared');
if (!['solver', 'formats'].every((name) => existsSync(resolve(folder, name)))) {
  console.error(`${folder} has no solver/ and formats/ in it. Run: npm run conformance -- FOLDER`);
  process.exit(2);
}
process.env.REFERENCE_FOLDER = folder;
void runSteps({ Conformance: () => runMocha(['test/conformance']) });
