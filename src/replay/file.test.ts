import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { Refusal, TooNew } from '../engine/refusal.ts';
import { ByteWriter, checksum } from './bytes.ts';
import { decodeReplay, encodeReplay } from './file.ts';
import { MAX_REPLAY_BYTES, MAX_TICKS, MAX_UNPACKED_BYTES } from './limits.ts';
import { verify } from './playback.ts';
import { race, startRace, strides } from './race.fixture.ts';

const HEADER = {
  format: 1,
  game: 'race',
  mode: 'pairs',
  version: 2,
  ticks: 9,
  custom: false,
  assisted: false,
  bot: false,
};

/** A file with a right checksum around any header and body. */
function forged(header: object, body: Uint8Array) {
  const file = new ByteWriter();
  file.raw(new TextEncoder().encode('PENTACADE\0'));
  file.json({ ...HEADER, ...header });
  file.raw(deflateSync(body, { level: 1 }));
  file.raw(checksum(file.finish()));
  return file.finish();
}

function sample() {
  const run = startRace();
  for (const stride of [1, -2, 3]) run.step(strides(stride, 2));
  return encodeReplay(run.toReplay());
}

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
  const property = fc.property(fc.uint8Array({ maxLength: 60 }), (body) => {
    expect(() => decodeReplay(forged({}, body))).toThrow(Refusal);
  });
  fc.assert(property, { seed: 2 });
});

test('each limit is refused by name', () => {
  const empty = new Uint8Array();
  const oversized = new Uint8Array(MAX_REPLAY_BYTES + 1);
  oversized.set(sample());
  expect(() => decodeReplay(oversized)).toThrow('at most 4 MB');
  expect(() => decodeReplay(forged({ ticks: MAX_TICKS + 1 }, empty))).toThrow('at most 6 hours');
  expect(() => decodeReplay(forged({}, new Uint8Array(MAX_UNPACKED_BYTES + 1)))).toThrow('at most 32 MB');
});

test('a newer format is told from a damaged file, and from no replay at all', () => {
  expect(() => decodeReplay(forged({ format: 2 }, new Uint8Array()))).toThrow(TooNew);
  expect(() => decodeReplay(new TextEncoder().encode('..1..'))).toThrow('not a Pentacade replay');
});

test('the checksum is the standard CRC-32', () => {
  const bytes = sample();
  expect(Buffer.from(checksum(bytes)).readUInt32LE()).toBe(crc32(bytes));
});
