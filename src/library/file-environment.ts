import { expectRecord, refuse } from '../engine/expect.ts';
import type { GameTypes } from '../engine/game.ts';
import { decodeFile, type TextFile } from '../formats/decode.ts';
import { isPlainlyFor, otherGameFault } from '../formats/other-game.ts';
import { Environment } from '../replay/environment.ts';
import type { FileOpening } from './file-opening.ts';
import type { Shelved } from './shelf.ts';

const RESET_FIELDS = ['mode', 'seed', 'options', 'files'];

/** An environment whose runs start from the text of level files. `gym` and the library both play through one. */
export class FileEnvironment<T extends GameTypes = GameTypes> extends Environment<T> {
  constructor(
    private readonly own: Shelved<T>,
    /** Every game, so that a file of another can be named as such. */
    private readonly all: readonly Pick<Shelved, 'name' | 'files'>[],
  ) {
    super(own.game);
  }

  resetFrom(request: unknown): FileOpening<T> {
    const { mode, seed, options, files } = expectRecord('reset', request, RESET_FIELDS);
    const sources = sourcesOf(files ?? []);
    for (const source of sources) this.refuseOtherGames(source);
    const reading = sources.length > 0 ? this.own.files.read(sources) : undefined;
    const opening = this.reset({ mode: mode ?? reading?.mode, seed, options, content: reading?.content });
    return { ...opening, warnings: reading?.warnings ?? [] };
  }

  private refuseOtherGames(file: TextFile): void {
    if (isPlainlyFor(this.own.files, file)) return;
    const other = this.all.find(({ files }) => isPlainlyFor(files, file));
    if (other) throw otherGameFault(file, other.name, this.own.name);
  }
}

/** Decoded as if from disk, so that the same limits and leniencies hold. */
function sourcesOf(files: unknown): TextFile[] {
  if (!Array.isArray(files)) refuse('files', 'a list with the text of each file', files);
  return files.map((text, index) => {
    const name = `files[${index}]`;
    if (typeof text !== 'string') refuse(name, 'the text of a level or config, as one string', text);
    return decodeFile({ name, bytes: new TextEncoder().encode(text) });
  });
}
