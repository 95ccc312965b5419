// An import only ever adds, so doing it twice, or again after an interruption, is harmless.
import { remembered } from '../../draw/remembered.ts';
import { reasonOf } from '../../engine/refusal.ts';
import { FileFault } from '../../formats/fault.ts';
import { decodeReplay } from '../../replay/file.ts';
import { grewFrom, type Replay } from '../../replay/replay.ts';
import type { RawFile } from '../host.ts';
import { REACHED } from '../levels/progress.ts';
import { LOG_LINES } from '../logbook.ts';
import { SAVE } from '../saves.ts';
import { ScoreBook } from '../scores.ts';
import { SETTINGS, type SettingsStore } from '../settings.ts';
import { parseDocument, type Vault } from '../vault.ts';
import { decodeData } from './file.ts';
import { type CheckedItem, checkItem, savedReplay } from './kinds.ts';
import { missingLines, missingSettings } from './missing.ts';
import { addTo, type DataTally, emptyTally } from './tally.ts';

/** Checks all of the file. A refusal names it. */
export function readData({ name, bytes }: RawFile, gameIds: readonly string[]): CheckedItem[] {
  try {
    return decodeData(bytes).map((item) => checkItem(item, gameIds));
  } catch (error) {
    throw new FileFault(name, reasonOf(error));
  }
}

/** Returns what was added. */
export async function mergeData(
  items: readonly CheckedItem[],
  vault: Vault,
  settings: SettingsStore,
): Promise<DataTally> {
  const tally = emptyTally();
  const scoresOf = remembered((gameId: string) => new ScoreBook(vault, gameId));

  function add(item: CheckedItem): Promise<number> {
    if (item.kind === 'settings') return addSettings(item, settings);
    if (item.kind === 'logs') return addLines(item, vault);
    if (item.kind === 'reached') return addProgress(item, vault);
    return item.kind === 'saves' ? addSave(item, vault, scoresOf(item.gameId)) : addAsItIs(item, vault);
  }

  for (const item of items) addTo(tally, item.kind, await add(item));
  await vault.flush();
  return tally;
}

async function addSettings({ bytes }: CheckedItem, settings: SettingsStore): Promise<number> {
  const theirs = parseDocument(SETTINGS, bytes);
  await settings.load();
  const count = Object.keys(missingSettings(settings.current, theirs)).length;
  if (count > 0) settings.update((ours) => missingSettings(ours, theirs));
  return count;
}

async function addAsItIs({ key, bytes }: CheckedItem, vault: Vault): Promise<number> {
  if (await vault.has(key)) return 0;
  // A copy, since a browser would store the whole file that this is a view of.
  vault.write(key, new Uint8Array(bytes));
  return 1;
}

async function addProgress({ key, bytes }: CheckedItem, vault: Vault): Promise<number> {
  const theirs = parseDocument(REACHED, bytes);
  if (theirs <= ((await vault.readJson(key, REACHED)) ?? 0)) return 0;
  vault.updateJson(key, REACHED, (ours = theirs) => Math.max(ours, theirs));
  return 1;
}

async function addLines({ key, bytes }: CheckedItem, vault: Vault): Promise<number> {
  const theirs = parseDocument(LOG_LINES, bytes);
  const count = missingLines((await vault.readJson(key, LOG_LINES)) ?? [], theirs).length;
  if (count > 0) vault.updateJson(key, LOG_LINES, (ours = []) => [...ours, ...missingLines(ours, theirs)]);
  return count;
}

async function addSave({ key, bytes }: CheckedItem, vault: Vault, scores: ScoreBook): Promise<number> {
  if ((await vault.has(key)) || (await isPlayedFurther(savedReplay(bytes), vault, scores))) return 0;
  // It must not take the place of any save here.
  vault.writeJson(key, { ...parseDocument(SAVE, bytes), replaces: undefined });
  return 1;
}

/** Such a run is not missing: it is here as a later save, or as a score. */
async function isPlayedFurther(saved: Replay, vault: Vault, scores: ScoreBook): Promise<boolean> {
  const continues = (bytes: Uint8Array | undefined, read: (bytes: Uint8Array) => Replay): boolean => {
    try {
      return bytes !== undefined && grewFrom(read(bytes), saved);
    } catch {
      // A damaged copy is no reason to go without a good one.
      return false;
    }
  };
  for (const slot of await vault.list(`saves/${saved.game}`)) {
    if (continues(await vault.read(slot), savedReplay)) return true;
  }
  await scores.refresh();
  for (const entry of scores.all().filter(({ seed }) => seed === saved.seed)) {
    if (continues(await scores.replayOf(entry), decodeReplay)) return true;
  }
  return false;
}
