import { fillDots } from '../../../draw/cells/dots.ts';
import type { Colour } from '../../../draw/colour.ts';
import { WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { BALL_SIZE } from '../rules/board.ts';
import type { BricksState } from '../rules/state.ts';
import { isShowing } from './paddle.ts';
import type { Scene } from './scene.ts';

/** How far back a ball's path is kept: enough for a slow ball to cross every dot of its trail. */
export const TRAIL_STEPS = 10;

const EMBERS = [0x8a4a2c, 0x52302e];
const FAST_EMBERS = [0xe08a2e, 0x8a4a2c];
const THRU_EMBERS = [0xa078ff, 0x57408a];
/** A trail costs more bytes than its ball, and a crowd is easier to read without them. */
const MAX_BALLS_WITH_TRAILS = 1;

export function trailColours(scene: Scene, state: BricksState): readonly Colour[] {
  if (state.balls.length > MAX_BALLS_WITH_TRAILS) return [];
  if (isShowing(scene, state, 'T')) return THRU_EMBERS;
  return isShowing(scene, state, 'F') ? FAST_EMBERS : EMBERS;
}

/** `path` starts at the ball. Each colour takes the next place along it that is clear of the last. */
export function drawTrail(scene: Scene, path: readonly Point[], colours: readonly Colour[]): void {
  const size = sizeOf(scene);
  const places: Point[] = [];
  for (const corner of path.map((place) => cornerOf(scene, place))) {
    const last = places.at(-1);
    if (!last || Math.max(Math.abs(corner.x - last.x), Math.abs(corner.y - last.y)) >= size)
      places.push(corner);
  }
  colours.forEach((colour, age) => {
    const corner = places[age + 1];
    if (corner) fillDots(scene.surface, { ...corner, width: size, height: size }, colour);
  });
}

export function drawBall(scene: Scene, ball: Point): void {
  const size = sizeOf(scene);
  fillDots(scene.surface, { ...cornerOf(scene, ball), width: size, height: size }, WHITE);
}

/** In dots. */
function sizeOf({ projection }: Scene): number {
  return Math.max(
    1,
    Math.round(BALL_SIZE.width * Math.min(projection.scale.across, projection.scale.down / 2)),
  );
}

function cornerOf(scene: Scene, { x, y }: Point): Point {
  const radius = sizeOf(scene) / 2;
  return { x: Math.round(scene.projection.x(x) - radius), y: Math.round(scene.projection.y(y) - radius) };
}
