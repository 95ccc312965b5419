// A replay as text: in a stored save, or in the fragment of a link, which no server ever sees.
import { Refusal } from '../engine/refusal.ts';
import { damaged } from './bytes.ts';
import { MAX_REPLAY_BYTES, MEGABYTE } from './limits.ts';

/** What an address starts with when the rest of it is a run. */
export const RUN_ADDRESS = 'run=';
/** Chat and mail programs cut longer links. */
export const LONGEST_LINK = 8000;
const CHARACTERS_PER_BYTE = 4 / 3;

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
}

export function addressOfRun(file: Uint8Array): string {
  return RUN_ADDRESS + toBase64(file).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Nothing where it would be too long to send. */
export function linkToRun(page: string, file: Uint8Array): string | undefined {
  if (file.length > LONGEST_LINK) return undefined;
  const link = `${page}#/${addressOfRun(file)}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

export function isLinkToRun(text: string): boolean {
  return text.includes(`#/${RUN_ADDRESS}`);
}

/** The replay file in a link or an address. */
export function fileInLink(link: string): Uint8Array {
  const [text = ''] = link
    .slice(link.indexOf(RUN_ADDRESS, link.indexOf('#')) + RUN_ADDRESS.length)
    .split('/', 1);
  if (text.length > MAX_REPLAY_BYTES * CHARACTERS_PER_BYTE) {
    throw new Refusal(`a replay may be at most ${MAX_REPLAY_BYTES / MEGABYTE} MB`);
  }
  try {
    // A link is often the end of a sentence.
    return fromBase64(
      text
        .replace(/[.,)]$/, '')
        .replaceAll('-', '+')
        .replaceAll('_', '/'),
    );
  } catch {
    throw damaged();
  }
}
