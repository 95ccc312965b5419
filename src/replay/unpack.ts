// Inflating bytes that nobody vouches for.
import { Inflate, inflateSync } from 'fflate';
import { Refusal } from '../engine/refusal.ts';
import { damaged } from './bytes.ts';
import { MEGABYTE } from './limits.ts';

/** Deflate grows about a thousandfold at most, so a slice this size overshoots the limit by 4 MB at most. */
const SLICE_BYTES = 4096;
/** A stored block yields nothing until all of it, at most 64 kB, has come. A longer silence is not data. */
const MOST_SILENT_SLICES = 20;
/** Few runs unpack to more than this many times their size. */
const USUAL_GROWTH = 8;

function inflateInSlices(packed: Uint8Array, mostBytes: number): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  let length = 0;
  let silentSlices = 0;
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
    silentSlices = chunk.length > 0 ? 0 : silentSlices + 1;
  });
  for (let start = 0; start < packed.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    try {
      inflater.push(packed.subarray(start, end), end >= packed.length);
    } catch {
      throw damaged();
    }
    if (silentSlices > MOST_SILENT_SLICES) throw damaged();
    if (length > mostBytes) {
      throw new Refusal(`a replay may unpack to at most ${mostBytes / MEGABYTE} MB`);
    }
  }
  return chunks;
}

/** Streaming takes 160 kB of room to start with, which costs more than inflating a short run does. */
function inflateShort(packed: Uint8Array, mostBytes: number): Uint8Array | undefined {
  if (packed.length > SLICE_BYTES) return undefined;
  const out = new Uint8Array(Math.min(packed.length * USUAL_GROWTH, mostBytes));
  try {
    const body = inflateSync(packed, { out });
    // What does not fit is dropped without a word.
    return body.length < out.length ? body : undefined;
  } catch {
    return undefined;
  }
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** fflate ignores whatever follows a stream. Where nothing does, the stream cannot spare its last byte. */
function hasSpareBytes(packed: Uint8Array, unpackedLength: number): boolean {
  try {
    inflateSync(packed.subarray(0, -1), { out: new Uint8Array(unpackedLength) });
    return true;
  } catch {
    return false;
  }
}

export function unpack(packed: Uint8Array, mostBytes: number): Uint8Array {
  const body = inflateShort(packed, mostBytes) ?? joined(inflateInSlices(packed, mostBytes));
  if (hasSpareBytes(packed, body.length)) throw damaged();
  return body;
}
