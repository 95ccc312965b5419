// Joins lossy WebP pictures of one size into an animation that loops, as RFC 9649 lays it out.
import type { Size } from '../../src/engine/geometry.ts';

const NAME_BYTES = 4;
const CHUNK_HEADER_BYTES = 8;
const FILE_HEADER_BYTES = 12;
const IS_ANIMATED = 0b10;
/** A frame replaces the last instead of being blended onto it. */
const NO_BLENDING = 0b10;
const BLACK_BGRA = [0, 0, 0, 255];
const LOOP_FOR_EVER = 0;

function littleEndian(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

function chunk(name: string, ...parts: readonly Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const padding = Buffer.alloc(body.length % 2);
  return Buffer.concat([Buffer.from(name), littleEndian(body.length, 4), body, padding]);
}

/** The picture itself, without the colour profile that a browser puts beside it. */
function bitstreamOf(picture: Buffer): Buffer {
  let at = FILE_HEADER_BYTES;
  while (at < picture.length) {
    const length = picture.readUInt32LE(at + NAME_BYTES);
    const end = at + CHUNK_HEADER_BYTES + length + (length % 2);
    if (picture.toString('latin1', at, at + NAME_BYTES) === 'VP8 ') return picture.subarray(at, end);
    at = end;
  }
  throw new Error('A frame is no lossy WebP picture');
}

export function animate(frames: readonly Buffer[], { width, height }: Size, frameMs: number): Buffer {
  const size = Buffer.concat([littleEndian(width - 1, 3), littleEndian(height - 1, 3)]);
  const corner = Buffer.alloc(size.length);
  const timing = Buffer.concat([littleEndian(frameMs, 3), littleEndian(NO_BLENDING, 1)]);
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk('VP8X', littleEndian(IS_ANIMATED, 4), size),
    chunk('ANIM', Buffer.from(BLACK_BGRA), littleEndian(LOOP_FOR_EVER, 2)),
    ...frames.map((frame) => chunk('ANMF', corner, size, timing, bitstreamOf(frame))),
  );
}
