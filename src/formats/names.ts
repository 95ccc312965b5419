const EXTENSION = /\.\w+$/;

/** Natural order: `level2` comes before `level10`, whatever the case. */
export function compareNames(first: string, second: string): number {
  return first.localeCompare(second, 'en', { numeric: true });
}

/** The last part of a path, written with either kind of slash. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** A file's name without its folder or extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(EXTENSION, '');
}

/** One line that is fit to show, and never cut in the middle of a character. */
export function tidyName(text: string, maxLength: number): string {
  return text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .slice(0, maxLength)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

/** Whether a file is named as levels are by custom: `level2.txt`, `boss.csv`. */
export function isCustomaryName(path: string): boolean {
  return /^(level[ _-]?\d+|boss)\.(txt|csv|tsv)$/i.test(baseName(path));
}

/** Whether a file found in a folder could be a level: not hidden, not a backup, not a note about the rest. */
export function isLevelName(name: string): boolean {
  if (/^([.~]|readme|licen[cs]e|copying|notes?\b)|~$/i.test(name)) return false;
  return !EXTENSION.test(name) || /\.(txt|csv|tsv|jsonc?)$/i.test(name);
}
