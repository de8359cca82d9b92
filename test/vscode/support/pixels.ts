import type { Rgb } from '../../../src/webview/board/palette';
import type { Player } from './player';

/** The colours that were really painted in each of the cells, commonest first. */
export async function paintedColours(player: Player, cells: number[]): Promise<Rgb[][]> {
  const boxes = await Promise.all(cells.map((cell) => player.cell(cell).boundingBox()));
  await player.frame.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const png = (await player.page.screenshot()).toString('base64');
  return player.page.evaluate(
    async ([png, boxes]) => {
      const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return boxes.map(({ x, y, width, height }) => {
        // The edges are left out: they hold the gap and the cursor.
        const { data } = context.getImageData(x + 3, y + 3, width - 7, height - 7);
        const counts = new Map();
        for (let index = 0; index < data.length; index += 4) {
          const colour = data.slice(index, index + 3).join();
          counts.set(colour, (counts.get(colour) ?? 0) + 1);
        }
        return [...counts]
          .filter(([, count]) => count >= 3)
          .sort((a, b) => b[1] - a[1])
          .map(([colour]) => colour.split(',').map(Number));
      });
    },
    [png, boxes],
  );
}
