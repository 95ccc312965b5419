// The README and the manual, taken apart.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/root.js';

const FENCED = /^```\w*\n(.*?)^```$/gms;
const INDENTED = /(?<=\n\n)(?: {4}.*\n)+/g;

/** From the project's root. */
export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export function textOf(page: string): string {
  return readFileSync(join(ROOT, page), 'utf8');
}

export function proseOf(page: string): string {
  return textOf(page).replace(FENCED, '').replace(INDENTED, '');
}

/** Fenced blocks, and then indented ones. */
export function blocksOf(page: string): string[] {
  const text = textOf(page);
  const fenced = [...text.matchAll(FENCED)].map(([, code = '']) => code);
  const indented = text.replace(FENCED, '').match(INDENTED) ?? [];
  return [...fenced, ...indented.map((block) => block.replace(/^ {4}/gm, ''))];
}

export function blockWith(page: string, part: string): string {
  const block = blocksOf(page).find((candidate) => candidate.includes(part));
  if (block === undefined) throw new Error(`${page} has no example with ${part}`);
  return block;
}

/** The arguments of each line of a text that runs `pentacade`. */
export function commandsIn(text: string): string[][] {
  return [...text.matchAll(/^(?:\$ )?(?:npx )?pentacade(?: (.*))?$/gm)].map(([, line = '']) => {
    const words = line.replace(/ (#.*|&)$/, '').match(/"[^"]*"|\S+/g) ?? [];
    return words.map((word) => word.replaceAll('"', ''));
  });
}
