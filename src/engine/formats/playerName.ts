import { decodeText } from './text';

/** What a file says of a name's encoding. `code-page` is a Windows code page that is not recorded. */
export type NameEncoding = 'utf-8' | 'code-page' | 'unknown';

const MAX_NAME_BYTES = 255;
const CANDIDATES: Readonly<Record<NameEncoding, readonly string[]>> = {
  'utf-8': ['utf-8'],
  'code-page': ['gb18030', 'windows-1252'],
  unknown: ['utf-8', 'gb18030', 'windows-1252'],
};

/** Takes the first encoding that reads every byte. It never fails. */
export function decodeName(bytes: Uint8Array, encoding: NameEncoding): string {
  const readings = CANDIDATES[encoding].map((each) => decodeText(bytes.subarray(0, MAX_NAME_BYTES), each));
  return readings.find((name) => !name.includes('\ufffd')) ?? readings[0];
}
