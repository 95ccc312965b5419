import { lerp, type Point } from '../engine/geometry.ts';

/**
 * Remembers where entities have been, so that a view can draw them between steps and give them trails.
 * Rules change entities in place, so the object itself is the key, and one that is gone is forgotten.
 */
export class Motion {
  /** Newest first. */
  private readonly paths = new WeakMap<Point, Point[]>();

  /** A trail reaches so many steps into the past. */
  constructor(private readonly trailSteps = 0) {}

  /** Call after every step, for all that moves. */
  record(entities: Iterable<Point>): void {
    for (const entity of entities) {
      const path = this.paths.get(entity) ?? [];
      path.unshift({ x: entity.x, y: entity.y });
      // A trail's last point lies between two steps, as its first does.
      path.length = Math.min(path.length, this.trailSteps + 2);
      this.paths.set(entity, path);
    }
  }

  /** For an entity that has jumped, and must not be seen to travel. Call before `record`. */
  forget(entity: Point): void {
    this.paths.delete(entity);
  }

  /** Where to draw it, or where it would have been drawn so many steps ago. */
  placeOf(entity: Point, blend: number, stepsAgo = 0): Point {
    const path = this.paths.get(entity) ?? [];
    const to = path[stepsAgo] ?? path.at(-1) ?? entity;
    const from = path[stepsAgo + 1] ?? to;
    return { x: lerp(from.x, to.x, blend), y: lerp(from.y, to.y, blend) };
  }

  /** Its place, and then one for each step of its trail. */
  trailOf(entity: Point, blend: number, steps = this.trailSteps): Point[] {
    const trail: Point[] = [];
    for (let stepsAgo = 0; stepsAgo <= steps; stepsAgo++) {
      trail.push(this.placeOf(entity, blend, stepsAgo));
    }
    return trail;
  }
}
