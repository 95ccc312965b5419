import type { Reading, SourceFile } from '../../cartridge/cartridge.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { looksLikeJson } from '../../formats/json.ts';
import { baseName } from '../../formats/names.ts';
import { digest } from '../../replay/digest.ts';
import type { Machine } from '../machine.ts';
import { cleanName } from '../names.ts';
import type { LibraryEntry } from './library.ts';

const EXTENSION = /\.[a-z]+$/i;
const UNNAMED = 'Levels';

/** Levels give their name before a config that came with them. */
function nameOf(files: readonly SourceFile[]): string {
  const namer = files.find((file) => !looksLikeJson(file)) ?? files[0];
  const name = cleanName(namer?.name.replace(EXTENSION, '') ?? '') || UNNAMED;
  return files.length > 1 ? `${name} +${files.length - 1}` : name;
}

/** Whether the files give the same game by themselves. They may fit only the board of an earlier config. */
function standsAlone(readAlone: () => Reading, id: string): boolean {
  try {
    return digest(readAlone().content) === id;
  } catch {
    return false;
  }
}

/**
 * Puts what was read from these files in the library. A config alone has no levels, and is not kept.
 * `readAlone` is for files that were read on top of others.
 */
export function keepLevels(
  { game, cartridge, library }: Machine,
  sources: readonly SourceFile[],
  { mode, content, summary, report }: Reading,
  readAlone?: () => Reading,
): LibraryEntry | undefined {
  if (!('levels' in report)) return undefined;
  const setup = resolveSetup(game, { mode, content, seed: 0 });
  // A path says where things are on this computer, and the library travels in the data file.
  const files = sources.map(({ name, text }) => ({ name: baseName(name), text }));
  const id = digest(setup.content);
  const isAlone = !readAlone || standsAlone(readAlone, id);
  const entry = {
    id,
    name: nameOf(files),
    summary: isAlone ? summary : `${summary}, with earlier files`,
    date: new Date().toISOString(),
    picture: cartridge.picture(game.start(setup)),
    files,
    ...(!isAlone && { whole: { mode: setup.mode, content: setup.content } }),
  };
  library.keep(entry);
  return entry;
}
