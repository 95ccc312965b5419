import { glow } from '../../../../draw/canvas/light.ts';
import { oval, star } from '../../../../draw/canvas/shapes.ts';
import { around, ORIGIN, type Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Ribbon } from '../../../../draw/canvas/trail.ts';
import { type Colour, tint } from '../../../../draw/colour.ts';
import { AMBER, BLUE, CYAN, ORANGE, PINK, VIOLET, WHITE } from '../../../../draw/palette.ts';
import { BALL_SIZE } from '../../rules/board.ts';
import { COLUMN } from '../field.ts';

const RADIUS = (BALL_SIZE.width * COLUMN) / 2;
const RIM = 2;
const GLOW_RADIUS = 38;
const DEEP_VIOLET = 0x8a4dff;

export interface BallLook {
  readonly sprite: Sprite;
  readonly ribbons: readonly Ribbon[];
}

/** A Fast Ball burns blue. A Thru Ball is violet, and has teeth. */
export function ballLook(isFast: boolean, isThru: boolean): BallLook {
  if (isThru) return lookOf(DEEP_VIOLET, isFast ? CYAN : PINK, true);
  return isFast ? lookOf(BLUE, CYAN, false) : lookOf(ORANGE, AMBER, false);
}

export const PLAIN_BALL = ballLook(false, false);

/** The ball is the only white-hot round thing in play. */
function lookOf(flame: Colour, core: Colour, hasTeeth: boolean): BallLook {
  return {
    ribbons: [
      { colour: flame, radius: RADIUS + (hasTeeth ? 2 * RIM : RIM) },
      { colour: core, radius: RADIUS / 2 },
    ],
    sprite: {
      key: `ball ${flame} ${core} ${hasTeeth}`,
      bounds: around(GLOW_RADIUS),
      paint(painter) {
        glow(painter, ORIGIN, GLOW_RADIUS, hasTeeth ? flame : core, 0.7);
        if (hasTeeth) painter.fill(star(0, 0, RADIUS * 2, RADIUS + 1, 8), tint(VIOLET, 0.3));
        painter.fill(oval(0, 0, RADIUS + RIM), flame);
        painter.fill(oval(0, 0, RADIUS + 0.5), painter.radial(-3, -3, 14, [WHITE, WHITE, tint(core, 0.35)]));
      },
    },
  };
}
