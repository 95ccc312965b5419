// What a player knows from looking, and no more: neither an invisible brick, nor the bonus inside a brick.
import { BRICKS } from '../rules/brick-kinds.ts';
import type { Observation } from '../rules/observation.ts';
import type { Brick, PowerId } from '../rules/state.ts';

export function hasPower({ timers }: Observation, power: PowerId): boolean {
  return timers.some((timer) => timer.id === power);
}

export function isSeen({ kind }: Brick): boolean {
  return BRICKS[kind].hides === undefined;
}

export function isTarget(brick: Brick): boolean {
  return isSeen(brick) && BRICKS[brick.kind].isBreakable;
}

/** The view as it will be in so many ticks, if the parts of a boss keep straight on. */
export function ahead(view: Observation, ticks: number): Observation {
  const { boss } = view;
  if (!boss) return view;
  const parts = boss.parts.map((part) => ({ ...part, x: part.x + part.vx * ticks }));
  return { ...view, boss: { ...boss, parts } };
}
