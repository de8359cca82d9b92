import { cutShort } from './errors';

/** Reads big-endian values in order, and throws `cut-file` at the end of the bytes. */
export class ByteReader {
  constructor(
    private readonly bytes: Uint8Array,
    private readonly format: string,
    public offset = 0,
  ) {}

  u8(): number {
    if (this.offset >= this.bytes.length) throw cutShort(this.format);
    return this.bytes[this.offset++];
  }

  u16(): number {
    return this.u8() * 0x100 + this.u8();
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u24(): number {
    return this.u16() * 0x100 + this.u8();
  }

  u32(): number {
    return this.u24() * 0x100 + this.u8();
  }

  skip(count: number): void {
    if (this.offset + count > this.bytes.length) throw cutShort(this.format);
    this.offset += count;
  }

  take(count: number): Uint8Array {
    this.skip(count);
    return this.bytes.subarray(this.offset - count, this.offset);
  }

  /** A reader of the next `count` bytes alone. */
  section(count: number): ByteReader {
    return new ByteReader(this.take(count), this.format);
  }

  /** The bytes up to a zero byte. */
  terminated(): Uint8Array {
    const from = this.offset;
    const end = this.bytes.indexOf(0, from);
    if (end < 0) throw cutShort(this.format);
    this.offset = end + 1;
    return this.bytes.subarray(from, end);
  }

  /** The bytes that follow a one-byte count. */
  counted(): Uint8Array {
    return this.take(this.u8());
  }
}

export function startsWith(bytes: Uint8Array, magic: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;
}
