// Work is counted in ticks of Brick Breaker, each of which takes about a microsecond to verify.
import type { ReplayHeader } from '../../replay/replay.ts';

export const WORK_PER_MILLISECOND = 1000;

/** What a tick or a turn costs, rounded up from bots' runs. */
const TICK_WORK: ReadonlyMap<string, number> = new Map([
  ['bricks', 1],
  ['maze', 2],
  ['last-stand', 3],
  ['outpost', 4],
  ['lolo', 10],
]);
/** A game that nobody has measured counts as the heaviest. */
const UNMEASURED_TICK_WORK = Math.max(...TICK_WORK.values());
/** Starting a game and storing a run take time, however short the run is. */
const RUN_WORK = 10_000;
/** A byte has to be summed and unpacked. */
const BYTE_WORK = 0.25;

/** Known from the header. One that understates its ticks gains nothing: no more than those are played. */
export function workOf({ game, ticks }: ReplayHeader, bytes: number): number {
  return RUN_WORK + ticks * (TICK_WORK.get(game) ?? UNMEASURED_TICK_WORK) + Math.ceil(bytes * BYTE_WORK);
}
