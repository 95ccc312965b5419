import { clamp, type Point } from '../../../engine/geometry.ts';
import type { Entity } from '../rules/entity.ts';

/** At the longest, a gnasher is drawn about two dots behind where it is. */
const STRIDE_TICKS = { min: 5, max: 10, each: 1 };

/**
 * A sprite is sent whole each time it moves. So the crowd moves together: when the ground scrolls, which
 * sends it anyway, or else once in a few ticks, and the larger it is the less often.
 */
export class Crowd {
  private places = new Map<Entity, Point>();
  private movedAt = 0;

  update(members: readonly Entity[], ticks: number, hasScrolled: boolean): void {
    const stride = clamp(members.length * STRIDE_TICKS.each, STRIDE_TICKS.min, STRIDE_TICKS.max);
    if (!hasScrolled && Math.abs(ticks - this.movedAt) < stride) return;
    this.movedAt = ticks;
    this.places = new Map(members.map((member) => [member, { ...member.position }]));
  }

  placeOf(entity: Entity): Point {
    return this.places.get(entity) ?? entity.position;
  }
}
