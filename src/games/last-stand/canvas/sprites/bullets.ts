// The heroes' fire is long and bright, in their own colours, and is never ringed in ink. It flies right.
import { streak } from '../../../../draw/canvas/light.ts';
import { box, star, svg } from '../../../../draw/canvas/shapes.ts';
import { around, ORIGIN, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { WHITE } from '../../../../draw/palette.ts';
import { createRandom, randomBetween } from '../../../../engine/random.ts';
import { cel, span } from './brush.ts';
import { ARMOUR, FIRE } from './materials.ts';

/** How far a beam trails behind its middle, and how far it reaches ahead. */
export const BEAM = { tail: 520, nose: 80 };
const SPEED_LINES = 8;

export function boltSprite(colour: Colour): Sprite {
  return cel(`bolt ${colour}`, span(-64, -20, 30, 20), (brush) => {
    streak(brush.painter, ORIGIN, { x: -64, y: 0 }, 8, colour);
    brush.glow(6, 0, 20, colour, 0.8);
    brush.fill(box(-18, -8, 40, 16, 8), colour);
    brush.fill(box(-13, -4.5, 32, 9, 4.5), WHITE);
  });
}

export function rocketSprite(colour: Colour, beat: number): Sprite {
  return cel(`rocket ${colour} ${beat}`, span(-66, -20, 32, 20), (brush) => {
    brush.flame({ x: -22, scale: 0.62, turn: Math.PI / 2 }, FIRE, beat);
    brush.fill('M-10-6L-26-16L-23 0L-26 16L-10 6z', colour);
    brush.fill(box(-22, -8, 38, 16, 3), ARMOUR[2]);
    brush.fill(box(-22, -8, 38, 11, 3), WHITE);
    brush.fill('M12-8Q26-7 30 0Q26 7 12 8z', colour);
  });
}

export function beamSprite(colour: Colour, radius: number): Sprite {
  const { tail, nose } = BEAM;
  return cel(`beam ${colour} ${radius}`, span(-tail, -radius * 2, nose + 20, radius * 2), (brush) => {
    const band = (share: number, tone: Colour, opacity: number): void => {
      const half = radius * share;
      const outline = `M${-tail} 0L-200 ${-half}H${nose - 50}q40 0 ${50 + half / 2} ${half}q-10 ${half} ${-50 - half / 2} ${half}H-200z`;
      const tones = [0, opacity, opacity].map((level) => css(tone, level));
      brush.painter.fill(svg(outline), brush.painter.linear(-tail, 0, nose, 0, tones));
    };
    band(1.6, colour, 0.22);
    band(1, shade(colour, 0.15), 1);
    band(0.76, tint(colour, 0.45), 1);
    band(0.44, WHITE, 1);
    const random = createRandom(radius);
    for (let line = 0; line < SPEED_LINES; line++) {
      const y = (line % 2 === 0 ? 1 : -1) * radius * randomBetween(random, 1.3, 1.9);
      const x = randomBetween(random, -tail * 0.7, 0);
      brush.line(`M${x} ${y}h${randomBetween(random, 20, 60)}`, css(tint(colour, 0.6), 0.7), 2);
    }
  });
}

/** At a muzzle, or where a bullet lands. */
export function flareSprite(colour: Colour, radius: number): Sprite {
  return cel(`flare ${colour} ${radius}`, around(radius * 1.3), (brush) => {
    brush.glow(0, 0, radius * 1.3, colour, 0.7);
    brush.at({ turn: 0.3 }, () => brush.fill(star(0, 0, radius * 0.7, radius * 0.3, 5), colour));
    brush.fill(star(0, 0, radius, radius * 0.3, 4), tint(colour, 0.45));
    brush.at({ turn: 0.2 }, () => brush.fill(star(0, 0, radius * 0.58, radius * 0.24, 7), WHITE));
  });
}
