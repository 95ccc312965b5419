// What another computer has and this one lacks, for the two documents that both may have added to.
import * as v from 'valibot';
import { isRecord } from '../../engine/expect.ts';
import { SETTINGS, type Settings } from '../settings.ts';

export const DEFAULT_SETTINGS = v.parse(SETTINGS, {});

/** What was changed here stays. A game's keys come whole or not at all, or one key might do two things. */
function merged(ours: unknown, theirs: unknown, usual: unknown): unknown {
  if (isRecord(ours) && isRecord(theirs)) return { ...theirs, ...ours };
  return ours === usual ? theirs : ours;
}

/** A merged record has all of our entries, so it differs only by having more. */
function isSame(value: unknown, ours: unknown): boolean {
  return isRecord(value) && isRecord(ours)
    ? Object.keys(value).length === Object.keys(ours).length
    : value === ours;
}

export function missingSettings(ours: Settings, theirs: Settings): Partial<Settings> {
  const changes = Object.keys(SETTINGS.entries).flatMap((name) => {
    const value = merged(ours[name], theirs[name], DEFAULT_SETTINGS[name]);
    return isSame(value, ours[name]) ? [] : [[name, value]];
  });
  return Object.fromEntries(changes);
}

/** A line that is there twice is missing until it is here twice. */
export function missingLines(ours: readonly string[], theirs: readonly string[]): string[] {
  const unmatched = new Map<string, number>();
  for (const line of ours) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
  return theirs.filter((line) => {
    const count = unmatched.get(line) ?? 0;
    unmatched.set(line, count - 1);
    return count <= 0;
  });
}
