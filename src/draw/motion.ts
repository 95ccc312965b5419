import { lerp, type Point } from '../engine/geometry.ts';

/** An entity's last few places. Once it is full, each new one overwrites the oldest, and makes no garbage. */
class Path {
  private readonly places: Point[] = [];
  private steps = 0;

  constructor(private readonly most: number) {}

  add({ x, y }: Point): void {
    const oldest = this.places[this.steps % this.most];
    this.steps += 1;
    if (!oldest) {
      this.places.push({ x, y });
      return;
    }
    oldest.x = x;
    oldest.y = y;
  }

  /** Further back than it remembers, the oldest. */
  placeAt(stepsAgo: number): Point | undefined {
    return this.places[(this.steps - 1 - Math.min(stepsAgo, this.places.length - 1)) % this.most];
  }
}

/**
 * Remembers where entities have been, so that a view can draw them between steps and give them trails.
 * Rules change entities in place, so the object itself is the key, and one that is gone is forgotten.
 */
export class Motion {
  private readonly paths = new WeakMap<Point, Path>();

  /** A trail reaches so many steps into the past. */
  constructor(private readonly trailSteps = 0) {}

  /** Call after every step, for all that moves. */
  record(entities: Iterable<Point>): void {
    for (const entity of entities) (this.paths.get(entity) ?? this.beginPath(entity)).add(entity);
  }

  /** For an entity that has jumped, and must not be seen to travel. Call before `record`. */
  forget(entity: Point): void {
    this.paths.delete(entity);
  }

  /** Where to draw it, or where it would have been drawn so many steps ago. */
  placeOf(entity: Point, blend: number, stepsAgo = 0): Point {
    const path = this.paths.get(entity);
    const to = path?.placeAt(stepsAgo) ?? entity;
    const from = path?.placeAt(stepsAgo + 1) ?? to;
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

  private beginPath(entity: Point): Path {
    // A trail's last point lies between two steps, as its first does.
    const path = new Path(this.trailSteps + 2);
    this.paths.set(entity, path);
    return path;
  }
}
