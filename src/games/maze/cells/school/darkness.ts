// The floor whose lights are out: what the torch shows, what is remembered, and nothing else.
import { INK } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { distanceBetween } from '../../../../engine/heading.ts';
import { isSeen } from '../../rules/seen.ts';
import type { Floor } from '../../rules/state.ts';
import { TILE, TORCH_TILES } from '../../rules/tuning.ts';
import type { Stage } from '../stage.ts';
import type { School } from './school.ts';

/** A character, as a wall this dim would be lost without colour. */
const REMEMBERED_WALL = { char: '·', ink: 0x646a84, paper: 0x22263a };
/** In px. */
const TORCH_RADIUS = (TORCH_TILES + 0.5) * TILE;

/** With the lights on, everything is. */
export function isKnown(floor: Floor, { x, y }: Point): boolean {
  const column = Math.min(Math.floor(x / TILE), floor.columns - 1);
  return !floor.plan.isDark || isSeen(floor, Math.floor(y / TILE) * floor.columns + column);
}

export function drawDarkness(
  { surface, projection }: Stage,
  school: School,
  floor: Floor,
  student: Point,
): void {
  // The light moves as the student's sprite does, and no more often.
  const torch = projection.locate(projection.cellOf(student));
  const { char, ink, paper } = REMEMBERED_WALL;
  for (let y = 0; y < surface.height; y++) {
    for (let x = 0; x < surface.width; x++) {
      const place = projection.locate({ x, y });
      if (distanceBetween(place, torch) <= TORCH_RADIUS) continue;
      const isWall = school.groundAt(projection.corner, x, y) === 'wall';
      if (isWall && isKnown(floor, place)) surface.put(x, y, char, ink, paper);
      else surface.put(x, y, ' ', ink, INK);
    }
  }
}
