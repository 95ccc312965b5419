// The replay file: signature, plain header, deflated body, checksum. docs/replays.md has the layout.
import { deflateSync, Inflate } from 'fflate';
import { expectInteger, expectList, expectOneOf, expectText, isRecord } from '../engine/expect.ts';
import type { Outcome, Range } from '../engine/game.ts';
import { MAX_SEED } from '../engine/random.ts';
import { Refusal, TooNew } from '../engine/refusal.ts';
import { ByteReader, ByteWriter, checksum, damaged } from './bytes.ts';
import type { Column } from './input-log.ts';
import { MAX_REPLAY_BYTES, MAX_RUN_HOURS, MAX_TICKS, MAX_UNPACKED_BYTES, MEGABYTE } from './limits.ts';
import type { Replay, ReplayHeader } from './replay.ts';

export const REPLAY_EXTENSION = '.replay';

const SIGNATURE = new TextEncoder().encode('PENTACADE\0');
const FORMAT_VERSION = 1;
const CHECKSUM_BYTES = 4;
const MAX_HEADER_BYTES = 512;
const MAX_SETUP_BYTES = 8 * MEGABYTE;
const MAX_ID_LENGTH = 40;
const MAX_COLUMNS = 64;
/** Deflate grows about a thousandfold at most, so a slice this size overshoots the limit by 4 MB at most. */
const INFLATE_SLICE_BYTES = 4096;
const ANY_INTEGER: Range = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
const COUNT: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };
const OUTCOMES: readonly Outcome[] = ['won', 'lost', 'unfinished'];

export function isReplayFile(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

export function encodeReplay(replay: Replay): Uint8Array {
  const { game, mode, version, ticks, custom, assisted, bot } = replay;
  const file = new ByteWriter();
  file.raw(SIGNATURE);
  file.json({ format: FORMAT_VERSION, game, mode, version, ticks, custom, assisted, bot });
  file.raw(deflateSync(encodeBody(replay)));
  file.raw(checksum(file.finish()));
  return file.finish();
}

function encodeBody({ seed, options, content, score, result, outcome, hash, columns }: Replay): Uint8Array {
  const body = new ByteWriter();
  const names = columns.map(({ player, field }) => [player, field]);
  body.json({ seed, options, content, score, result, outcome, hash, columns: names });
  for (const { ticks, values } of columns) {
    body.unsigned(ticks.length);
    // Ticks and values lie apart, because like bytes side by side compress best.
    for (const [index, tick] of ticks.entries()) body.unsigned(tick - (ticks[index - 1] ?? -1) - 1);
    for (const [index, value] of values.entries()) body.signed(value - (values[index - 1] ?? 0));
  }
  return body.finish();
}

/** How far a replay may unpack. A server allows less than a player's own computer does. */
interface Room {
  readonly unpackedBytes: number;
  readonly setupBytes: number;
}

const FULL_ROOM: Room = { unpackedBytes: MAX_UNPACKED_BYTES, setupBytes: MAX_SETUP_BYTES };

function pastSignature(bytes: Uint8Array): ByteReader {
  if (!isReplayFile(bytes)) throw new Refusal('this is not a Pentacade replay');
  if (bytes.length > MAX_REPLAY_BYTES) {
    throw new Refusal(`a replay may be at most ${MAX_REPLAY_BYTES / MEGABYTE} MB`);
  }
  return new ByteReader(bytes.subarray(SIGNATURE.length));
}

/** What a replay says of itself. Nothing is unpacked, and nothing is checked against the rest. */
export function decodeHeader(bytes: Uint8Array): ReplayHeader {
  return readHeader(pastSignature(bytes));
}

export function decodeReplay(bytes: Uint8Array, room: Room = FULL_ROOM): Replay {
  const file = pastSignature(bytes);
  const header = readHeader(file);
  const packed = file.raw(file.remaining - CHECKSUM_BYTES);
  const expected = checksum(bytes.subarray(0, -CHECKSUM_BYTES));
  if (file.raw(CHECKSUM_BYTES).some((byte, index) => byte !== expected[index])) throw damaged();
  return readBody(new ByteReader(unpack(packed, room.unpackedBytes)), header, room.setupBytes);
}

function readHeader(file: ByteReader): ReplayHeader {
  const header = file.json(MAX_HEADER_BYTES);
  if (!isRecord(header)) throw damaged();
  if (expectInteger('replay format', header.format, { ...COUNT, min: 1 }) > FORMAT_VERSION) {
    throw new TooNew(`replay format ${header.format} needs a newer Pentacade`);
  }
  const ticks = expectInteger('ticks', header.ticks, COUNT);
  if (ticks > MAX_TICKS) throw new Refusal(`a replay may last at most ${MAX_RUN_HOURS} hours`);
  return {
    game: expectText('game', header.game, MAX_ID_LENGTH),
    mode: expectText('mode', header.mode, MAX_ID_LENGTH),
    version: expectInteger('rules version', header.version, COUNT),
    ticks,
    custom: expectOneOf('custom', header.custom, [true, false]),
    assisted: expectOneOf('assisted', header.assisted, [true, false]),
    bot: expectOneOf('bot', header.bot, [true, false]),
  };
}

function unpack(packed: Uint8Array, mostBytes: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  for (let start = 0; start < packed.length; start += INFLATE_SLICE_BYTES) {
    const end = start + INFLATE_SLICE_BYTES;
    try {
      inflater.push(packed.subarray(start, end), end >= packed.length);
    } catch {
      throw damaged();
    }
    if (length > mostBytes) {
      throw new Refusal(`a replay may unpack to at most ${mostBytes / MEGABYTE} MB`);
    }
  }
  const body = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    body.set(chunk, offset);
    offset += chunk.length;
  }
  return body;
}

function readBody(body: ByteReader, header: ReplayHeader, mostSetupBytes: number): Replay {
  const summary = body.json(mostSetupBytes);
  if (!isRecord(summary)) throw damaged();
  const names = expectList('columns', summary.columns, { min: 0, max: MAX_COLUMNS });
  const columns = names.map((name) => readColumn(body, name, header.ticks));
  const distinct = new Set(columns.map(({ player, field }) => `${player} ${field}`));
  if (body.remaining > 0 || distinct.size < columns.length) throw damaged();
  return {
    ...header,
    seed: expectInteger('seed', summary.seed, { min: 0, max: MAX_SEED }),
    options: summary.options,
    content: summary.content,
    score: expectInteger('score', summary.score, ANY_INTEGER),
    result: expectInteger('result', summary.result, ANY_INTEGER),
    outcome: expectOneOf('outcome', summary.outcome, OUTCOMES),
    hash: expectText('hash', summary.hash, MAX_ID_LENGTH),
    columns,
  };
}

function readColumn(body: ByteReader, name: unknown, runTicks: number): Column {
  const [player, field] = expectList('column', name, { min: 2, max: 2 });
  const length = body.unsigned();
  if (length > runTicks) throw damaged();
  let tick = -1;
  const ticks = Array.from({ length }, () => {
    tick += body.unsigned() + 1;
    return tick;
  });
  if (tick >= runTicks) throw damaged();
  let value = 0;
  const values = Array.from({ length }, () => {
    value += body.signed();
    return value;
  });
  return {
    player: expectInteger('player', player, COUNT),
    field: expectText('input', field, MAX_ID_LENGTH),
    ticks,
    values,
  };
}
