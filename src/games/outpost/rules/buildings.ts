import type { Point, Size } from '../../../engine/geometry.ts';
import { type Blueprint, type Entity, makeEntity } from './entity.ts';

export type Building = 'laboratory' | 'ship';

const SCALES: Readonly<Record<Building, Size>> = {
  laboratory: { width: 64, height: 48 },
  ship: { width: 48, height: 48 },
};
const REACH = 20;
/** From the wall to where one stands. */
const DOORSTEP = 16;

/** What makes it solid is the terrain under it. */
export function makeBuilding(action: Building): Blueprint {
  return makeEntity('ground', SCALES[action], { interactable: { action, reach: REACH } });
}

export function doorstepOf({ position, scale }: Entity): Point {
  return { x: position.x, y: position.y + scale.height / 2 + DOORSTEP };
}

/** From the edge of an entity's box to a place: 0 inside it. */
export function gapTo({ position, scale }: Entity, { x, y }: Point): number {
  const across = Math.max(0, Math.abs(x - position.x) - scale.width / 2);
  const down = Math.max(0, Math.abs(y - position.y) - scale.height / 2);
  return Math.sqrt(across * across + down * down);
}
