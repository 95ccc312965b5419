// How a data file is told from any other, without the code that reads it.
export const DATA_EXTENSION = '.pentacade';
export const DATA_SIGNATURE = new TextEncoder().encode('PENTACADE DATA\0');
/** Some ten thousand runs, each with its replay. */
export const MAX_DATA_MEGABYTES = 256;

export function isDataFile(beginning: Uint8Array): boolean {
  return DATA_SIGNATURE.every((byte, index) => beginning[index] === byte);
}
