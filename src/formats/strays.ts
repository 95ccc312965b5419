// A folder of levels often holds other things too: notes, lists, programs.
import { decodeFile, type TextFile } from './decode.ts';
import { FileFault, remark } from './fault.ts';
import { isCustomaryName } from './names.ts';

interface Reader {
  likeness(file: TextFile): number;
}

interface Undecoded {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Sifted {
  readonly sources: TextFile[];
  /** One for each file that was left out. */
  readonly warnings: string[];
}

/**
 * Decodes files that came together. Where there are levels among them, or `known` ones beside them, those
 * that no reader knows are left out.
 */
export function withoutStrays(
  files: readonly Undecoded[],
  readers: readonly Reader[],
  known: readonly TextFile[] = [],
): Sifted {
  const levels = files.map((file) => known.find(({ name }) => name === file.name) ?? levelIn(file, readers));
  const sources = levels.filter((level) => level !== undefined);
  if (sources.length + known.length === 0) return { sources: files.map(decodeFile), warnings: [] };
  const strays = files.filter((_, index) => levels[index] === undefined);
  return {
    sources,
    warnings: strays.map(({ name }) => remark(name, 'left out: it is not a level or config')),
  };
}

/** A file named as levels are is one, however broken: its author must hear of the fault. */
function levelIn(file: Undecoded, readers: readonly Reader[]): TextFile | undefined {
  if (isCustomaryName(file.name)) return decodeFile(file);
  try {
    const source = decodeFile(file);
    return readers.some((reader) => reader.likeness(source) > 0) ? source : undefined;
  } catch (error) {
    if (error instanceof FileFault) return undefined;
    throw error;
  }
}
