import type { Locator } from 'playwright-core';
import type { Rgb } from '../../../src/webview/board/palette';

/** The colours that were really painted in an element, commonest first. */
export async function paintedColours(element: Locator): Promise<Rgb[]> {
  const png = await element.screenshot();
  return element.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      // The edges are left out: they hold the gap and the cursor.
      const { data } = context.getImageData(3, 3, image.width - 7, image.height - 7);
      const counts = new Map();
      for (let index = 0; index < data.length; index += 4) {
        const colour = data.slice(index, index + 3).join();
        counts.set(colour, (counts.get(colour) ?? 0) + 1);
      }
      return [...counts]
        .filter(([, count]) => count >= 3)
        .sort((a, b) => b[1] - a[1])
        .map(([colour]) => colour.split(',').map(Number));
    },
    [...png],
  );
}
