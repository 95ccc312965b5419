/** Natural order: `level2` comes before `level10`, whatever the case. */
export function compareNames(first: string, second: string): number {
  return first.localeCompare(second, 'en', { numeric: true });
}

/** The last part of a path, written with either kind of slash. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Whether a file found in a folder could be a level: not hidden, not a backup, not a note about the rest. */
export function isLevelName(name: string): boolean {
  if (/^([.~]|readme|licen[cs]e|copying|notes?\b)|~$/i.test(name)) return false;
  return !name.includes('.') || /\.(txt|csv|tsv|jsonc?)$/i.test(name);
}
