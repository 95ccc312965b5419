// A good capsule is a bright pill, a bad one is dark and barbed, and one of points is a ticket.
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../draw/palette.ts';
import { POWER_COLOURS, POWER_SYMBOLS } from '../../look.ts';
import { CLASSIC_POWERS, POWER_UPS, type Tone } from '../../rules/power-ups.ts';
import type { PowerId } from '../../rules/state.ts';
import { paintIcon } from './power-icons.ts';

interface Shell {
  paint(painter: Painter, colour: Colour): void;
  /** What shows on it. */
  ink(colour: Colour): Colour;
  readonly letterX: number;
}

const SHELLS: Readonly<Record<Tone, Shell>> = {
  good: { paint: paintPill, ink: () => INK, letterX: -21.5 },
  bad: { paint: paintBarbs, ink: (colour) => tint(colour, 0.55), letterX: -18.5 },
  points: { paint: paintTicket, ink: (colour) => shade(colour, 0.85), letterX: -18.5 },
};

/** Classic's seven are known by their letters, which stand at one end. */
const LETTER_SIZE = 11;
const BARB_RED = 0xff4560;

export function capsuleSprite(power: PowerId): Sprite {
  const colour = POWER_COLOURS[power];
  const shell = SHELLS[POWER_UPS[power].tone];
  return {
    key: `capsule ${power}`,
    bounds: around(32, 18),
    paint(painter) {
      shell.paint(painter, colour);
      paintIcon(painter, power, shell.ink(colour));
      if (!CLASSIC_POWERS.includes(power)) return;
      const lettering = { size: LETTER_SIZE, face: 'heavy', colour: shell.ink(colour) } as const;
      label(painter, POWER_SYMBOLS[power], shell.letterX, 0, lettering);
    },
  };
}

function glaze(painter: Painter, colour: Colour): CanvasGradient {
  return painter.linear(0, -14, 0, 14, [tint(colour, 0.5), colour, shade(colour, 0.25)]);
}

function paintPill(painter: Painter, colour: Colour): void {
  const shell = box(-28, -14, 56, 28, 14);
  painter.stroke(shell, INK, 4);
  painter.fill(shell, painter.linear(0, -14, 0, 14, [WHITE, tint(colour, 0.75), shade(colour, 0.35)]));
  painter.fill(box(-16, -14, 32, 28), glaze(painter, colour));
  painter.stroke(svg('M-16-14v28M16-14v28'), css(INK, 0.55), 1.3);
  painter.fill(box(-20, -12.5, 36, 2.4, 2), css(WHITE, 0.65));
}

function paintBarbs(painter: Painter, colour: Colour): void {
  const shell = svg('M-30 0l6-5-2-10 10 2h32l10-2-2 10 6 5-6 5 2 10-10-2h-32l-10 2 2-10Z');
  painter.stroke(shell, INK, 4.5);
  painter.fill(shell, painter.linear(0, -14, 0, 14, [shade(colour, 0.62), 0x1c1230, 0x120c22]));
  painter.rim(shell, 0, 4, css(WHITE, 0.14));
  painter.stroke(shell, painter.linear(0, -14, 0, 14, [tint(BARB_RED, 0.35), BARB_RED]), 2.4);
}

function paintTicket(painter: Painter, colour: Colour): void {
  const shell = svg('M-26-13h52v8a5 5 0 0 0 0 10v8h-52v-8a5 5 0 0 0 0-10Z');
  painter.stroke(shell, INK, 4);
  painter.fill(shell, glaze(painter, colour));
  painter.fill(svg('M-12-13h8l-9 26h-8Z'), css(WHITE, 0.25));
  painter.rim(shell, 1.2, 1.5, css(WHITE, 0.75));
  painter.rim(shell, -1.2, -1.8, shade(colour, 0.45));
  painter.stroke(box(-17.5, -9.5, 35, 19, 3), css(shade(colour, 0.6), 0.6), 1);
}
