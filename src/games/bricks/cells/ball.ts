import { fillDots } from '../../../draw/cells/dots.ts';
import type { Colour } from '../../../draw/colour.ts';
import { INK, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { BALL_SIZE } from '../rules/board.ts';
import type { BricksState, TimedPowerId } from '../rules/state.ts';
import type { Scene } from './scene.ts';
import { isShowing } from './showing.ts';

/** How far back a ball's path is kept: enough for a slow ball to cross every dot of its trail. */
export const TRAIL_STEPS = 10;

export interface BallLook {
  readonly colour: Colour;
  /** From the ball back. */
  readonly embers: readonly Colour[];
  /** Ends the trail, and tells the power without colour. */
  readonly spark?: string;
}

/** In ASCII, where a dot would look like the edge of anything else. Nothing else in the field has it. */
const PLAIN_BALL = '@';

const PLAIN: BallLook = { colour: WHITE, embers: [0x8a4a2c, 0x52302e] };
/** The first whose power is on shows. A ball is always bright, so that it is never lost. */
const LOOKS: readonly (readonly [TimedPowerId, BallLook])[] = [
  ['T', { colour: WHITE, embers: [0xa078ff, 0x57408a] }],
  ['blast', { colour: 0xffe27a, embers: [0xff5a2b, 0xff9d42], spark: '*' }],
  ['weak', { colour: 0xaab2d4, embers: [0x7a82a8], spark: '°' }],
  ['chaos', { colour: 0xffc8fa, embers: [0xb040b0, 0xe052d6], spark: '?' }],
  ['F', { colour: WHITE, embers: [0xe08a2e, 0x8a4a2c] }],
  ['slow', { colour: 0xcfe6ff, embers: [0x3a5fa8] }],
];
/** A trail costs more bytes than its ball, and a crowd is easier to read without them. */
export const MAX_BALLS_WITH_TRAILS = 1;

export function ballLook(scene: Scene, state: BricksState): BallLook {
  return LOOKS.find(([power]) => isShowing(scene, state, power))?.[1] ?? PLAIN;
}

/** `path` starts at the ball. Each ember takes the next place along it that is clear of the last. */
export function drawTrail(scene: Scene, path: readonly Point[], { embers, spark }: BallLook): void {
  const size = sizeOf(scene);
  const places: Point[] = [];
  for (const corner of path.map((place) => cornerOf(scene, place))) {
    const last = places.at(-1);
    if (!last || Math.max(Math.abs(corner.x - last.x), Math.abs(corner.y - last.y)) >= size)
      places.push(corner);
  }
  embers.forEach((colour, age) => {
    const corner = places[age + 1];
    if (!corner) return;
    if (spark && age === embers.length - 1) scene.surface.put(corner.x, corner.y >> 1, spark, colour);
    else if (!scene.surface.capabilities.isUnicode) scene.surface.put(corner.x, corner.y >> 1, '.', colour);
    else fillDots(scene.surface, { ...corner, width: size, height: size }, colour);
  });
}

export function drawBall(scene: Scene, ball: Point, { colour } = PLAIN): void {
  const size = sizeOf(scene);
  const corner = cornerOf(scene, ball);
  const { surface } = scene;
  if (surface.capabilities.isUnicode) fillDots(surface, { ...corner, width: size, height: size }, colour);
  else surface.put(corner.x + (size >> 1), (corner.y + (size >> 1)) >> 1, PLAIN_BALL, colour, INK);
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
