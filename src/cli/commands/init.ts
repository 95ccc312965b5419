import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../../engine/refusal.ts';
import { diskFault, errorCode } from '../../terminal/disk-faults.ts';
import { listingOf } from '../catalogue.ts';
import { print, tell } from '../output.ts';

export async function init(gameId: string, folder = '.'): Promise<void> {
  const listing = listingOf(gameId);
  const starters = (await listing.files()).starters();
  if (starters.length === 0) throw new Refusal(`${listing.name} has no files to edit`);
  for (const { name, text } of starters) {
    const path = join(folder, name);
    makeFolder(dirname(path));
    if (writeNew(path, text)) print(`Wrote ${path}`);
    else tell(`Kept ${path}, which already exists`);
  }
  tell(`Edit them, then run "pentacade play ${listing.id}" in ${folder === '.' ? 'this folder' : folder}`);
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw diskFault(path, error);
  }
}

/** Returns false where the name is taken. */
function writeNew(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw diskFault(path, error);
  }
}
