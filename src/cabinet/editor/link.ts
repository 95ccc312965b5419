// A level in the fragment of a link, which no server ever sees: its file, compressed.
import { deflateSync } from 'fflate';
import * as v from 'valibot';
import type { SourceFile } from '../../cartridge/cartridge.ts';
import { Refusal } from '../../engine/refusal.ts';
import { decodeFile } from '../../formats/decode.ts';
import { MEGABYTE } from '../../replay/limits.ts';
import { fromBase64, LONGEST_LINK, toBase64 } from '../../replay/link.ts';
import { unpack } from '../../replay/unpack.ts';
import { encoded } from './check.ts';
import { LEVEL_ADDRESS } from './entrance.ts';

const MOST_UNPACKED_BYTES = MEGABYTE;
const LONGEST_FILE_NAME = 255;
const PARCEL = v.object({ name: v.pipe(v.string(), v.maxLength(LONGEST_FILE_NAME)), text: v.string() });

/** Nothing where it would be too long to send. */
export function linkToLevel(page: string, gameId: string, { name, text }: SourceFile): string | undefined {
  const bytes = new TextEncoder().encode(JSON.stringify({ name, text }));
  if (bytes.length > MOST_UNPACKED_BYTES) return undefined;
  const packed = toBase64(deflateSync(bytes, { level: 9 }));
  const link = `${page}#/${gameId}/${LEVEL_ADDRESS}${packed.replace(/[+/=]/g, urlSafe)}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

function urlSafe(character: string): string {
  return { '+': '-', '/': '_' }[character] ?? '';
}

/** Takes the part of the address that holds the level. */
export function levelInLink(part: string): SourceFile {
  if (part.length > LONGEST_LINK) throw new Refusal('it is longer than any link to a level');
  try {
    // A link is often the end of a sentence.
    const text = part.slice(LEVEL_ADDRESS.length).replace(/[.,)]$/, '');
    const bytes = unpack(fromBase64(text.replaceAll('-', '+').replaceAll('_', '/')), MOST_UNPACKED_BYTES);
    const parcel: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    return decodeFile(encoded(v.parse(PARCEL, parcel)));
  } catch {
    throw new Refusal('it is damaged, or has been cut short');
  }
}
