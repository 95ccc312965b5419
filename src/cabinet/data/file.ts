// The data file: signature, header, stored documents under their keys, checksum. docs/replays.md has the layout.
import { expectInteger, expectText, isRecord } from '../../engine/expect.ts';
import type { Range } from '../../engine/game.ts';
import { Refusal, TooNew } from '../../engine/refusal.ts';
import { DATA_SIGNATURE, isDataFile, MAX_DATA_MEGABYTES } from '../../formats/data-mark.ts';
import { ByteReader, ByteWriter, checksum } from '../../replay/bytes.ts';
import { MEGABYTE } from '../../replay/limits.ts';

const FORMAT_VERSION = 1;
const CHECKSUM_BYTES = 4;
const MAX_HEADER_BYTES = 512;
const MAX_KEY_LENGTH = 200;
const MAX_ITEMS = 200_000;
/** Room for a save that holds a replay of the largest size. */
const MAX_ITEM_BYTES = 6 * MEGABYTE;
const COUNT: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };

/** One stored document, byte for byte. */
export interface Item {
  readonly key: string;
  readonly bytes: Uint8Array;
}

function checkLimits(bytes: number, items = 0): void {
  if (bytes <= MAX_DATA_MEGABYTES * MEGABYTE && items <= MAX_ITEMS) return;
  throw new Refusal(`a data file may hold at most ${MAX_DATA_MEGABYTES} MB, in ${MAX_ITEMS} documents`);
}

export function checkItemSize({ bytes }: Item): void {
  if (bytes.length > MAX_ITEM_BYTES) throw new Refusal(`it is larger than ${MAX_ITEM_BYTES / MEGABYTE} MB`);
}

function lengthOf(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}

/** Refuses to make a file that could not be read again. */
export function encodeData(items: readonly Item[]): Uint8Array {
  const body = items.flatMap(({ key, bytes }) => {
    const label = new ByteWriter();
    label.json(key);
    label.unsigned(bytes.length);
    return [label.finish(), bytes];
  });
  const header = new ByteWriter();
  header.json({ format: FORMAT_VERSION, bytes: lengthOf(body) });
  const parts = [DATA_SIGNATURE, header.finish(), ...body];
  const length = lengthOf(parts) + CHECKSUM_BYTES;
  checkLimits(length, items.length);

  const file = new Uint8Array(length);
  let offset = 0;
  for (const part of parts) {
    file.set(part, offset);
    offset += part.length;
  }
  file.set(checksum(file.subarray(0, offset)), offset);
  return file;
}

/** The items are views of the file, so that reading it takes little more memory than holding it. */
export function decodeData(bytes: Uint8Array): Item[] {
  if (!isDataFile(bytes)) throw new Refusal('this is not a Pentacade data file');
  checkLimits(bytes.length);
  const file = new ByteReader(bytes.subarray(DATA_SIGNATURE.length));
  const missing = readHeader(file) + CHECKSUM_BYTES - file.remaining;
  if (missing > 0)
    throw new Refusal(`the file is cut off: it has ${bytes.length} of ${bytes.length + missing} bytes`);
  if (missing < 0) throw new Refusal('the file has been altered: it is longer than it should be');

  const body = new ByteReader(file.raw(file.remaining - CHECKSUM_BYTES));
  const expected = checksum(bytes.subarray(0, -CHECKSUM_BYTES));
  if (file.raw(CHECKSUM_BYTES).some((byte, index) => byte !== expected[index]))
    throw new Refusal('the file has been altered: its checksum is wrong');

  const items: Item[] = [];
  while (body.remaining > 0) {
    items.push(orDamaged(() => readItem(body)));
    checkLimits(bytes.length, items.length);
  }
  return items;
}

/** Returns the length of the body. */
function readHeader(file: ByteReader): number {
  const header = orDamaged(() => file.json(MAX_HEADER_BYTES));
  const { format, bytes } = isRecord(header) ? header : { format: undefined, bytes: undefined };
  if (typeof format === 'number' && format > FORMAT_VERSION)
    throw new TooNew(`data format ${format} needs a newer Pentacade`);
  return orDamaged(() => {
    expectInteger('format', format, { min: 1, max: FORMAT_VERSION });
    return expectInteger('bytes', bytes, COUNT);
  });
}

function readItem(body: ByteReader): Item {
  const key = expectText('key', body.json(MAX_KEY_LENGTH), MAX_KEY_LENGTH);
  return { key, bytes: body.raw(body.unsigned()) };
}

/** The reader's own refusals speak of replays. */
function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new Refusal('the file is damaged: it is cut off or has been altered');
  }
}
