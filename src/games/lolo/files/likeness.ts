// Tells Lolo's files by their keys, so that one too broken to parse still gets Lolo's advice.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { writtenKeys } from '../../../formats/keys.ts';
import { bare, nearest } from '../../../formats/nearest.ts';
import { GAME_KEYS, modeCalled } from './draft.ts';

/** Any program's file might hold these. */
const COMMON_KEYS = ['mode', 'size', 'types', 'limit', 'grid'];
const TELLING_KEYS = GAME_KEYS.filter((key) => !COMMON_KEYS.includes(key)).map(bare);
const WRITTEN_MODE = /\bmode["'“”‘’]?\s*:\s*["'“”‘’]?([\w -]{1,20})/i;
const SCORE_KEYS = ['score', 'name', 'grid'];
/** Of a file that has something only Lolo's have, among however many strange keys. */
const TELLING_LIKENESS = 0.9;

/** From 0 to 1. */
export function likeness(file: SourceFile): number {
  return isScoreFile(file) ? 1 : gameLikeness(file);
}

/** It opens with a mode's list, or else has the keys of an entry and no mode of its own. */
export function isScoreFile(file: SourceFile): boolean {
  const keys = writtenKeys(file);
  if (keys.includes('mode') || keys.includes('limit') || keys.some(isTelling)) return false;
  return modeCalled(keys[0]) !== undefined || SCORE_KEYS.every((key) => keys.includes(key));
}

function isTelling(key: string): boolean {
  return TELLING_KEYS.includes(bare(key));
}

/** The share of a file's keys that are ours, or slips for ours. */
function gameLikeness(file: SourceFile): number {
  const keys = writtenKeys(file);
  if (keys.length === 0) return 0;
  const share = keys.filter((key) => nearest(key, GAME_KEYS) !== undefined).length / keys.length;
  const isOurMode = modeCalled(WRITTEN_MODE.exec(file.text)?.[1]) !== undefined;
  if (isOurMode || keys.some(isTelling)) return Math.max(share, TELLING_LIKENESS);
  return share > 1 / 2 ? share : 0;
}
