import { FileFault } from './fault.ts';
import { checkFileSize } from './limits.ts';

/** Decoded text: no byte order mark, and `\n` between lines. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

type WideEncoding = 'utf-16le' | 'utf-16be';

/** What people save by mistake for plain text, by the bytes it begins with. */
const DOCUMENTS = [
  { signature: 'PK\x03\x04', advice: 'a workbook, document or archive: save it as CSV or plain text' },
  { signature: '\xd0\xcf\x11\xe0', advice: 'an Office document: save it as CSV or plain text' },
  { signature: '{\\rtf', advice: 'rich text: save it as plain text' },
];

/** Windows-1252 is Latin-1 but for these, from 0x80. Some Node versions decode it without them. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const FIRST_WINDOWS_EXTRA = 0x80;
/** How much of a file's start is looked at to tell what it is. */
const SAMPLE_LENGTH = 4096;
const MOST_CONTROL_SHARE = 0.1;
/** Ctrl+Z, with which DOS editors end a file. */
const DOS_END_MARK = '\x1a';

/** Turns a level or config into text, in whichever encoding an editor or a spreadsheet chose. */
export function decodeFile({ name, bytes }: { name: string; bytes: Uint8Array }): TextFile {
  checkFileSize(name, bytes.length);
  return decodeBytes(name, bytes);
}

/** For a file with a size limit of its own. */
export function decodeBytes(name: string, bytes: Uint8Array): TextFile {
  const document = DOCUMENTS.find(({ signature }) => startsWith(bytes, signature));
  if (document) throw new FileFault(name, `this is ${document.advice}`);
  const text = decodeText(bytes);
  if (isBinary(text)) throw new FileFault(name, 'expected a text file, found binary data');
  const body = text.endsWith(DOS_END_MARK) ? text.slice(0, -1) : text;
  // Files joined or saved twice keep marks inside, and a careless conversion doubles the CR.
  return { name, text: body.replaceAll('\ufeff', '').replace(/\r{1,2}\n|\r/g, '\n') };
}

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, index) => bytes[index] === character.charCodeAt(0));
}

function decodeText(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows(startsWith(bytes, '\xef\xbb\xbf') ? bytes.subarray(3) : bytes);
  }
}

/** Without a mark, UTF-16 shows by its zeros: in mostly Latin text they fill one byte of each pair. */
function wideEncodingOf(bytes: Uint8Array): WideEncoding | undefined {
  if (startsWith(bytes, '\xff\xfe')) return 'utf-16le';
  if (startsWith(bytes, '\xfe\xff')) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const pairs = sample.length / 2;
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > pairs / 2) return 'utf-16le';
  return zerosAt(0) > pairs / 2 ? 'utf-16be' : undefined;
}

function decodeWindows(bytes: Uint8Array): string {
  const codes = Uint16Array.from(bytes, (byte) => {
    return WINDOWS_EXTRAS[byte - FIRST_WINDOWS_EXTRA]?.charCodeAt(0) ?? byte;
  });
  return new TextDecoder('utf-16le').decode(codes);
}

function isBinary(text: string): boolean {
  if (text.includes('\0')) return true;
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  return controls > Math.max(1, sample.length * MOST_CONTROL_SHARE);
}
