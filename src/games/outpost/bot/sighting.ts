// One look at the field. All of it is copied, so that it can be acted on later.
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { type Activity, type Alien, isHidden } from '../rules/aliens/components.ts';
import type { Warning } from '../rules/components.ts';
import { type Entity, radiusOf } from '../rules/entity.ts';
import type { AlienKind } from '../rules/events.ts';
import type { Observation } from '../rules/observation.ts';
import type { PowerUpKind } from '../rules/power-up-kinds.ts';
import { isTurned } from '../rules/sides.ts';

/** Shots and warnings further off than this, in pixels, are no concern yet. */
const CONCERN = 110;

export interface Mover extends Point {
  readonly velocity: Point;
  readonly radius: number;
}

export interface Foe extends Mover {
  readonly id: number;
  readonly kind: AlienKind;
  readonly isBoss: boolean;
  readonly activity: Activity;
  readonly isHidden: boolean;
  /** The way that its plating faces, while that turns shots away. */
  readonly plating: Point | null;
  readonly healthShare: number;
}

export interface Mark extends Point {
  readonly warning: Warning;
}

export interface Find extends Point {
  readonly id: number;
  readonly kind: PowerUpKind;
  readonly isDrop: boolean;
}

export interface Sighting {
  readonly foes: Foe[];
  readonly shots: Mover[];
  readonly marks: Mark[];
  readonly finds: Find[];
  hasAlly: boolean;
}

function foeOf(entity: Entity, alien: Alien & { readonly kind: AlienKind }): Foe {
  const { id, position, body, health } = entity;
  return {
    x: position.x,
    y: position.y,
    velocity: { x: body?.velocity.x ?? 0, y: body?.velocity.y ?? 0 },
    radius: radiusOf(entity),
    id,
    kind: alien.kind,
    isBoss: entity.boss !== null,
    activity: alien.activity,
    isHidden: isHidden(alien),
    plating: body?.isPlated && body.stunTicks === 0 ? { x: body.facing.x, y: body.facing.y } : null,
    healthShare: health ? health.current / health.max : 1,
  };
}

function isHarmful({ side, damage, kind }: Warning): boolean {
  // A charge's lane only marks the way: it is the charger that hurts.
  return side !== 'crew' && (damage > 0 || kind === 'charge');
}

export function sight({ entities }: Observation, place: Point): Sighting {
  const seen: Sighting = { foes: [], shots: [], marks: [], finds: [], hasAlly: false };
  for (const entity of entities) {
    const { id, position, shot, warning, powerUp } = entity;
    const { x, y } = position;
    const alien = entity.enemy ?? entity.boss;
    if (alien && isTurned(entity)) {
      seen.hasAlly = true;
    } else if (alien) {
      seen.foes.push(foeOf(entity, alien));
    } else if (powerUp) {
      seen.finds.push({ x, y, id, kind: powerUp.kind, isDrop: powerUp.isDrop });
    } else if (shot && shot.side !== 'crew' && distanceBetween(place, position) < CONCERN) {
      seen.shots.push({ x, y, velocity: { ...shot.velocity }, radius: radiusOf(entity) });
    } else if (warning && isHarmful(warning) && distanceBetween(place, position) < CONCERN + warning.length) {
      seen.marks.push({ x, y, warning: { ...warning } });
    }
  }
  return seen;
}

/** How many foes are within a distance of a place. */
export function foesWithin({ foes }: Sighting, place: Point, distance: number): number {
  let count = 0;
  for (const foe of foes) if (distanceBetween(foe, place) < distance) count += 1;
  return count;
}
