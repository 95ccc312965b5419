import type { Pencil } from './rules/state.ts';
import { TUMBLE_TICKS } from './rules/tuning.ts';
import { RIGHT, WAYS, type Way } from './rules/ways.ts';

const TICKS_A_QUARTER_TURN = 6;

/** How high a pencil is after a hit, from 0 to 1, and the way that it points. It comes to rest pointing right. */
export function tumbleOf({ tumbleTicks }: Pick<Pencil, 'tumbleTicks'>): { height: number; way: Way } {
  const fromTheTop = (2 * tumbleTicks) / TUMBLE_TICKS - 1;
  const quarters = WAYS.indexOf(RIGHT) + Math.floor(tumbleTicks / TICKS_A_QUARTER_TURN);
  return { height: 1 - fromTheTop ** 2, way: WAYS[quarters % WAYS.length] ?? RIGHT };
}
