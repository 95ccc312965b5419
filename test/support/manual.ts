import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/root.js';

export function manual(name: string): string {
  return readFileSync(join(ROOT, 'docs', name), 'utf8');
}

/** The JavaScript blocks of a page, in order. */
export function examplesIn(name: string): string[] {
  return [...manual(name).matchAll(/```js\n(.*?)```/gs)].map(([, code = '']) => code);
}

/** The cells of the first table whose first column has this heading. */
export function tableUnder(heading: string, text: string): string[][] {
  const [table = ''] = text.slice(text.indexOf(`\n| ${heading} |`) + 1).split('\n\n');
  const [, , ...rows] = table.trim().split('\n');
  return rows.map((row) => row.split('|').slice(1, -1));
}
