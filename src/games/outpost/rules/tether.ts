// A second player has no screen of their own, so the companion that they fly stays in the first one's sight.
import { clamp, type Point } from '../../../engine/geometry.ts';
import { setPoint } from './physics.ts';

/** In pixels from the player: a little less than the smallest screen shows. */
export const TETHER: Readonly<Point> = { x: 96, y: 60 };

export function isWithinTether(player: Point, place: Point, slack = 0): boolean {
  return Math.abs(place.x - player.x) <= TETHER.x + slack && Math.abs(place.y - player.y) <= TETHER.y + slack;
}

export function reelIn(player: Point, place: Point): void {
  const x = clamp(place.x, player.x - TETHER.x, player.x + TETHER.x);
  const y = clamp(place.y, player.y - TETHER.y, player.y + TETHER.y);
  setPoint(place, x, y);
}
