import { isDataFile, MAX_DATA_MEGABYTES } from './data-mark.ts';
import { FileFault } from './fault.ts';

const MEGABYTE = 1024 * 1024;
const MAX_FILE_MEGABYTES = 4;
/** Enough of a file to tell its kind. */
export const BEGINNING_BYTES = 64;
export const MAX_JSON_DEPTH = 32;

/** How large a file may be, by its first bytes. */
export function megabytesFor(beginning: Uint8Array): number {
  return isDataFile(beginning) ? MAX_DATA_MEGABYTES : MAX_FILE_MEGABYTES;
}

/** For use before a file is read, so that a huge one is refused at once. */
export function checkFileSize(fileName: string, bytes: number, maxMegabytes = MAX_FILE_MEGABYTES): void {
  if (bytes > maxMegabytes * MEGABYTE) {
    throw new FileFault(fileName, `too large: a file may be at most ${maxMegabytes} MB`);
  }
}
