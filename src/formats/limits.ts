import { FileFault } from './fault.ts';

const MAX_FILE_MEGABYTES = 4;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
export const MAX_JSON_DEPTH = 32;

/** For use before a file is read, so that a huge one is refused at once. */
export function checkFileSize(fileName: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new FileFault(fileName, `too large: a file may be at most ${MAX_FILE_MEGABYTES} MB`);
  }
}
