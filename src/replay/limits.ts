import { ticksIn } from '../engine/time.ts';

export const MEGABYTE = 1024 * 1024;
export const MAX_REPLAY_BYTES = 4 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 32 * MEGABYTE;
export const MAX_RUN_HOURS = 6;
/** A run that gets this far ends, and ranks as it stands. A turn counts as a tick. */
export const MAX_TICKS = ticksIn(MAX_RUN_HOURS * 60 * 60);
/** Three at every tick of the longest run. A change takes two bytes in a file, and far more once it is read. */
export const MAX_INPUT_CHANGES = 4_000_000;
/** What the largest set of levels needs. Parsed, JSON can take thirty times its size. */
export const MAX_SETUP_BYTES = 3 * MEGABYTE;
export const MAX_JSON_DEPTH = 32;
export const MAX_ID_LENGTH = 40;
