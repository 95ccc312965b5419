import { basename } from 'node:path';
import type { RawFile } from '../cabinet/host.ts';
import type { Listing } from '../cartridge/cartridge.ts';
import { folderAt, isFolder, readOneFile, readPath, tidyPath } from './disk.ts';

/** Found alone, it says nothing of the levels that may lie beside it under names of their own. */
const CONFIG_NAME = 'config.json';

/** What a path in the Load window stands for. A folder gives what a game would use if started in it. */
export async function openPath(typed: string, catalogue: readonly Listing[]): Promise<RawFile[]> {
  const path = tidyPath(typed);
  if (!isFolder(path)) return readPath(typed);
  for (const listing of catalogue) {
    const found = (await listing.files()).discover?.(folderAt(path)) ?? [];
    const hasLevels = found.some(({ name }) => basename(name) !== CONFIG_NAME);
    if (hasLevels) return found.map(({ name }) => readOneFile(name));
  }
  return readPath(typed);
}
