// The Eclipse's beam. It runs from the eye to its mark, so it is painted afresh, in a few flat shapes.
import { progressOf } from '../../../../draw/canvas/easing.ts';
import { glowSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { polygon } from '../../../../draw/canvas/shapes.ts';
import type { Stamper } from '../../../../draw/canvas/stamper.ts';
import { css } from '../../../../draw/colour.ts';
import { AMBER, CORAL, WHITE } from '../../../../draw/palette.ts';
import { lerp, type Point } from '../../../../engine/geometry.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { ATTACKS } from '../../rules/bosses/attack-kinds.ts';
import type { Attack } from '../../rules/bosses/state.ts';
import { COLUMN, toArt } from '../field.ts';

/** From the outside in, each as a share of the mark's width. */
const SHEATHS = [
  { share: 1.25, paint: css(CORAL, 0.2) },
  { share: 1, paint: css(0xff4a6a, 0.75) },
  { share: 0.68, paint: css(AMBER, 0.9) },
  { share: 0.36, paint: css(WHITE) },
];
/** Its width at the eye, as a share of its width at the mark. */
const TAPER = 0.22;
const DYING_TICKS = ticksIn(0.15);

export function drawBeam(stamper: Stamper, attack: Attack, foot: Point): void {
  const eye = toArt(attack);
  const charge = progressOf(attack.ticks, ATTACKS.beam.warnTicks, 0);
  const ray = (share: number): Path2D => {
    const half = (share * attack.width * COLUMN) / 2;
    return polygon([
      { x: eye.x - half * TAPER, y: eye.y },
      { x: eye.x + half * TAPER, y: eye.y },
      { x: foot.x + half, y: foot.y },
      { x: foot.x - half, y: foot.y },
    ]);
  };
  stamper.paint((painter) => {
    if (attack.ticks > 0) {
      // The light fills its outline as the charge builds.
      painter.stroke(ray(1), css(CORAL, lerp(0.25, 0.7, charge)), 1.5);
      painter.fill(ray(charge), css(CORAL, 0.2));
      return;
    }
    const strength = progressOf(attack.burnTicks, 0, DYING_TICKS);
    for (const { share, paint } of SHEATHS) painter.fill(ray(share * strength), paint);
  });
  stamper.stamp(glowSprite(CORAL, 44, 0.7), eye, { opacity: charge });
}
