export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** The UTF-16 flavour of a text that begins with a byte-order mark or an ASCII character, if it is UTF-16. */
export function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}

/** Reads UTF-8 or UTF-16, with or without a byte-order mark. Bytes that are neither become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(utf16Encoding(bytes) ?? 'utf-8').decode(bytes);
}
