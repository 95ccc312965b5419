// Replay files that no run wrote, with a right checksum.
import { deflateSync, inflateSync } from 'fflate';
import { ByteReader, ByteWriter, checksum } from './bytes.ts';

const SIGNATURE = new TextEncoder().encode('PENTACADE\0');

export interface Parts {
  readonly header: Record<string, unknown>;
  /** As text, it is written as it stands. */
  readonly summary: Record<string, unknown> | string;
  readonly columns: Uint8Array;
}

export function partsOf(bytes: Uint8Array): Parts & { summary: Record<string, unknown> } {
  const file = new ByteReader(bytes.subarray(SIGNATURE.length, -4));
  const header = Object(file.json(Infinity));
  const body = new ByteReader(inflateSync(file.raw(file.remaining)));
  return { header, summary: Object(body.json(Infinity)), columns: body.raw(body.remaining) };
}

export function packedBody({ summary, columns }: Omit<Parts, 'header'>): Uint8Array {
  const text = Buffer.from(typeof summary === 'string' ? summary : JSON.stringify(summary));
  const length = new ByteWriter();
  length.unsigned(text.length);
  return deflateSync(Buffer.concat([length.finish(), text, columns]), { level: 1 });
}

export function sealed(header: object, packed: Uint8Array): Uint8Array {
  const start = new ByteWriter();
  start.raw(SIGNATURE);
  start.json(header);
  const file = Buffer.concat([start.finish(), packed]);
  return Buffer.concat([file, checksum(file)]);
}

export function forged(parts: Parts): Uint8Array {
  return sealed(parts.header, packedBody(parts));
}
