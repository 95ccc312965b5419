import { loopOf } from '../../../draw/cells/animation.ts';
import { AMBER, GREEN, INK } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { World } from '../rules/state.ts';
import { PACING } from '../rules/waves.ts';
import { PIXELS_PER_DOT } from './projection.ts';
import { EXHAUST, LABORATORY, SHIP } from './sprites/buildings.ts';
import { PAINTS } from './sprites/paints.ts';
import { caption, type Stage, stamp } from './stage.ts';

const STEPS_PER_SECOND = { beacon: 1.5, exhaust: 10 };
/** In pixels: off the top of the largest field. */
const FLIGHT = 260;
/** In pixels, from the ship's middle to that of its flame. */
const EXHAUST_DROP = (SHIP.height + EXHAUST[0].height) * (PIXELS_PER_DOT / 2);

export function drawLaboratory(stage: Stage, place: Point): void {
  const box = stamp(stage, loopOf(LABORATORY, stage, STEPS_PER_SECOND.beacon), place, PAINTS);
  if (stage.projection.shows(place)) caption(stage, 'Laboratory', box, GREEN);
}

export function drawShip(stage: Stage, { phase, phaseTicks }: World, pad: Point): void {
  if (phase === 'leaving') {
    drawFlyingShip(stage, { x: pad.x, y: pad.y - FLIGHT * (phaseTicks / PACING.leavingTicks) ** 2 });
    return;
  }
  const box = stamp(stage, SHIP, pad, PAINTS);
  if (phase === 'cleared') caption(stage, ' Ready to leave ', box, INK, AMBER);
}

export function drawFlyingShip(stage: Stage, place: Point): void {
  const flame = loopOf(EXHAUST, stage, STEPS_PER_SECOND.exhaust);
  stamp(stage, SHIP, place, PAINTS);
  stamp(stage, flame, { x: place.x, y: place.y + EXHAUST_DROP }, PAINTS);
}
