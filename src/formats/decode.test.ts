import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeFile } from './decode.ts';
import { FileFault } from './fault.ts';

const decode = (bytes) => decodeFile({ name: 'a.txt', bytes: Uint8Array.from(bytes) }).text;
const littleEndian = (text) => Buffer.from(text, 'utf16le');
const TEXT = '.1.\n“Zoë”\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', littleEndian(`\ufeff${TEXT}`)],
  ['UTF-16 without a mark', littleEndian(TEXT)],
  ['big-endian UTF-16', littleEndian(`\ufeff${TEXT}`).swap16()],
  ['big-endian UTF-16 without a mark', littleEndian(TEXT).swap16()],
  ['Windows-1252', Buffer.from('.1.\n\x93Zo\xeb\x94\n', 'latin1')],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['a doubled CR', Buffer.from(TEXT.replaceAll('\n', '\r\r\n'))],
  ['a DOS end mark', Buffer.from(`${TEXT}\x1a`)],
])('%s reads as the clean file does', (_, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
});

test.each([
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'a.txt: expected a text file, found binary data'],
  ['\0\0\0\0', 'binary data'],
  ['\x01\x02\x03\x04\x05abc', 'binary data'],
  ['PK\x03\x04sheet', 'save it as CSV or plain text'],
  ['{\\rtf1 ..1..}', 'rich text'],
])('%j is refused for what it is', (bytes, message) => {
  expect(() => decode(Buffer.from(bytes, 'latin1'))).toThrow(message);
});

test('a file may be 4 MB and no more', () => {
  const fileOf = (size) => ({ name: 'a.txt', bytes: Buffer.alloc(size, '.') });
  expect(decodeFile(fileOf(4 * 1024 * 1024)).text).toHaveLength(4 * 1024 * 1024);
  expect(() => decodeFile(fileOf(4 * 1024 * 1024 + 1))).toThrow(
    'a.txt: too large: a file may be at most 4 MB',
  );
});

test('any bytes give clean text or a refusal', () => {
  const property = fc.property(fc.uint8Array(), (bytes) => {
    let text = '';
    try {
      text = decode(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(FileFault);
    }
    expect(text).not.toMatch(/[\r\0\ufeff]/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
