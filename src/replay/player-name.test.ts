import { expect, test } from 'vitest';
import { cleanName, MAX_NAME_LENGTH } from './player-name.ts';

test.each([
  ['Ada\tKing', 'Ada King'],
  ['Ada\r\nKing', 'Ada King'],
  ['Ada \u200b King\0', 'Ada King'],
  ['A\ufeffda', 'Ada'],
  [`${' '.repeat(MAX_NAME_LENGTH)}Ada`, 'Ada'],
])('%j is the name %s', (text, name) => {
  expect(cleanName(text)).toBe(name);
});
