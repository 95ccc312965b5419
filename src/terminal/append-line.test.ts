import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { appendLine } from './append-line.ts';

const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
const path = join(folder, 'scores.txt');
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['', 'new\n'],
  ['old\n', 'old\nnew\n'],
  ['no ending', 'no ending\nnew\n'],
  ['one\r\ntwo', 'one\r\ntwo\r\nnew\r\n'],
])('after %j a line goes on a line of its own, and changes none before it', async (before, after) => {
  writeFileSync(path, before);
  await appendLine(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe(after);
});

test('a file that is not plain text is refused, and stays as it was', async () => {
  const utf16 = Buffer.from('old\n', 'utf16le');
  writeFileSync(path, utf16);
  await expect(appendLine(path, 'new')).rejects.toThrow('expected a plain text file');
  expect(readFileSync(path)).toEqual(utf16);
});

test('a path that cannot be written is refused in plain words', async () => {
  await expect(appendLine(folder, 'new')).rejects.toThrow(`${folder}: this is a folder`);
});
