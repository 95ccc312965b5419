import type { Point } from '../../../engine/geometry.ts';
import { isInSight } from '../../../engine/grid-sight.ts';
import { distanceBetween, headingAt, headingTo } from '../../../engine/heading.ts';
import { SHOTS } from './attack-kinds.ts';
import { type Entity, radiusOf } from './entity.ts';
import { AIM_STEPS } from './input.ts';
import type { Sight } from './observation.ts';
import { isTargetOf } from './sides.ts';
import { gridsOf } from './terrain/grids.ts';
import { BLASTER } from './tuning.ts';

/** What the player aims at on keys alone: the nearest hostile that is in range and in sight. */
function nearestTarget(sight: Pick<Sight, 'entities' | 'terrain'>, from: Point): Entity | undefined {
  let nearest: Entity | undefined;
  let least: number = BLASTER.autoRange;
  for (const entity of sight.entities) {
    if (Math.abs(entity.position.x - from.x) >= least + entity.scale.width) continue;
    if (!isTargetOf('crew', entity)) continue;
    const gap = distanceBetween(from, entity.position) - radiusOf(entity);
    if (gap >= least || !isInSight(gridsOf(sight.terrain).air, from, entity.position)) continue;
    nearest = entity;
    least = gap;
  }
  return nearest;
}

/** Aims where the target will be when a bolt gets there, or one that walks across would never be hit. */
function lead(from: Point, { position, body }: Entity): Point {
  const ticks = distanceBetween(from, position) / SHOTS.bolt.speed;
  const x = position.x + (body?.velocity.x ?? 0) * ticks;
  const y = position.y + (body?.velocity.y ?? 0) * ticks;
  return headingTo(from, { x, y });
}

/** The heading that an input's `aim` stands for. There is none if it asks for the nearest enemy in vain. */
export function headingOfAim(sight: Sight, from: Point, aim: number): Point | undefined {
  if (aim > 0) return headingAt((aim - 1) / AIM_STEPS);
  const target = nearestTarget(sight, from);
  return target && lead(from, target);
}
