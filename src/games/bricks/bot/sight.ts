// What a player knows from looking, and no more: neither an invisible brick, nor the bonus inside a brick.
import { CAPSULE_SIZE } from '../rules/board.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import type { Observation } from '../rules/observation.ts';
import type { Brick, Capsule, PowerId } from '../rules/state.ts';

/** Of a shower of capsules, only so many of the first are followed. */
const CAPSULES_WATCHED = 8;

export function capsulesWatched({ capsules, paddle }: Observation): Capsule[] {
  return capsules
    .filter(({ y }) => y - CAPSULE_SIZE.height < paddle.y + paddle.height)
    .slice(0, CAPSULES_WATCHED);
}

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
