import { cutShort, unreadableLine } from './errors';
import { decodeText } from './text';

/** Enough for any header, however it is padded or encoded. */
const HEAD_BYTES = 16_384;

/** The lines that are not blank, trimmed. It is lazy, so that a reader can stop at its limits. */
export function* linesOf(text: string): Generator<string, undefined> {
  // Old DOS editors end a text with Ctrl+Z.
  const end = text.endsWith('\x1a') ? -1 : undefined;
  for (const [line] of text.slice(0, end).matchAll(/\S[^\r\n]*/g)) yield line.trimEnd();
}

/** The beginning of a file as text, for telling its format. */
export function headOf(bytes: Uint8Array): string {
  return decodeText(bytes.subarray(0, HEAD_BYTES));
}

/** Takes the rows of a board's picture and joins them, so that a cell is an index. */
export function takeRows(
  format: string,
  lines: Iterator<string, undefined>,
  { width, height }: { readonly width: number; readonly height: number },
  symbols: RegExp,
): string {
  return Array.from({ length: height }, () => {
    const row = lines.next().value;
    if (row === undefined) throw cutShort(format);
    if (row.length !== width || !symbols.test(row)) throw unreadableLine(format, row);
    return row;
  }).join('');
}
