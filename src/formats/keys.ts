// The keys of a JSON file that a person wrote: which it has, and what to say of those that mean nothing.
import type { TextFile } from './decode.ts';
import { quote, remark } from './fault.ts';
import type { JsonDocument } from './json.ts';
import { nearest } from './nearest.ts';

const QUOTED_KEY = /["'“”‘’](\w{1,40})["'“”‘’]\s*:/g;
const UNQUOTED_KEY = /[{,]\s*(\w{1,40})\s*:/g;
const MOST_KEYS_WEIGHED = 100;
const MOST_STRANGERS_TOLD = 10;

/** The first keys of a file, at any depth, even where it does not parse. */
export function writtenKeys({ text }: TextFile): string[] {
  const quoted = firstKeys(text, QUOTED_KEY);
  return quoted.length > 0 ? quoted : firstKeys(text, UNQUOTED_KEY);
}

function firstKeys(text: string, pattern: RegExp): string[] {
  const keys: string[] = [];
  for (const [, key = ''] of text.matchAll(pattern)) {
    if (keys.push(key) === MOST_KEYS_WEIGHED) break;
  }
  return keys;
}

/** A warning for each of the first few, with the known key that may have been meant. */
export function unknownKeyWarnings(
  fileName: string,
  document: JsonDocument,
  strangers: readonly string[],
  known: readonly string[],
): string[] {
  const warnings = strangers.slice(0, MOST_STRANGERS_TOLD).map((key) => {
    const meant = nearest(key, known);
    const advice = meant === undefined ? '' : `; did you mean ${meant}?`;
    const place = document.placeOf(key);
    return remark(fileName, `unknown key ${quote(key)} is ignored${advice}`, place && { line: place.line });
  });
  const untold = strangers.length - warnings.length;
  return untold > 0 ? [...warnings, remark(fileName, `and ${untold} more unknown keys`)] : warnings;
}
