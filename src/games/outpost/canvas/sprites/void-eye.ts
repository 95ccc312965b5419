import { gridOf, mirroredInLight, overlaid, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { CLEAR, type Grid, grid } from '../../../../draw/letter-grid.ts';
import type { Poses } from './reel.ts';

const SIZE = { width: 44, height: 46 };
const BALL = { x: 21.5, y: 20.5, radius: 15, ramp: 'vvVVVUUUnn' };
const LIGHT = { x: 14, y: 9, reach: 30 };
const EYE_REACH = 12.5;
const TENDRILS = { roots: [-11, -6, 0, 6, 11], top: 29, ramp: 'UUUUUUUVVVVvvmmpC' };

const SHARDS = mirroredInLight(
  grid(`
    .....................C
    ..........C.........Cw
    ..........CC........Cc
    ...........Cc......CCc
    ...........Ccb.....Ccc
    ...C.......Cccb....Ccb
    ...CCc......ccb....cbb
    ....Cccb....cbb.......
    .....Cccb.............
    ......ccbb............
    .......cb.............
    ......................
    ......................
    ......................
    ......................
    ......................
    ....Cc................
    .CCCccb...............
    CCccbbb...............
    ...cbbB...............`),
  2,
);

const IRIS = grid(`
  ...MMMMMM...
  ..MmmkkmmM..
  .MmwwkkpmmM.
  MmmwwkkYpmmM
  MmpYkkkkYpmM
  MmpYkkkkYpmM
  MmpYkkkkYpmM
  MmmpYkkYpmmM
  .MmmpkkpmmM.
  ..MmmkkmmM..
  ...MMMMMM...`);
const IRIS_CORNER = { x: 16, y: 16 };

function ballAt(x: number, y: number, openness: number): string {
  const [across, down] = [x - BALL.x, y - BALL.y];
  if (Math.hypot(across, down) > BALL.radius) return CLEAR;
  const pastLid = Math.abs(down - 0.5) - openness * (1 - (across / EYE_REACH) ** 2);
  if (pastLid < 0) {
    const iris = IRIS.rows[y - IRIS_CORNER.y]?.[x - IRIS_CORNER.x] ?? CLEAR;
    if (iris !== CLEAR) return iris;
    return pastLid > -1.5 ? 'l' : 'w';
  }
  if (pastLid < 1.3) return 'k';
  if (pastLid < 2.4) return down < 0 ? 'v' : 'V';
  // Every other pixel is a little darker, which dithers the steps of the ramp.
  const gloom = (Math.hypot(x - LIGHT.x, y - LIGHT.y) + ((x + y) % 2)) / LIGHT.reach;
  return BALL.ramp[Math.floor(gloom * BALL.ramp.length)] ?? 'n';
}

function tendrilAt(x: number, y: number, phase: number): string {
  const depth = y - TENDRILS.top;
  for (const root of TENDRILS.roots) {
    const middle = BALL.x + root * (1 + depth / 40) + 1.6 * Math.sin(depth / 2.2 + phase + root);
    if (Math.abs(x - middle) < 2.1 - depth / 12)
      return TENDRILS.ramp[depth + Math.floor(Math.abs(root) / 3)] ?? CLEAR;
  }
  return CLEAR;
}

/** `openness` is half the height between the lids, in pixels. */
function eye(openness: number, phase: number): Grid {
  const tendrils = gridOf(SIZE.width, SIZE.height, (x, y) =>
    y < TENDRILS.top ? CLEAR : tendrilAt(x, y, phase),
  );
  const ball = gridOf(SIZE.width, SIZE.height, (x, y) => ballAt(x, y, openness));
  return overlaid(overlaid(tendrils, SHARDS, 0, 0), ball, 0, 0);
}

const QUARTER = Math.PI / 2;

export const VOID_EYE: Poses = {
  walk: [eye(7, 0), eye(7, QUARTER), eye(7, 2 * QUARTER), eye(7, 3 * QUARTER)],
  ready: swapped(eye(3, 0), 'cm Cp bM'),
  attack: swapped(eye(10, 2 * QUARTER), 'cm Cp bM pY Yw'),
  lift: 3,
};
