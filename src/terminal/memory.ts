/** The newest V8 known to have the flag. One without it would complain on the screen. */
const NEWEST_KNOWN_V8 = 13;
/** Changing a flag throws away Node's compiled built-ins, so it waits until the start is over. */
const WAIT_MS = 500;

/**
 * Sixty frames a second make a steady trickle of short-lived objects, which V8 answers by doubling
 * its young generation again and again. That costs 20 MB and gains no speed.
 */
export function keepHeapSmall(): void {
  if (Number.parseInt(process.versions.v8, 10) > NEWEST_KNOWN_V8) return;
  const setFlag = async (): Promise<void> => {
    const { setFlagsFromString } = await import('node:v8');
    setFlagsFromString('--semi-space-growth-factor=1');
  };
  setTimeout(setFlag, WAIT_MS).unref();
}
