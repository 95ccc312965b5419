// Lenient readers make something of almost any file, so one that is plainly another game's is kept from them.
import type { TextFile } from './decode.ts';
import { FileFault } from './fault.ts';

const PLAIN_LIKENESS = 1 / 2;

export function isPlainlyFor(reader: { likeness(file: TextFile): number }, file: TextFile): boolean {
  return reader.likeness(file) > PLAIN_LIKENESS;
}

export function otherGameFault(file: TextFile, itsGame: string, chosenGame: string): FileFault {
  return new FileFault(file.name, `this is a file for ${itsGame}, not ${chosenGame}`);
}
