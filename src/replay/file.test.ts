import { crc32, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { Refusal, TooNew } from '../engine/refusal.ts';
import { ByteWriter, checksum } from './bytes.ts';
import { decodeReplay, encodeReplay } from './file.ts';
import { forged, packedBody, partsOf, sealed } from './forgery.fixture.ts';
import { MAX_REPLAY_BYTES, MAX_SETUP_BYTES, MAX_TICKS, MAX_UNPACKED_BYTES } from './limits.ts';
import { verify } from './playback.ts';
import { race, startRace, strides } from './race.fixture.ts';

function sample() {
  const run = startRace();
  for (const stride of [1, -2, 3]) run.step(strides(stride, 2));
  return encodeReplay(run.toReplay());
}

const PARTS = partsOf(sample());
const { header, summary, columns } = PARTS;

test('any run comes back from its file as it went in, and verifies', () => {
  const stride = fc.integer({ min: -300, max: 300 });
  const property = fc.property(fc.array(fc.tuple(stride, stride), { maxLength: 200 }), (turns) => {
    const run = startRace({ content: 1e9, options: { track: 3 } });
    for (const [first, second] of turns) run.step(strides(first, second));
    const replay = decodeReplay(encodeReplay(run.toReplay()));
    expect(replay).toEqual(run.toReplay());
    expect(verify(race, replay).state).toEqual(run.state);
  });
  fc.assert(property, { seed: 1 });
});

test('a file that is cut off, altered in any byte or added to is refused', () => {
  const bytes = sample();
  for (let index = 0; index < bytes.length; index++) {
    expect(() => decodeReplay(bytes.subarray(0, index))).toThrow(Refusal);
    expect(() => decodeReplay(bytes.with(index, (bytes[index] ?? 0) ^ 1))).toThrow(Refusal);
  }
  expect(() => decodeReplay(Uint8Array.of(...bytes, 0))).toThrow('damaged');
});

test('nonsense under a right checksum is refused', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => {
    expect(() => decodeReplay(sealed(header, bytes))).toThrow(Refusal);
    expect(() => decodeReplay(sealed(header, deflateSync(bytes)))).toThrow(Refusal);
  });
  fc.assert(property, { seed: 2 });
});

test('nothing may follow the columns, or the packed body', () => {
  const packed = packedBody(PARTS);
  expect(decodeReplay(sealed(header, packed)).ticks).toBe(3);
  expect(() => decodeReplay(forged({ ...PARTS, columns: Uint8Array.of(...columns, 0) }))).toThrow('damaged');
  for (const spare of [1, 3_000_000]) {
    expect(() => decodeReplay(sealed(header, Buffer.concat([packed, Buffer.alloc(spare)])))).toThrow(
      'damaged',
    );
  }
});

test('a body that deflate can only store is read, however it falls into slices', () => {
  const replay = { ...decodeReplay(sample()), content: 'x'.repeat(200_000) };
  const parts = partsOf(encodeReplay(replay));
  const stored = deflateSync(inflateSync(packedBody(parts)), { level: 0 });
  expect(decodeReplay(sealed(parts.header, stored))).toEqual(replay);
});

test.each([
  ['an empty column', 1, [0]],
  ['a change of nothing', 1, [2, 0, 0, 2, 0]],
  ['a change after the end', 1, [1, 3, 2]],
  ['more changes than bytes', 1, [3, 0]],
  ['a column twice', 2, [1, 0, 2, 1, 0, 2]],
])('%s is refused', (_, count, bytes) => {
  const withColumns = (length: number, given: number[]) =>
    forged({
      header,
      summary: { ...summary, columns: Array(length).fill([0, 'stride']) },
      columns: Uint8Array.from(given),
    });
  expect(decodeReplay(withColumns(1, [1, 0, 2])).columns).toHaveLength(1);
  expect(() => decodeReplay(withColumns(count, bytes))).toThrow('damaged');
});

test('each limit is refused by name', () => {
  const oversized = new Uint8Array(MAX_REPLAY_BYTES + 1);
  oversized.set(sample());
  const bomb = deflateRawSync(new Uint8Array(MAX_UNPACKED_BYTES + 1));
  const deep = `{"content":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
  const large = { ...summary, content: 'x'.repeat(MAX_SETUP_BYTES) };
  const wide = { ...summary, columns: Array(65).fill([0, 'stride']) };
  expect(() => decodeReplay(oversized)).toThrow('at most 4 MB');
  expect(() => decodeReplay(forged({ ...PARTS, header: { ...header, ticks: MAX_TICKS + 1 } }))).toThrow(
    '6 hours',
  );
  expect(() => decodeReplay(sealed(header, bomb))).toThrow('at most 32 MB');
  expect(() => decodeReplay(forged({ ...PARTS, summary: deep }))).toThrow('at most 32 deep');
  expect(() => decodeReplay(forged({ ...PARTS, summary: large }))).toThrow('at most 3,145,728 bytes');
  expect(() => decodeReplay(forged({ ...PARTS, summary: wide }))).toThrow('a list of 0 to 64');
});

test('a few kilobytes cannot ask for more changes than memory should hold', () => {
  const count = new ByteWriter();
  count.unsigned(MAX_TICKS);
  const busy = Buffer.concat([count.finish(), Buffer.alloc(MAX_TICKS), Buffer.alloc(MAX_TICKS, 2)]);
  const file = forged({
    header: { ...header, ticks: MAX_TICKS },
    summary: { ...summary, columns: [0, 1, 2, 3].map((player) => [player, 'stride']) },
    columns: Buffer.concat([busy, busy, busy, busy]),
  });
  expect(() => decodeReplay(file)).toThrow('at most 4,000,000 times');
});

test('a hash is only ever hex digits', () => {
  const file = forged({ ...PARTS, summary: { ...summary, hash: '\x1b[2J' } });
  expect(() => decodeReplay(file)).toThrow('hash: expected 16 hex digits, found "\\u001b[2J"');
});

test('a newer format is told from a damaged file, and from no replay at all', () => {
  expect(() => decodeReplay(sealed({ format: 2, more: 'x'.repeat(2000) }, new Uint8Array()))).toThrow(TooNew);
  expect(() => decodeReplay(new TextEncoder().encode('..1..'))).toThrow('not a Pentacade replay');
});

test('the checksum is the standard CRC-32', () => {
  const bytes = sample();
  expect(Buffer.from(checksum(bytes)).readUInt32LE()).toBe(crc32(bytes));
});

test('a body is read whole, however far it was packed', () => {
  const replay = decodeReplay(sample());
  for (let length = 0; length < 4000; length += 7) {
    const padded = { ...replay, content: 'x'.repeat(length) };
    expect(decodeReplay(encodeReplay(padded)).content).toBe(padded.content);
  }
});
