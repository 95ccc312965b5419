// Everything is placed by its centre, in pixels, and moves in pixels a tick.
// An entity stays the same object for as long as it is in play.
import type { Point, Size } from '../../../engine/geometry.ts';
import type { Timer } from '../../../engine/power-ups.ts';
import type { Boss, Enemy } from './aliens/components.ts';
import type { Body, Companion, Health, Interactable, Pickup, Player, Shot, Warning } from './components.ts';
import type { TimerId } from './power-up-kinds.ts';

/**
 * | Layer         | Stopped by                | Hazards | Can be hit |
 * | ------------- | ------------------------- | ------- | ---------- |
 * | `ground`      | rock, buildings and pools | yes     | yes        |
 * | `air`         | rock and buildings        | no      | yes        |
 * | `sky`         | the edge of the map       | no      | no         |
 * | `underground` | the edge of the map       | no      | no         |
 */
export type Layer = (typeof LAYERS)[number];
export const LAYERS = ['ground', 'air', 'sky', 'underground'] as const;

export interface Components {
  body: Body;
  health: Health;
  powerUp: Pickup;
  interactable: Interactable;
  player: Player;
  companion: Companion;
  enemy: Enemy;
  boss: Boss;
  shot: Shot;
  warning: Warning;
}

export type ComponentName = keyof Components;

/** A missing component is null, not absent: that survives JSON, and entities of one shape are quick to read. */
type OptionalComponents = { [Name in ComponentName]: Components[Name] | null };

/** An entity that is in no world yet. Spawning gives it an id and a position. */
export interface Blueprint extends OptionalComponents {
  layer: Layer;
  /** In pixels. A creature is hit as a circle of this width. */
  readonly scale: Size;
  /** Running effects. */
  timers: Timer<TimerId>[];
}

export interface Entity extends Blueprint {
  readonly id: number;
  readonly position: Point;
  /** Removed during this tick. It leaves the list as the tick ends, so no view ever sees it. */
  isGone: boolean;
}

/** An entity that is known to have these components. */
export type With<Name extends ComponentName> = Entity & Pick<Components, Name>;

export type PlayerEntity = With<'player' | 'body' | 'health'>;
export type CompanionEntity = With<'companion' | 'body'>;

export const COMPONENT_NAMES: readonly ComponentName[] = [
  'body',
  'health',
  'powerUp',
  'interactable',
  'player',
  'companion',
  'enemy',
  'boss',
  'shot',
  'warning',
];

export function has<Name extends ComponentName>(entity: Entity, name: Name): entity is With<Name> {
  return entity[name] !== null;
}

/** Whatever is not named is missing. Every part is the new entity's own: share none with another. */
export function makeEntity(layer: Layer, scale: Size, parts: Partial<Components>): Blueprint {
  return {
    layer,
    scale: { width: scale.width, height: scale.height },
    timers: [],
    body: parts.body ?? null,
    health: parts.health ?? null,
    powerUp: parts.powerUp ?? null,
    interactable: parts.interactable ?? null,
    player: parts.player ?? null,
    companion: parts.companion ?? null,
    enemy: parts.enemy ?? null,
    boss: parts.boss ?? null,
    shot: parts.shot ?? null,
    warning: parts.warning ?? null,
  };
}

export function square(side: number): Size {
  return { width: side, height: side };
}

export function radiusOf(entity: Entity): number {
  return entity.scale.width / 2;
}
