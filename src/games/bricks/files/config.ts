import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { isRecord } from '../../../engine/expect.ts';
import { reasonOf } from '../../../engine/refusal.ts';
import { FileFault, quote, remark } from '../../../formats/fault.ts';
import { type JsonDocument, readJson } from '../../../formats/json.ts';
import { unknownKeyWarnings, writtenKeys } from '../../../formats/keys.ts';
import { nearest } from '../../../formats/nearest.ts';
import { listed } from '../../../formats/words.ts';
import { CONFIG_KEYS, type ConfigKey, checkConfigValue, isConfigKey } from '../rules/config.ts';

/** Players' files spell this key so. */
const MISSPELLINGS = new Map<string, ConfigKey>([['fast_ball_mutliplier', 'fast_ball_multiplier']]);
/** Players' files hold these, from a game whose readouts stood above the board. */
const IDLE_KEYS = ['header_heigth', 'header_height', 'header_text_position'];
/** Any program's config might hold these. */
const COMMON_KEYS = ['width', 'height'];
const MOST_SLIPS_TOLD = 3;
/** Every key is optional, so `{}` is a config, and so may be JSON too broken to show a key. */
const KEYLESS_LIKENESS = 0.1;

export interface ConfigFile {
  readonly name: string;
  readonly values: Partial<Record<ConfigKey, number>>;
  readonly warnings: readonly string[];
  readonly document: JsonDocument;
  /** To follow a refusal of the file, which would otherwise hide its warnings. */
  readonly slips: string;
}

export function readConfig(file: SourceFile): ConfigFile {
  const document = readJson(file);
  const given = document.value;
  if (!isRecord(given)) {
    throw new FileFault(file.name, 'expected an object such as { "max_lives": 3 }', document.placeOf());
  }
  const values: ConfigFile['values'] = {};
  const warnings = [...document.warnings];
  const slips = slipsAmong(writtenKeys(file));
  for (const [written, value] of Object.entries(given)) {
    const key = keyOf(written);
    if (key === undefined) continue;
    const place = document.placeOf(written);
    if (key in values) warnings.push(remark(file.name, `${key} is given twice, and this one holds`, place));
    try {
      values[key] = checkConfigValue(key, value);
    } catch (error) {
      throw new FileFault(file.name, reasonOf(error) + slips, place);
    }
  }
  warnings.push(...unusedKeys(file.name, document, Object.keys(given)));
  return { name: file.name, values, warnings, document, slips };
}

function keyOf(written: string): ConfigKey | undefined {
  return isConfigKey(written) ? written : MISSPELLINGS.get(written);
}

function isKnown(written: string): boolean {
  return keyOf(written) !== undefined || IDLE_KEYS.includes(written);
}

function slipsAmong(keys: readonly string[]): string {
  const slips = [...new Set(keys)].flatMap((key) => {
    const meant = isKnown(key) ? undefined : nearest(key, CONFIG_KEYS);
    return meant === undefined ? [] : [` (also, unknown key ${quote(key)}: did you mean ${meant}?)`];
  });
  return slips.slice(0, MOST_SLIPS_TOLD).join('');
}

function unusedKeys(fileName: string, document: JsonDocument, keys: readonly string[]): string[] {
  const strangers = keys.filter((key) => !isKnown(key));
  const warnings = unknownKeyWarnings(fileName, document, strangers, CONFIG_KEYS);
  const idle = keys.filter((key) => IDLE_KEYS.includes(key));
  if (idle.length > 0) {
    warnings.push(remark(fileName, `${listed(idle)} ${idle.length > 1 ? 'have' : 'has'} no effect`));
  }
  return warnings;
}

/** From 0 to 1: the share of a file's keys that are ours, or slips for ours. */
export function configLikeness(file: SourceFile): number {
  const keys = writtenKeys(file);
  if (keys.length === 0) return KEYLESS_LIKENESS;
  const share =
    keys.filter((key) => isKnown(key) || nearest(key, CONFIG_KEYS) !== undefined).length / keys.length;
  // Among many keys, one or two resemble ours by chance.
  return share >= 1 / 2 || keys.some(isKnown) ? share : 0;
}

/** Whether a config that nobody pointed at is this game's, and not another program's. */
export function isOwnConfig(file: SourceFile): boolean {
  const keys = writtenKeys(file);
  const known = keys.filter(isKnown);
  if (known.some((key) => !COMMON_KEYS.includes(key))) return configLikeness(file) > 1 / 2;
  return known.length > 0 && known.length === keys.length && isReadable(file);
}

function isReadable(file: SourceFile): boolean {
  try {
    readConfig(file);
    return true;
  } catch {
    return false;
  }
}
