// What power-ups put in the field. Those on the paddle have their origin on its top edge.
import { glow, sparkle } from '../../../../draw/canvas/light.ts';
import { box, oval, star, svg, TAU } from '../../../../draw/canvas/shapes.ts';
import { around, ORIGIN, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { AMBER, INK, WHITE } from '../../../../draw/palette.ts';
import { POWER_COLOURS } from '../../look.ts';
import { COLUMN, ROW } from '../field.ts';
import { HULL_HEIGHT } from './paddle.ts';

const ICICLE_PITCH = 17;

export function iceSprite(width: number): Sprite {
  const ice = POWER_COLOURS.frozen;
  const half = width / 2 + 6;
  return {
    key: `ice ${width}`,
    bounds: { x: -half - 14, y: -22, width: 2 * half + 28, height: HULL_HEIGHT + 54 },
    paint(painter) {
      const block = box(-half, -5, 2 * half, HULL_HEIGHT + 10, 5);
      for (let x = 8 - half, icicle = 0; x < half - 12; x += ICICLE_PITCH, icicle++) {
        const length = 9 + ((icicle * 7) % 13);
        painter.fill(svg(`M${x} ${HULL_HEIGHT + 4}h10l-5 ${length}Z`), css(tint(ice, 0.4), 0.9));
        painter.fill(svg(`M${x + 3} -4h11l-7 ${-length / 2}Z`), tint(ice, 0.6));
      }
      const depth = painter.linear(0, -5, 0, HULL_HEIGHT, [css(tint(ice, 0.6), 0.8), css(0x4c9df0, 0.7)]);
      painter.halo(ice, 12, () => painter.fill(block, depth));
      painter.inside(block, () => {
        for (let x = 20 - half; x < half; x += 3 * ICICLE_PITCH) {
          painter.fill(svg(`M${x}-5h11l-14 32h-11ZM${x + 15}-5h3l-14 32h-3Z`), css(WHITE, 0.4));
        }
      });
      painter.stroke(block, tint(ice, 0.7), 1.5);
      sparkle(painter, { x: 6 - half, y: -3 }, 9, WHITE);
    },
  };
}

/** All that is left of a Ghost Paddle at rest: enough to find it by. */
export function mistSprite(width: number): Sprite {
  return {
    key: `mist ${width}`,
    bounds: around(width / 2 + 2, HULL_HEIGHT + 2),
    paint: (painter) =>
      painter.at({}, () => {
        painter.context.setLineDash([0.5, 7]);
        painter.stroke(box(-width / 2, 0, width, HULL_HEIGHT, HULL_HEIGHT / 2), POWER_COLOURS.ghost, 2.5);
      }),
  };
}

export function horseshoeSprite(colour: Colour): Sprite {
  return {
    key: `horseshoe ${colour}`,
    bounds: { x: -19, y: -10, width: 38, height: 36 },
    paint(painter) {
      const iron = svg('M-16-7h10v13a6 6 0 0 0 12 0v-13h10v14a16 16 0 0 1-32 0Z');
      painter.stroke(iron, INK, 4);
      painter.fill(iron, painter.linear(0, 0, 0, 23, [colour, shade(colour, 0.3)]));
      painter.fill(svg('M-16-7h10v7h-10ZM6-7h10v7h-10Z'), WHITE);
    },
  };
}

/** One wave of a magnet's pull: smooth for good things, and jagged for bad. */
export function pullSprite(colour: Colour, radius: number, isJagged: boolean): Sprite {
  return {
    key: `pull ${colour} ${radius} ${isJagged}`,
    bounds: { x: -radius, y: -radius - 8, width: 2 * radius, height: radius },
    paint(painter) {
      const wave = isJagged
        ? star(0, 0, radius + 3, radius - 3, Math.round(radius / 2.5))
        : oval(0, 0, radius);
      const fading = painter.linear(0, -radius, 0, -radius / 2, [colour, css(colour, 0)]);
      painter.stroke(wave, fading, 2.5);
    },
  };
}

/** A net of light from wall to wall. Its origin is the left end of its top face. */
export function floorSprite(width: number): Sprite {
  const colour = POWER_COLOURS.floor;
  return {
    key: `floor ${width}`,
    bounds: { x: 0, y: -12, width, height: ROW + 12 },
    paint(painter) {
      const fading = (opacity: number): CanvasGradient =>
        painter.linear(0, 0, 0, ROW, [css(colour, opacity), css(colour, 0)]);
      painter.fill(box(0, 0, width, ROW), fading(0.4));
      for (let x = -ROW; x < width; x += ROW) {
        painter.stroke(svg(`M${x} 2l${ROW} ${ROW}m0 ${-ROW}l${-ROW} ${ROW}`), fading(0.9), 1.5);
      }
      painter.halo(colour, 10, () => painter.fill(box(0, 0, width, 4), tint(colour, 0.55)));
      for (const x of [-4, width - COLUMN + 4]) {
        painter.fill(box(x, -6, COLUMN, 18, 4), painter.linear(0, -6, 0, 12, [WHITE, 0x5f6898]));
      }
    },
  };
}

export const COIN_TURNS = 6;

/** A coin of the Gold Rush, at one step of its spin. */
export function coinSprite(turn: number): Sprite {
  const breadth = 1.5 + 5.5 * Math.abs(Math.cos((turn / COIN_TURNS) * (TAU / 2)));
  return {
    key: `coin ${turn}`,
    bounds: around(14),
    paint(painter) {
      glow(painter, ORIGIN, 14, AMBER, 0.35);
      painter.fill(oval(1, 0, breadth, 7), shade(AMBER, 0.55));
      painter.fill(oval(0, 0, breadth, 7), AMBER);
      painter.stroke(oval(0, 0, breadth * 0.55, 4), shade(AMBER, 0.4), 1.2);
    },
  };
}
