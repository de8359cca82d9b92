import type { Disk } from './disk';
import type { Disposable } from './files';
import { ignore } from './problems';

export const CALLS_FOLDER = 'calls';
const LOOKS = 10;
const LOOK_INTERVAL = 100;

/** A window answers a call by deleting it, which a full disk still allows. */
export function answerRollCalls({ files, windowId }: Disk): Disposable {
  return files.watch(CALLS_FOLDER, (name) => {
    if (name.endsWith(`.${windowId}`)) void files.delete(`${CALLS_FOLDER}/${name}`).catch(ignore);
  });
}

/** Asks at the moment of need, because a heartbeat would keep a paused game working. */
export async function isWindowAlive(disk: Disk, windowId: string): Promise<boolean> {
  const path = `${CALLS_FOLDER}/${disk.scratchName()}.${windowId}`;
  try {
    await disk.files.write(path, new Uint8Array());
    for (let look = 0; look < LOOKS; look++) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_INTERVAL));
      if (!(await disk.files.read(path))) return true;
    }
    return false;
  } catch {
    // Offering a game that is still being played loses nothing, and hiding one would seem to.
    return false;
  } finally {
    await disk.files.delete(path).catch(ignore);
  }
}
