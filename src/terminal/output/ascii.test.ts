import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { INK, TEXT } from '../../draw/palette.ts';
import { renditionFor } from './rendition.ts';

const render = renditionFor({ colours: 'true', isUnicode: false });
const SOURCE = new URL('../../', import.meta.url);
const DRAWING = /(cells|terminal.(ui|screens|dialog)).*(?<!\.test|\.fixture)\.ts$/;

it('has a stand-in for every character that a game or a screen draws', () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    DRAWING.test(file),
  );
  const chars = new Set(
    files.flatMap((file) => readFileSync(new URL(file, SOURCE), 'utf8').match(/\P{ASCII}/gu) ?? []),
  );
  expect(chars).toContain('▀');
  expect([...chars].filter((char) => render(char, TEXT, INK).char === '?')).toEqual([]);
});
