/** What a file says of a name's encoding. `code-page` is a Windows code page that is not recorded. */
export type NameEncoding = 'utf-8' | 'code-page' | 'unknown';

const MAX_NAME_BYTES = 255;

/** Guesses where it must, and never fails. */
export function decodeName(bytes: Uint8Array, encoding: NameEncoding): string {
  const name = bytes.subarray(0, MAX_NAME_BYTES);
  if (encoding === 'utf-8') return new TextDecoder().decode(name);
  return (
    (encoding === 'unknown' ? decodeStrictly(name, 'utf-8') : undefined) ??
    decodeStrictly(name, 'gb18030') ??
    new TextDecoder('windows-1252').decode(name)
  );
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Spells any name in lower-case ASCII with no spaces, so that no editor's tidying can change it. */
export function escapeName(name: string): string {
  return name.replace(/[^a-z0-9.-]/g, (unit) => {
    if (unit === ' ') return '_';
    if (/[A-Z]/.test(unit)) return `^${unit.toLowerCase()}`;
    return `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export function unescapeName(escaped: string): string {
  return escaped.replace(/_|\^[a-z]|%[\da-f]{4}/g, (escape) => {
    if (escape === '_') return ' ';
    return escape[0] === '^' ? escape[1].toUpperCase() : String.fromCharCode(parseInt(escape.slice(1), 16));
  });
}
