import type { Reading, SourceFile } from '../../cartridge/cartridge.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { baseName } from '../../formats/names.ts';
import { digest } from '../../replay/digest.ts';
import type { Machine } from '../machine.ts';
import { cleanName } from '../names.ts';
import type { LibraryEntry } from './library.ts';

const EXTENSION = /\.[a-z]+$/i;
const UNNAMED = 'Levels';

function nameOf(files: readonly SourceFile[]): string {
  const name = cleanName(files[0]?.name.replace(EXTENSION, '') ?? '') || UNNAMED;
  return files.length > 1 ? `${name} +${files.length - 1}` : name;
}

/** Puts what was read from these files in the library. A config alone has no levels, and is not kept. */
export function keepLevels(
  { game, cartridge, library }: Machine,
  sources: readonly SourceFile[],
  { mode, content, summary, report }: Reading,
): LibraryEntry | undefined {
  if (!('levels' in report)) return undefined;
  const setup = resolveSetup(game, { mode, content, seed: 0 });
  // A path says where things are on this computer, and the library travels in the data file.
  const files = sources.map(({ name, text }) => ({ name: baseName(name), text }));
  const entry = {
    id: digest(setup.content),
    name: nameOf(files),
    summary,
    date: new Date().toISOString(),
    picture: cartridge.picture(game.start(setup)),
    files,
  };
  library.keep(entry);
  return entry;
}
