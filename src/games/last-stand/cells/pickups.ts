import { loopOf } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, drawSprite, sprite } from '../../../draw/cells/dots.ts';
import { shade, tint } from '../../../draw/colour.ts';
import { INK, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import { PICKUP_COLOURS } from '../look.ts';
import type { PickupKind } from '../rules/pickup-kinds.ts';
import type { Pickup } from '../rules/state.ts';
import type { Scene } from './scene.ts';

/** Three characters each, the same on the field, in the help and in a hero's display. */
export const BADGES: Readonly<Record<PickupKind, string>> = {
  blaster: '━►►',
  beam: '═══',
  rockets: '═◆►',
  shield: '(+)',
  bomb: '<*>',
  life: '1UP',
  piercing: '>>>',
};

/** Its middle is whole cells, for the badge. */
const GEM = sprite(`
  ..g..
  .LLC.
  LCCCc
  CCCCc
  .Ccc.
  ..c..`);
const GLINTS_PER_SECOND = 3;
const FADING_TICKS = ticksIn(1.5);
const FADING_STEPS_PER_SECOND = 5;

export function drawGem(scene: Scene, kind: PickupKind, place: Point): void {
  const { surface, projection } = scene;
  const colour = PICKUP_COLOURS[kind];
  const light = tint(colour, 0.55);
  const paints = {
    g: loopOf([light, WHITE], scene, GLINTS_PER_SECOND),
    L: light,
    C: colour,
    c: shade(colour, 0.25),
  };
  // It grows by the same on each side, which keeps the badge in its middle.
  const grown = (dots: number, zoom: number): number => dots + 2 * Math.floor((dots * (zoom - 1)) / 2);
  const width = grown(GEM.width, projection.zoom.across);
  const height = grown(GEM.height, projection.zoom.down);
  const { x, y } = projection.cellOf(place);
  const corner = { x: x - (width >> 1), y: y * DOTS_PER_CELL + 1 - height / 2 };
  drawSprite(surface, GEM, { ...corner, width, height }, paints);
  surface.text(x - 1, y, BADGES[kind], INK, colour);
}

/** About to vanish, it blinks down to its badge. */
export function drawPickup(scene: Scene, { kind, ticksLeft }: Pickup, place: Point): void {
  const isFaint = ticksLeft < FADING_TICKS && loopOf([true, false], scene, FADING_STEPS_PER_SECOND);
  const { x, y } = scene.projection.cellOf(place);
  if (isFaint) scene.surface.text(x - 2, y, `[${BADGES[kind]}]`, PICKUP_COLOURS[kind]);
  else drawGem(scene, kind, place);
}
