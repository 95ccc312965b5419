import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';

export const NOTICES_FILE = 'third-party-licenses.txt';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** The licence of every package that has code among these files, whose paths start at the checkout. */
export function licenceNotices(sources: readonly string[]): string {
  const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source) ?? []));
  return `${[...folders].sort().map(noticeOf).join(RULE)}\n`;
}

function noticeOf(folder: string): string {
  const name = folder.split('node_modules/').at(-1);
  const file = readdirSync(join(ROOT, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (file === undefined) throw new Error(`${name} is bundled, but has no licence file to pass on`);
  return `${name}\n\n${readFileSync(join(ROOT, folder, file), 'utf8').trim()}`;
}
