import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';

export const NOTICES_FILE = 'third-party-licenses.txt';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const README_LICENCE = /^#+ licen[cs]e\s(.*copyright.*)/ims;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** The licence of every package that has code among these files, whose paths start at the checkout. */
export function licenceNotices(sources: readonly string[]): string {
  const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source) ?? []));
  return `${[...folders].sort().map(noticeOf).join(RULE)}\n`;
}

/** Some packages give their licence only as the last section of their README. */
function licenceIn(folder: string): string | undefined {
  const read = (pattern: RegExp): string | undefined => {
    const file = readdirSync(folder).find((entry) => pattern.test(entry));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  return read(/^licen[cs]e/i) ?? read(/^readme/i)?.match(README_LICENCE)?.[1];
}

function noticeOf(folder: string): string {
  const name = folder.split('node_modules/').at(-1);
  const licence = licenceIn(join(ROOT, folder));
  if (licence === undefined) throw new Error(`${name} is bundled, but has no licence to pass on`);
  return `${name}\n\n${licence.trim()}`;
}
