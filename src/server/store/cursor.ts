import type { Place } from './store.ts';

/** Fifteen digits always make a safe integer. */
const CURSOR = /^(-?\d{1,15})_(\d{1,15})$/;

export function writeCursor({ standing, run }: Place): string {
  return `${standing}_${run}`;
}

/** Nothing, if the text is not a cursor. */
export function readCursor(text: string): Place | undefined {
  const match = CURSOR.exec(text);
  return match ? { standing: Number(match[1]), run: Number(match[2]) } : undefined;
}
