// A brick's origin is its top left corner. Its face is painted about its middle, so any length will do.
import { glow, SHADOW, sparkle } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, oval, star, svg } from '../../../../draw/canvas/shapes.ts';
import { ORIGIN, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { CYAN, INK, WHITE } from '../../../../draw/palette.ts';
import { BRICK_COLOURS } from '../../look.ts';
import { BRICKS, type BrickKind } from '../../rules/brick-kinds.ts';
import { ROW } from '../field.ts';

export const RAINBOW: readonly Colour[] = [0xff5c7a, 0xff9d42, 0xffe14d, 0x55e68f, 0x45c8ff, 0xb07cff];

export interface BrickLook {
  readonly kind: BrickKind;
  /** In the units of the art. */
  readonly width: number;
  /** The hits that it shows, where that is not its kind's own strength. */
  readonly pips?: number;
  readonly isCracked?: boolean;
}

type Face = (painter: Painter, look: Required<BrickLook>) => void;

const FACES: Readonly<Record<BrickKind, Face>> = {
  1: paintPips,
  2: paintPips,
  3: paintPips,
  4: paintSteel,
  5: paintCharge,
  6: paintRainbow,
};

export function brickSprite({
  kind,
  width,
  pips = BRICKS[kind].strength,
  isCracked = false,
}: BrickLook): Sprite {
  return {
    key: `brick ${kind} ${width} ${pips} ${isCracked}`,
    bounds: { x: 0, y: 0, width: width + 3, height: ROW + 5 },
    paint(painter) {
      const body = bodyOf(width);
      painter.at({ x: 3, y: 5 }, () => painter.fill(body, css(SHADOW, 0.4)));
      paintBody(painter, kind, width);
      painter.inside(body, () => {
        painter.at({ x: width / 2, y: 13 }, () => FACES[kind](painter, { kind, width, pips, isCracked }));
        if (isCracked) paintCracks(painter, BRICK_COLOURS[kind], width);
      });
    },
  };
}

/** A brick as it is struck, or as the blast is about to reach it. */
export function whiteHotSprite(width: number): Sprite {
  return {
    key: `white-hot brick ${width}`,
    bounds: { x: -16, y: -16, width: width + 32, height: ROW + 32 },
    paint: (painter) => painter.halo(CYAN, 14, () => painter.fill(bodyOf(width), 0xe4f8ff)),
  };
}

function bodyOf(width: number): Path2D {
  return box(1, 1, width - 2, ROW - 2, 5);
}

function paintBody(painter: Painter, kind: BrickKind, width: number): void {
  const colour = BRICK_COLOURS[kind];
  const body = bodyOf(width);
  const paint = BRICKS[kind].cycle
    ? painter.linear(4, -4, width - 4, 32, RAINBOW)
    : painter.linear(0, 0, 3, ROW, [tint(colour, 0.18), colour, shade(colour, 0.2)]);
  painter.fill(body, paint);
  painter.rim(body, -2, -4, css(shade(colour, 0.7), 0.6));
  painter.rim(body, 1.5, 2, css(WHITE, 0.6));
  painter.fill(svg(`M6 5H${width - 6}V8Q${width * 0.4} 9 6 14Z`), css(WHITE, 0.16));
}

function pipPlaces({ width, pips }: Required<BrickLook>): number[] {
  const gap = Math.min(12, width / 3.5);
  return Array.from({ length: pips }, (_, pip) => (pip - (pips - 1) / 2) * gap);
}

function paintPips(painter: Painter, look: Required<BrickLook>): void {
  const colour = BRICK_COLOURS[look.kind];
  for (const x of pipPlaces(look)) {
    painter.fill(oval(x + 0.5, 1, 3.8), tint(colour, 0.6));
    painter.fill(oval(x, 0, 3.6), shade(colour, 0.78));
  }
}

function paintSteel(painter: Painter, { width }: BrickLook): void {
  const reach = Math.max(4, width / 2 - 16);
  const plate = box(-reach, -6, 2 * reach, 12, 2);
  painter.fill(plate, 0xc3cbe6);
  painter.inside(plate, () => {
    for (let x = -reach - 6; x < reach; x += 8) painter.stroke(svg(`M${x} 7l10-14`), 0xf3f6ff, 2.5);
  });
  painter.rim(plate, 1, 1.5, 0x6d7599);
  for (const x of [8 - width / 2, width / 2 - 9]) {
    for (const y of [-6, 6]) {
      painter.fill(oval(x + 0.4, y + 0.4, 2.7), 0x535b82);
      painter.fill(oval(x - 0.4, y - 0.4, 1.4), WHITE);
    }
  }
}

function paintCharge(painter: Painter, { kind, width }: BrickLook): void {
  painter.fill(box(6 - width / 2, -8, width - 13, 17, 3), 0x123499);
  glow(painter, ORIGIN, 30, CYAN, 0.65);
  for (let x = 15; x < width / 2 - 10; x += 6) {
    painter.stroke(svg(`M${-x}-4l-4 4.5 4 4.5M${x - 1}-4l4 4.5-4 4.5`), 0x74cbff, 1.8);
  }
  painter.fill(star(0, 0.5, 11, 5, 8), WHITE);
  painter.fill(oval(0, 0.5, 2.6), BRICK_COLOURS[kind]);
}

/** Its lamps take the colour of the brick whose strength it shows. */
function paintRainbow(painter: Painter, look: Required<BrickLook>): void {
  const colour = BRICK_COLOURS[BRICKS[look.kind].cycle?.[look.pips - 1] ?? look.kind];
  const reach = Math.min(20, look.width / 2 - 2);
  painter.fill(box(-reach, -5.5, 2 * reach, 13, 6.5), css(WHITE, 0.5));
  painter.fill(box(-reach, -6.5, 2 * reach, 13, 6.5), css(INK, 0.9));
  for (const x of pipPlaces(look)) {
    glow(painter, { x, y: 0 }, 10, colour, 0.7);
    painter.fill(oval(x, 0, 3.6), tint(colour, 0.3));
  }
  sparkle(painter, { x: look.width / 2 - 8, y: -6 }, 6, WHITE);
}

function paintCracks(painter: Painter, colour: Colour, width: number): void {
  const cracks = svg(`M14 2l4 7-6 5 5 8M18 9l6-2M12 14l-7 1M${width - 11} 25l-5-8 5-5-2-5m-3 10l-6 3`);
  painter.at({ x: 1, y: 1 }, () => painter.stroke(cracks, tint(colour, 0.65)));
  painter.stroke(cracks, shade(colour, 0.8), 1.5);
  painter.fill(svg('M9 0h11l-5 6Z'), INK);
}
