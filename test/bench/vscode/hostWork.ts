// The extension host's CPU time while nobody touches the game, beside the same with only the empty webview open.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Player } from '../../vscode/support/player';
import { runCommand, until } from '../../vscode/support/workbench';
import { median, ms, report } from '../report';
import { untilAtRest } from './rest';
import { closeTabs, openFloor, type Bench } from './window';

const SECONDS = 9;

export async function benchHostWork({ vscode, page }: Bench) {
  await openFloor(page);
  await runCommand(page, 'Log the CPU Time of the Host');
  const log = () => {
    try {
      return readFileSync(join(vscode.folder, '../cpu.log'), 'utf8').trim().split('\n').map(Number);
    } catch {
      return undefined;
    }
  };
  await until(log, 'the log');

  /** The median of whole seconds, after the one in which the state began. */
  async function workASecond() {
    await untilAtRest();
    const first = log()!.length + 1;
    await sleep(1000 * (SECONDS + 1));
    const totals = (await until(() => log()!.length > first + SECONDS && log(), 'the log')).slice(first);
    return median(totals.slice(1).map((total, index) => total - totals[index]));
  }

  const floor = await workASecond();
  const measure = async (state: string) => {
    const detail = `of each second; ${ms(floor)} with no game, which includes the measuring`;
    report({ name: `The host's CPU time for ${state}`, value: await workASecond(), unit: ' ms', detail });
  };
  const player = await Player.dealRandom(page, 'Hard');
  await player.open(8 * 30 + 15);
  await measure('an idle game, its clock running');
  await page.keyboard.press('p');
  await player.waitForStatus('paused');
  await measure('a paused game');
  await page.keyboard.press('p');
  await player.waitForStatus('playing');
  await openFloor(page);
  await measure('a hidden game');
  await runCommand(page, 'Log the CPU Time of the Host');
  await closeTabs(page);
}
