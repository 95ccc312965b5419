// The enemy's fire is one family: plump, hot pink, white at the heart and ringed in ink.
import { box, oval, star, svg, TAU } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { css, tint } from '../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../draw/palette.ts';
import { SHOTS, type ShotKind } from '../../rules/shot-kinds.ts';
import { BEATS, type Brush, cel, swing } from './brush.ts';
import { HOSTILE } from './materials.ts';

const RIM = tint(HOSTILE, 0.6);
/** Room for the outline. */
const MARGIN = 8;

function paintShot(brush: Brush, outline: Path2D, heart: Path2D): void {
  brush.line(outline, css(HOSTILE, 0.3), 16);
  brush.line(outline, INK, 10);
  brush.fill(outline, HOSTILE);
  brush.line(outline, RIM, 2);
  brush.fill(heart, WHITE);
}

const LOOKS: Readonly<Record<ShotKind, (brush: Brush, beat: number) => void>> = {
  orb: (brush, beat) => paintShot(brush, oval(0, 0, 16), oval(0, 0, 8 + swing(beat))),
  torpedo(brush, beat) {
    const hull = svg('M-46 0Q-42-15-22-15H22L32-8L44-17V17L32 8L22 15H-22Q-42 15-46 0z');
    paintShot(brush, hull, box(-34, -6, 52 + swing(beat) * 4, 12, 6));
  },
  ember(brush, beat) {
    const tip = swing(beat) * 5;
    paintShot(brush, svg(`M-15 3Q-15-8 ${tip}-20Q15-8 15 3A15 15 0 0 1-15 3z`), oval(0, 3, 8));
  },
  spark: (brush, beat) =>
    brush.at({ turn: (beat / BEATS) * (TAU / 6) }, () =>
      paintShot(brush, star(0, 0, 19, 13.5, 6), oval(0, 0, 8)),
    ),
};

export function shotSprite(kind: ShotKind, beat: number): Sprite {
  const { width, height } = SHOTS[kind];
  const bounds = around(width / 2 + MARGIN, height / 2 + MARGIN);
  return cel(`shot ${kind} ${beat}`, bounds, (brush) => LOOKS[kind](brush, beat));
}

/** Gathers at a muzzle before it fires. */
export function chargeSprite(beat: number): Sprite {
  return cel(`charge ${beat}`, around(56), (brush) => {
    brush.glow(0, 0, 56, HOSTILE, 0.9);
    brush.around(6, beat * 0.26, () => brush.line(`M${40 - beat * 5} 0h9`, RIM, 3));
    brush.fill(oval(0, 0, 17), HOSTILE);
    brush.fill(oval(0, 0, 11), WHITE);
  });
}
