import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf, TOO_LONG } from './lines.ts';

async function linesIn(text, chunkBytes, maxBytes) {
  const bytes = Buffer.from(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, index) =>
    bytes.subarray(index * chunkBytes, (index + 1) * chunkBytes),
  );
  const lines = [];
  for await (const line of linesOf(Readable.from(chunks), maxBytes)) lines.push(line);
  return lines;
}

test('the last line needs no line feed', async () => {
  expect(await linesIn('a\n\nb', 2, 8)).toEqual(['a', '', 'b']);
});

test('lines come whole and only those past the limit are lost, wherever the chunks are cut', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', ' ', 'é', '🎮'), maxLength: 6 });
  const property = fc.asyncProperty(fc.array(line), fc.integer({ min: 1, max: 40 }), async (lines, size) => {
    const expected = lines.map((text) => (Buffer.byteLength(text) > 8 ? TOO_LONG : text));
    expect(await linesIn(lines.map((text) => `${text}\n`).join(''), size, 8)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1 });
});
