import { ticksIn } from '../engine/time.ts';

export const MEGABYTE = 1024 * 1024;
export const MAX_REPLAY_BYTES = 4 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 32 * MEGABYTE;
export const MAX_RUN_HOURS = 6;
/** A run that gets this far ends, and ranks as it stands. A turn counts as a tick. */
export const MAX_TICKS = ticksIn(MAX_RUN_HOURS * 60 * 60);
