// What tiles are made of. Playable groups are bright, raised and linked; loose tiles sit lower and darker.
import { candy } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { svg } from '../../../../draw/canvas/shapes.ts';
import { boundsOf, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, mix, shade, tint } from '../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../draw/palette.ts';
import { remembered } from '../../../../draw/remembered.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { CELL } from '../field.ts';
import { type Cut, outlineOf } from './outline.ts';

const LINKED: Cut = { pitch: CELL, inset: 5, radius: 21 };
const LOOSE: Cut = { pitch: CELL, inset: 7.5, radius: 16 };
const DEPTH = 5;
const DUSK = 0x1c1760;

/** A sprite of some tiles, given by how many columns and rows each is from the one at its origin. */
function shaped(
  name: string,
  cells: readonly Point[],
  reach: number,
  paint: (painter: Painter) => void,
): Sprite {
  const centres = cells.map(({ x, y }) => ({ x: x * CELL, y: y * CELL }));
  return {
    key: `${name} ${cells.map(({ x, y }) => `${x},${y}`).join(' ')}`,
    bounds: boundsOf(centres, CELL / 2 + reach),
    paint: (painter) => painter.at({ x: -CELL / 2, y: -CELL / 2 - DEPTH / 2 }, () => paint(painter)),
  };
}

export function dimmed(colour: Colour): Colour {
  return mix(colour, DUSK, 0.5);
}

/** The cell at the origin must be the first in reading order: it catches the light. */
export function linkedSprite(cells: readonly Point[], colour: Colour): Sprite {
  return shaped(`linked ${colour}`, cells, 0, (painter) => {
    const bottom = (Math.max(...cells.map(({ y }) => y)) + 1) * CELL;
    candy(painter, outlineOf(cells, LINKED), { colour, top: 0, bottom, depth: DEPTH, castsShadow: false });
    painter.stroke(svg('M11.5 23A16 16 0 0 1 22 11.8'), css(WHITE, 0.85), 3);
  });
}

export const looseSprite = remembered((colour: Colour): Sprite => {
  const cells = [{ x: 0, y: 0 }];
  return shaped(`loose ${colour}`, cells, 0, (painter) => {
    const outline = outlineOf(cells, LOOSE);
    painter.at({ y: DEPTH }, () => painter.fill(outline, shade(dimmed(colour), 0.5)));
    painter.at({ y: 1.5 }, () => {
      painter.fill(outline, dimmed(colour));
      painter.rim(outline, -3, -4, css(INK, 0.14));
      painter.rim(outline, 1, 2, css(WHITE, 0.28));
    });
  });
});

/** Goes under a linked group, and shows around it. Wide, faint strokes stand in for a blur, which is slow. */
export function haloSprite(cells: readonly Point[], glow: Colour, line: Colour): Sprite {
  return shaped(`halo ${glow} ${line}`, cells, 12, (painter) => {
    const outline = outlineOf(cells, LINKED);
    painter.at({ y: DEPTH / 2 }, () => {
      for (const width of [31, 28, 25, 22, 19, 16])
        painter.stroke(outline, css(tint(glow, 0.2), 0.09), width);
    });
    for (const y of [0, DEPTH]) painter.at({ y }, () => painter.stroke(outline, line, 9));
  });
}
