// The game's cartoon finish: ink outlines and three flat tones, lit from the top left.
import { glow } from '../../../../draw/canvas/light.ts';
import type { Painter, Placement } from '../../../../draw/canvas/painter.ts';
import { svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { INK } from '../../../../draw/palette.ts';
import type { Box } from '../../../../engine/geometry.ts';
import { ARMOUR, GOLD, type Material, WHITE_HEAT } from './materials.ts';

/** A string is the `d` attribute of an SVG path. */
type Shape = Path2D | string;

const OUTLINE = 4;
const STRIPE_PITCH = 16;

/** An animation is a loop of so many drawings. */
export const BEATS = 4;
/** A flame's length on each beat. */
const FLICKER = [1, 0.8, 1.1, 0.88];

/** Swings between -1 and 1 over a loop. `lag` is in beats. */
export function swing(beat: number, lag = 0): number {
  return Math.sin(((beat - lag) / BEATS) * 2 * Math.PI);
}

export class Brush {
  constructor(readonly painter: Painter) {}

  /** One solid piece. `depth` is the width of its shadow. */
  part(shape: Shape, [light, body, shadow]: Material, depth = 4): void {
    const path = pathOf(shape);
    this.painter.stroke(path, INK, OUTLINE);
    this.painter.fill(path, body);
    if (depth === 0) return;
    this.painter.rim(path, -depth * 0.7, -depth, shadow);
    this.painter.rim(path, 1.3, 1.8, light);
  }

  /** A tube along a line. */
  limb(shape: Shape, [, body, shadow]: Material, width: number): void {
    this.line(shape, INK, width + OUTLINE);
    this.line(shape, shadow, width);
    this.at({ x: -width / 9, y: -width / 7 }, () => this.line(shape, body, width * 0.6));
  }

  line(shape: Shape, colour: Colour | string, width: number): void {
    this.painter.stroke(pathOf(shape), colour, width);
  }

  fill(shape: Shape, colour: Colour | string): void {
    this.painter.fill(pathOf(shape), colour);
  }

  glow(x: number, y: number, radius: number, colour: Colour, strength = 0.6): void {
    glow(this.painter, { x, y }, radius, colour, strength);
  }

  /** Unturned, it points down and is about 60 long. */
  flame(placement: Placement, colour: Colour, beat: number): void {
    this.at(placement, () => {
      this.glow(0, 16, 30, colour, 0.6);
      this.painter.context.scale(beat % 2 === 0 ? 1 : -1, FLICKER[beat % BEATS] ?? 1);
      this.fill('M-8 0C-14 14-7 24-6 36L-3 30L0 58L4 32L7 38C8 24 14 14 8 0z', colour);
      this.fill('M-5 0C-8 12-2 20 0 34C2 20 8 12 5 0z', WHITE_HEAT);
    });
  }

  /** A band of hazard stripes, from the origin to the right. */
  stripes(placement: Placement, length: number): void {
    this.at(placement, () => {
      const band = svg(`M0 0h${length}v13H0z`);
      this.part(band, GOLD, 3);
      this.painter.inside(band, () => {
        for (let x = 9; x < length + 7; x += STRIPE_PITCH) this.fill(`M${x} 0h7l-7 13h-7z`, INK);
      });
    });
  }

  rivets(...places: readonly (readonly [x: number, y: number])[]): void {
    for (const [x, y] of places) {
      this.line(`M${x} ${y}h0.1`, INK, 7);
      this.line(`M${x} ${y}h0.1`, ARMOUR[1], 3.4);
    }
  }

  at(placement: Placement, draw: () => void): void {
    this.painter.at(placement, draw);
  }

  /** Draws so many copies, evenly round the origin. */
  around(copies: number, turn: number, draw: (index: number) => void): void {
    for (let index = 0; index < copies; index++) {
      this.at({ turn: turn + (index / copies) * 2 * Math.PI }, () => draw(index));
    }
  }
}

function pathOf(shape: Shape): Path2D {
  return typeof shape === 'string' ? svg(shape) : shape;
}

export function span(left: number, top: number, right: number, bottom: number): Box {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function cel(key: string, bounds: Box, draw: (brush: Brush) => void): Sprite {
  return { key, bounds, paint: (painter) => draw(new Brush(painter)) };
}
