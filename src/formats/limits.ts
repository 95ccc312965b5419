import { FileFault } from './fault.ts';

const MEGABYTE = 1024 * 1024;
const MAX_FILE_MEGABYTES = 4;
export const MAX_JSON_DEPTH = 32;

/** For use before a file is read, so that a huge one is refused at once. */
export function checkFileSize(fileName: string, bytes: number, maxMegabytes = MAX_FILE_MEGABYTES): void {
  if (bytes > maxMegabytes * MEGABYTE) {
    throw new FileFault(fileName, `too large: a file may be at most ${maxMegabytes} MB`);
  }
}
