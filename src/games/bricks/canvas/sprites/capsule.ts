import { box, svg } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { css, shade, tint } from '../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../draw/palette.ts';
import { POWER_COLOURS } from '../../look.ts';
import type { PowerId } from '../../rules/state.ts';

export function capsuleSprite(power: PowerId): Sprite {
  const colour = POWER_COLOURS[power];
  return {
    key: `capsule ${power}`,
    bounds: around(30, 16),
    paint(painter) {
      const shell = box(-28, -14, 56, 28, 14);
      const band = painter.linear(0, -14, 0, 14, [tint(colour, 0.5), colour, shade(colour, 0.25)]);
      painter.stroke(shell, INK, 4);
      painter.fill(shell, painter.linear(0, -14, 0, 14, [WHITE, tint(colour, 0.75), shade(colour, 0.35)]));
      painter.fill(box(-16, -14, 32, 28), band);
      painter.stroke(svg('M-16-14v28M16-14v28'), css(INK, 0.55), 1.3);
      painter.fill(box(-21, -11.5, 37, 3, 2), css(WHITE, 0.65));
      label(painter, power, 0, 1, { size: 21, face: 'heavy', colour: INK });
    },
  };
}
