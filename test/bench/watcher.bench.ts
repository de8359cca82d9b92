// What the extension costs a window in which nobody plays: its activation in the Node host, beside an empty one's.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

import { packageExtension } from '../../scripts/run';
import { EXTENSION_ID, reload, startVSCode, until } from '../vscode/support/workbench';
import { packageFolder } from './extensions';
import { median, ms, report } from './report';

const ROUNDS = Number(process.env.ROUNDS ?? 60);
const IDS = [EXTENSION_ID, 'bench.empty', 'bench.bare'];
const DO_NOTHING = 'exports.activate = () => {};';
const FOLDER = resolve('out/watcher');
const [ORDER, TIMES] = ['order.json', 'times.json'].map((name) => join(FOLDER, name));

/** Once the window is at rest, it activates the extensions in the given order: reading, compiling and running each. */
const METER = `
  const fs = require('fs'), vscode = require('vscode');
  const rest = (ms) => new Promise((done) => setTimeout(done, ms));
  exports.activate = () => void rest(2000).then(async () => {
    const times = {};
    for (const id of JSON.parse(fs.readFileSync(${JSON.stringify(ORDER)}))) {
      const extension = vscode.extensions.getExtension(id);
      await rest(300);
      if (extension.isActive) throw new Error(id + ' is active already.');
      const start = performance.now();
      await extension.activate();
      times[id] = performance.now() - start;
    }
    fs.writeFileSync(${JSON.stringify(TIMES)}, JSON.stringify(times));
  });`;

function packageOther(name: string, code: string, activationEvents: string[] = []) {
  const cwd = join(FOLDER, name);
  const manifest = { name, publisher: 'bench', version: '1.0.0', engines: { vscode: '^1.99.0' } };
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, 'main.js'), code);
  writeFileSync(
    join(cwd, 'package.json'),
    JSON.stringify({ ...manifest, main: 'main.js', files: ['main.js'], activationEvents }),
  );
  return packageFolder(cwd);
}

/** Leaves it to the meter to activate ours. */
function holdBack(profile: string) {
  const extensions = join(profile, 'extensions');
  const ours = readdirSync(extensions).find((name) => name.startsWith(EXTENSION_ID))!;
  const path = join(extensions, ours, 'package.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), activationEvents: [] }));
  return [];
}

const vscode = await startVSCode({
  extensions: [
    packageExtension(),
    await packageOther('empty', `require('vscode'); ${DO_NOTHING}`),
    await packageOther('bare', DO_NOTHING),
    await packageOther('meter', METER, ['onStartupFinished']),
  ],
  prepare: holdBack,
});
try {
  const rounds = [];
  for (let page; rounds.length < ROUNDS;) {
    writeFileSync(ORDER, JSON.stringify(IDS.map((_, index) => IDS[(index + rounds.length) % IDS.length])));
    rmSync(TIMES, { force: true });
    if (page) await reload(page);
    else page = await vscode.openWindow();
    rounds.push(JSON.parse(await until(() => existsSync(TIMES) && readFileSync(TIMES, 'utf8'), 'the meter')));
  }
  const [ours, empty, bare] = IDS.map((id) => median(rounds.map((times) => times[id])));
  report({
    name: "Activation at start-up, beyond an empty extension's",
    value: ours - empty,
    unit: ' ms',
    atMost: 5,
    detail: `${ms(ours)}, ${ms(empty)}; medians of ${ROUNDS} windows`,
  });
  // VS Code builds its API afresh for each extension that imports it.
  report({
    name: "The same, beyond one's that doesn't even import the API",
    value: ours - bare,
    unit: ' ms',
    atMost: 5,
  });
} finally {
  await vscode.stop();
}
