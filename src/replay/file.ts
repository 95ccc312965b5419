// The replay file: signature, plain header, deflated body, checksum. docs/replays.md has the layout.
import { deflateSync } from 'fflate';
import { expectInteger, expectOneOf, expectText, isRecord, refuse } from '../engine/expect.ts';
import type { Outcome, Range } from '../engine/game.ts';
import { MAX_SEED } from '../engine/random.ts';
import { Refusal, TooNew } from '../engine/refusal.ts';
import { ByteReader, ByteWriter, checksum, damaged } from './bytes.ts';
import { namesOf, readColumns, writeColumns } from './columns.ts';
import {
  MAX_ID_LENGTH,
  MAX_REPLAY_BYTES,
  MAX_RUN_HOURS,
  MAX_SETUP_BYTES,
  MAX_TICKS,
  MAX_UNPACKED_BYTES,
  MEGABYTE,
} from './limits.ts';
import type { Replay, ReplayHeader } from './replay.ts';
import { unpack } from './unpack.ts';

export const REPLAY_EXTENSION = '.replay';

const SIGNATURE = new TextEncoder().encode('PENTACADE\0');
const FORMAT_VERSION = 1;
const CHECKSUM_BYTES = 4;
/** With room for a newer format's, which must be read to be told from damage. */
const MAX_HEADER_BYTES = 4096;
const HASH = /^[0-9a-f]{16}$/;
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
  body.json({ seed, options, content, score, result, outcome, hash, columns: namesOf(columns) });
  writeColumns(body, columns);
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
  const header = file.json(MAX_HEADER_BYTES, 'header');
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

/** It is quoted when a replay does not verify, so it may hold nothing that a terminal would obey. */
function checkHash(hash: unknown): string {
  return typeof hash === 'string' && HASH.test(hash) ? hash : refuse('hash', '16 hex digits', hash);
}

function readBody(body: ByteReader, header: ReplayHeader, mostSetupBytes: number): Replay {
  const summary = body.json(mostSetupBytes, 'setup');
  if (!isRecord(summary)) throw damaged();
  const columns = readColumns(body, summary.columns, header.ticks);
  if (body.remaining > 0) throw damaged();
  return {
    ...header,
    seed: expectInteger('seed', summary.seed, { min: 0, max: MAX_SEED }),
    options: summary.options,
    content: summary.content,
    score: expectInteger('score', summary.score, ANY_INTEGER),
    result: expectInteger('result', summary.result, ANY_INTEGER),
    outcome: expectOneOf('outcome', summary.outcome, OUTCOMES),
    hash: checkHash(summary.hash),
    columns,
  };
}
