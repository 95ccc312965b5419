import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { FileFault } from '../formats/fault.ts';
import { editsOf, withOneValueChanged } from '../formats/mutations.fixture.ts';
import { CATALOGUE } from '../games/index.ts';
import { readScoreFile } from './score-file.ts';

const ENTRY = {
  id: '0123456789abcdef',
  name: 'Ada',
  date: '2025-03-04T12:00:00.000Z',
  board: { mode: 'classic', version: 1, options: {}, content: null, assisted: false },
  score: 40,
  result: 40,
  outcome: 'lost',
  progress: 'Level 1',
  picture: { width: 72, height: 24, scenery: 'plain', figures: [['ball', 1, 2]] },
};
const EXPORT = { format: 'pentacade-scores', version: 1, games: { bricks: [ENTRY] } };

const folder = mkdtempSync(join(tmpdir(), 'pentacade-scores-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(text: string) {
  const path = join(folder, 'scores.json');
  writeFileSync(path, text);
  return readScoreFile(path, CATALOGUE);
}

test('an export, however it is changed, is read or refused by name', async () => {
  const sound = JSON.stringify(EXPORT, undefined, 1);
  expect(await read(sound)).toEqual(EXPORT.games);
  const texts = fc.oneof(
    editsOf(sound),
    withOneValueChanged(EXPORT).map((changed) => JSON.stringify(changed)),
  );
  const property = fc.asyncProperty(texts, async (text) => {
    await read(text).catch((error) => {
      expect(error).toBeInstanceOf(FileFault);
      expect(error.message).toMatch(/scores\.json: \P{Cc}+$/u);
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
