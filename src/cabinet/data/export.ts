import { reasonOf } from '../../engine/refusal.ts';
import { LOG_LINES } from '../logbook.ts';
import { SETTINGS, SETTINGS_KEY } from '../settings.ts';
import { parseDocument, type Vault } from '../vault.ts';
import { encodeData } from './file.ts';
import { type CheckedItem, checkItem, GAME_FOLDERS } from './kinds.ts';
import { DEFAULT_SETTINGS, missingSettings } from './missing.ts';
import { addTo, type DataTally, emptyTally } from './tally.ts';

interface Export {
  readonly bytes: Uint8Array;
  readonly tally: DataTally;
  /** A line for each document that would have had the whole file refused, and is left out. */
  readonly warnings: readonly string[];
}

export async function exportData(vault: Vault, gameIds: readonly string[]): Promise<Export> {
  const folders = [...GAME_FOLDERS.flatMap((folder) => gameIds.map((id) => `${folder}/${id}`)), 'logs'];
  const keys = await Promise.all(folders.map((folder) => vault.list(folder)));
  const items: CheckedItem[] = [];
  const warnings: string[] = [];
  for (const key of [...keys.flat(), SETTINGS_KEY]) {
    const bytes = await vault.read(key);
    try {
      if (bytes) items.push(checkItem({ key, bytes }, gameIds));
    } catch (error) {
      warnings.push(`Left out ${reasonOf(error)}`);
    }
  }
  return { bytes: encodeData(items), tally: tallyOf(items), warnings };
}

function countIn({ kind, bytes }: CheckedItem): number {
  if (kind === 'logs') return parseDocument(LOG_LINES, bytes).length;
  if (kind !== 'settings') return 1;
  return Object.keys(missingSettings(DEFAULT_SETTINGS, parseDocument(SETTINGS, bytes))).length;
}

/** Only the settings that were changed count. */
export function tallyOf(items: readonly CheckedItem[]): DataTally {
  const tally = emptyTally();
  for (const item of items) addTo(tally, item.kind, countIn(item));
  return tally;
}
