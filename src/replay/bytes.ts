import { Refusal } from '../engine/refusal.ts';
import { MAX_JSON_DEPTH } from './limits.ts';

const VARINT_BASE = 0x80;
/** Enough for any 35-bit number, and so for every tick, length and input. */
const LONGEST_VARINT_BYTES = 5;

export function damaged(): Refusal {
  return new Refusal('the replay is damaged: it is cut off or has been altered');
}

export class ByteWriter {
  private readonly bytes: number[] = [];

  raw(bytes: Iterable<number>): void {
    for (const byte of bytes) this.bytes.push(byte);
  }

  /** Seven bits a byte, lowest first; the top bit says that more follow. */
  unsigned(value: number): void {
    let rest = value;
    while (rest >= VARINT_BASE) {
      this.bytes.push((rest % VARINT_BASE) + VARINT_BASE);
      rest = Math.floor(rest / VARINT_BASE);
    }
    this.bytes.push(rest);
  }

  /** Zigzag, so that small numbers of either sign take one byte. */
  signed(value: number): void {
    this.unsigned(value < 0 ? -2 * value - 1 : 2 * value);
  }

  json(data: unknown): void {
    const text = new TextEncoder().encode(JSON.stringify(data));
    this.unsigned(text.length);
    this.raw(text);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.bytes);
  }
}

/** Reads what a `ByteWriter` wrote, and refuses to read past the end. */
export class ByteReader {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  raw(length: number): Uint8Array {
    if (length < 0 || length > this.remaining) throw damaged();
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  unsigned(): number {
    let value = 0;
    let weight = 1;
    for (let count = 0; count < LONGEST_VARINT_BYTES; count++) {
      const byte = this.bytes[this.offset++];
      if (byte === undefined) break;
      value += (byte % VARINT_BASE) * weight;
      if (byte < VARINT_BASE) return value;
      weight *= VARINT_BASE;
    }
    throw damaged();
  }

  signed(): number {
    const value = this.unsigned();
    return value % 2 === 1 ? -(value + 1) / 2 : value / 2;
  }

  json(maxBytes: number, name = 'JSON'): unknown {
    const bytes = this.raw(this.unsigned());
    if (bytes.length > maxBytes) {
      throw new Refusal(`a replay's ${name} may be at most ${maxBytes.toLocaleString('en')} bytes`);
    }
    const data = parsed(bytes);
    if (isDeeperThan(MAX_JSON_DEPTH, data)) {
      throw new Refusal(`a replay's ${name} may be nested at most ${MAX_JSON_DEPTH} deep`);
    }
    return data;
  }
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged();
  }
}

/** Whatever walks deep data later, if only to quote it in a refusal, would run out of stack. */
function isDeeperThan(levels: number, data: unknown): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return levels === 0 || Object.values(data).some((item) => isDeeperThan(levels - 1, item));
}

const CRC_POLYNOMIAL = 0xedb88320;
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let word = byte;
  for (let bit = 0; bit < 8; bit++) word = word & 1 ? (word >>> 1) ^ CRC_POLYNOMIAL : word >>> 1;
  return word;
});

/** The CRC-32 of gzip and PNG, lowest byte first. */
export function checksum(bytes: Uint8Array): Uint8Array {
  let word = -1;
  for (const byte of bytes) word = (word >>> 8) ^ (CRC_TABLE[(word ^ byte) & 0xff] ?? 0);
  return Uint8Array.of(~word, ~word >> 8, ~word >> 16, ~word >> 24);
}
