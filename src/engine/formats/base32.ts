/** Numbers as the letters and digits of a code, in Crockford's base 32. */
import crc32 from 'crc-32';
import { GameError } from '../core/error';

/** The letters that look like digits are left out. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_DIGITS = 7;

export function spell(value: bigint | number, length: number): string {
  const digits = value.toString(32).padStart(length, '0');
  return Array.from(digits, (digit) => DIGITS[parseInt(digit, 32)]).join('');
}

/** Adds the CRC-32 of a code to its end. */
export function withCheck(content: string): string {
  return content + spell(crc32.str(content) >>> 0, CHECK_DIGITS);
}

export function damagedCode(): GameError {
  return new GameError('damaged-code', 'The board code fails its check. A character is wrong or missing.');
}

/** Reads the fields of a code in order, from upper-case letters and digits. Other text may follow the code. */
export class CodeReader {
  private readonly code: string;

  constructor(
    letters: string,
    public offset: number,
  ) {
    this.code = letters.replace(/O/g, '0').replace(/[IL]/g, '1');
  }

  bigint(length: number): bigint {
    if (this.offset + length > this.code.length)
      throw new GameError('cut-code', 'The board code is too short. Part of it is missing or mistyped.');
    let value = 0n;
    for (const digit of this.code.slice(this.offset, (this.offset += length))) {
      if (!DIGITS.includes(digit)) throw damagedCode();
      value = value * 32n + BigInt(DIGITS.indexOf(digit));
    }
    return value;
  }

  number(length: number): number {
    return Number(this.bigint(length));
  }

  /** Reads a check, and throws unless it fits all that came before it. */
  check(): void {
    const content = this.code.slice(0, this.offset);
    if (this.number(CHECK_DIGITS) !== crc32.str(content) >>> 0) throw damagedCode();
  }
}
