// What is laid over the actors to say what can hurt, and what can be hurt.
import { oval } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, tint } from '../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../draw/palette.ts';
import { PICKUP_COLOURS } from '../../look.ts';
import { cel } from './brush.ts';
import { HOSTILE } from './materials.ts';

const BUBBLE_RADIUS = 76;

export function hitMarkSprite(colour: Colour): Sprite {
  return cel(`hit mark ${colour}`, around(20), (brush) => {
    const gem = 'M0-11L9 0L0 11L-9 0z';
    brush.glow(0, 0, 20, colour, 0.9);
    brush.line(gem, INK, 5);
    brush.fill(gem, colour);
    brush.at({ scale: 0.6 }, () => brush.fill(gem, WHITE));
  });
}

export const BUBBLE = cel('bubble', around(BUBBLE_RADIUS + 4), (brush) => {
  const colour = tint(PICKUP_COLOURS.shield, 0.3);
  const skin = oval(0, 0, BUBBLE_RADIUS);
  const haze = [0, 0, 0.04, 0.14, 0.55].map((opacity) => css(colour, opacity));
  brush.painter.fill(skin, brush.painter.radial(0, 0, BUBBLE_RADIUS, haze));
  brush.line(skin, tint(colour, 0.55), 3);
  brush.line('M-62-22A66 66 0 0 1-30-59M-18-64l5-1', css(WHITE, 0.85), 5);
});

export const DANGER_SIGN = cel('danger sign', around(38), (brush) => {
  const sign = 'M0-28L30 24H-30z';
  brush.line(sign, INK, 13);
  brush.line(sign, WHITE, 6);
  brush.fill(sign, HOSTILE);
  brush.line('M0-9V6M0 16v0.1', WHITE, 6.5);
});

/** Points the way of a dash. */
export const CHEVRON = cel('chevron', around(18, 26), (brush) => {
  const arrow = 'M10-19L-10 0L10 19';
  brush.line(arrow, INK, 13);
  brush.line(arrow, tint(HOSTILE, 0.25), 7);
});

/** Closes on a mine that is about to burst. */
export const FUSE_RING = cel('fuse ring', around(106), (brush) => {
  brush.fill(oval(0, 0, 100), css(HOSTILE, 0.14));
  brush.line(oval(0, 0, 100), INK, 10);
  brush.line(oval(0, 0, 100), tint(HOSTILE, 0.25), 5);
});
