import { SHADOW } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, oval, svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, tint } from '../../../../draw/colour.ts';
import { INK, STEEL } from '../../../../draw/palette.ts';
import type { Box, Size } from '../../../../engine/geometry.ts';
import type { Scenery } from '../../look.ts';
import { WALL_THICKNESS } from '../../rules/board.ts';
import { COLUMN, ROW } from '../field.ts';
import { paintSky, SKIES } from './sky.ts';

const SIDE = WALL_THICKNESS * COLUMN;
const TOP = WALL_THICKNESS * ROW;
const LAMP_LENGTH = 60;
const LAMP_PITCH = 160;

/** All that stands still. Rails lie exactly where the rules' walls do. */
export function courtSprite(field: Box, scenery: Scenery): Sprite {
  return {
    key: `court ${field.width} ${field.height} ${scenery}`,
    bounds: field,
    paint(painter) {
      painter.fill(box(0, 0, field.width, field.height), INK);
      painter.inside(box(SIDE / 2, TOP / 2, field.width - SIDE, field.height), () =>
        paintSky(painter, field, scenery),
      );
      paintRails(painter, field);
      paintLamps(painter, field, SKIES[scenery].hue);
    },
  };
}

function paintRails(painter: Painter, { width, height }: Size): void {
  const rails = svg(`M0 ${height - 7}V16Q0 0 16 0H${width - 16}Q${width} 0 ${width} 16V${height - 7}
    a7 7 0 0 1 ${-SIDE} 0V${TOP + 6}q0-6-6-6H${SIDE + 6}q-6 0-6 6V${height - 7}a7 7 0 0 1 ${-SIDE} 0Z`);
  painter.at({ x: 3, y: 5 }, () => painter.fill(rails, css(SHADOW, 0.45)));
  painter.fill(rails, painter.linear(0, 0, 0, height, [0x323a64, 0x2a3054, 0x232848]));
  painter.rim(rails, -2, -3, 0x191d38);
  painter.rim(rails, 1.5, 2, STEEL);
  for (const x of [SIDE + 4, width - SIDE - 4]) {
    painter.fill(oval(x, TOP / 2, 4), 0x191d38);
    painter.fill(oval(x - 0.7, TOP / 2 - 0.7, 2.2), STEEL);
  }
}

/** Where each lamp begins along a rail, spread evenly. */
function lampStarts(length: number): number[] {
  const lamps = Math.max(1, Math.round(length / LAMP_PITCH));
  return Array.from({ length: lamps }, (_, lamp) => ((lamp + 0.5) * length) / lamps - LAMP_LENGTH / 2);
}

function paintLamps(painter: Painter, { width, height }: Size, hue: Colour): void {
  const lamps = lampStarts(width).map((x) => box(x, TOP / 2 - 2, LAMP_LENGTH, 4, 2));
  for (const x of [SIDE / 2, width - SIDE / 2]) {
    lamps.push(...lampStarts(height).map((y) => box(x - 2, y, 4, LAMP_LENGTH, 2)));
  }
  for (const lamp of lamps) {
    painter.stroke(lamp, 0x14172e, 4);
    painter.halo(hue, 10, () => painter.fill(lamp, tint(hue, 0.15)));
  }
}
