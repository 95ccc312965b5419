// Classic's six bricks.
import { glow, sparkle } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, oval, star, svg } from '../../../../../draw/canvas/shapes.ts';
import { ORIGIN } from '../../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../../draw/colour.ts';
import { CYAN, INK, WHITE } from '../../../../../draw/palette.ts';
import { BRICK_COLOURS } from '../../../look.ts';
import { BRICKS } from '../../../rules/brick-kinds.ts';
import { CORNERS, type Finish, paintGloss, paintShine, pipPlaces, type Slab } from './slab.ts';

export const RAINBOW: readonly Colour[] = [0xff5c7a, 0xff9d42, 0xffe14d, 0x55e68f, 0x45c8ff, 0xb07cff];

const PIP_GAP = 12;

export const PIPPED: Finish = { cornerRadius: CORNERS.round, body: paintGloss, face: paintPips };
export const HATCHED: Finish = { cornerRadius: CORNERS.round, body: paintGloss, face: paintHatching };
export const CHARGED: Finish = { cornerRadius: CORNERS.round, body: paintGloss, face: paintCharge };
export const IRIDESCENT: Finish = { cornerRadius: CORNERS.round, body: paintSpectrum, face: paintLamps };

function paintPips(painter: Painter, slab: Slab): void {
  for (const x of pipPlaces(slab, PIP_GAP)) {
    painter.fill(oval(x + 0.5, 1, 3.8), tint(slab.colour, 0.6));
    painter.fill(oval(x, 0, 3.6), shade(slab.colour, 0.78));
  }
}

function paintHatching(painter: Painter, { width }: Slab): void {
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

function paintCharge(painter: Painter, { colour, width }: Slab): void {
  painter.fill(box(6 - width / 2, -8, width - 13, 17, 3), 0x123499);
  glow(painter, ORIGIN, 30, CYAN, 0.65);
  for (let x = 15; x < width / 2 - 10; x += 6) {
    painter.stroke(svg(`M${-x}-4l-4 4.5 4 4.5M${x - 1}-4l4 4.5-4 4.5`), 0x74cbff, 1.8);
  }
  painter.fill(star(0, 0.5, 11, 5, 8), WHITE);
  painter.fill(oval(0, 0.5, 2.6), colour);
}

function paintSpectrum(painter: Painter, slab: Slab): void {
  painter.fill(slab.outline, painter.linear(4, -4, slab.width - 4, 32, RAINBOW));
  paintShine(painter, slab);
}

/** They take the colour of the brick whose strength it shows. */
function paintLamps(painter: Painter, slab: Slab): void {
  const colour = BRICK_COLOURS[BRICKS[slab.kind].cycle?.[slab.pips - 1] ?? slab.kind];
  const reach = Math.min(20, slab.width / 2 - 2);
  painter.fill(box(-reach, -5.5, 2 * reach, 13, 6.5), css(WHITE, 0.5));
  painter.fill(box(-reach, -6.5, 2 * reach, 13, 6.5), css(INK, 0.9));
  for (const x of pipPlaces(slab, PIP_GAP)) {
    glow(painter, { x, y: 0 }, 10, colour, 0.7);
    painter.fill(oval(x, 0, 3.6), tint(colour, 0.3));
  }
  sparkle(painter, { x: slab.width / 2 - 8, y: -6 }, 6, WHITE);
}
