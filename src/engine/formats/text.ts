/** Bytes as text and back, however an editor saved them. */

// The engine compiles without any platform's types. Node and browsers both have these two.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Enough for any header, however it is padded or encoded. */
const HEAD_BYTES = 16_384;

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Reads UTF-8 or UTF-16 unless told otherwise. Bytes that the encoding can't read become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: string = utf16Encoding(bytes) ?? 'utf-8'): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** One character for each byte, so that a search gives offsets into the bytes. */
export function byteForByte(bytes: Uint8Array): string {
  return decodeText(bytes, 'windows-1252');
}

/** The UTF-16 flavour of a text that begins with a byte-order mark or an ASCII character, if it is UTF-16. */
export function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}

/** The beginning of a file as text, for telling its format. */
export function headOf(bytes: Uint8Array): string {
  return decodeText(bytes.subarray(0, HEAD_BYTES));
}

/** Whether a file begins as text does, with no control characters but tabs and line ends. */
export function looksLikeText(bytes: Uint8Array): boolean {
  return !/[^\P{Cc}\t\r\n]/u.test(headOf(bytes));
}

/** The lines that are not blank, trimmed. It is lazy, so that a reader can stop at its limits. */
export function* linesOf(text: string): Generator<string, undefined> {
  // Old DOS editors end a text with Ctrl+Z.
  const end = text.endsWith('\x1a') ? -1 : undefined;
  for (const [line] of text.slice(0, end).matchAll(/\S[^\r\n]*/g)) yield line.trimEnd();
}
