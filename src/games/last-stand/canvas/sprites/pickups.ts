// Only pickups are six-sided.
import { oval } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { WHITE } from '../../../../draw/palette.ts';
import { PICKUP_COLOURS } from '../../look.ts';
import type { PickupKind } from '../../rules/pickup-kinds.ts';
import { type Brush, cel } from './brush.ts';
import { materialOf } from './materials.ts';

const SCALE = 1.35;
const DASHES = 8;
export const HALO_TURNS = 6;

const EMBLEMS: Readonly<Record<PickupKind, (brush: Brush) => void>> = {
  blaster: (brush) => brush.line('M-4 0h15M-8-4L7-10M-8 4L7 10', WHITE, 4),
  beam: (brush) => brush.fill('M-13-3H1V-10L14 0L1 10V3H-13zM-11-9h8v3h-8zM-11 6h8v3h-8z', WHITE),
  rockets: (brush) =>
    brush.at({ turn: 0.7 }, () =>
      brush.fill('M0-16Q8-8 5 4L10 12L3 9L0 16L-3 9L-10 12L-5 4Q-8-8 0-16z', WHITE),
    ),
  shield: (brush) => brush.fill('M0-13L11-9Q12 7 0 14Q-12 7-11-9zM0-8V9Q7 4 7-6z', WHITE),
  bomb(brush) {
    brush.fill(oval(-1, 3, 9.5), WHITE);
    brush.line('M2-4L5-9q3-4 6 0', WHITE, 3);
  },
  life: (brush) => brush.fill('M0 13C-22-2-8-18 0-6C8-18 22-2 0 13z', WHITE),
  piercing: (brush) => brush.fill('M4-15L-9 3h7L-4 15L9-4H2z', WHITE),
};

export function paintEmblem(brush: Brush, kind: PickupKind): void {
  EMBLEMS[kind](brush);
}

export function pickupSprite(kind: PickupKind): Sprite {
  const colour = PICKUP_COLOURS[kind];
  return cel(`pickup ${kind}`, around(35, 39), (brush) =>
    brush.at({ scale: SCALE }, () => {
      brush.part('M0-26l23 13v26l-23 13l-23-13v-26z', materialOf(colour));
      brush.fill('M0-20l17.5 10v20l-17.5 10l-17.5-10v-20z', shade(colour, 0.58));
      paintEmblem(brush, kind);
    }),
  );
}

/** `turn` counts to `HALO_TURNS`, by when each dash has taken the place of the next. */
export function haloSprite(colour: Colour, turn: number): Sprite {
  return cel(`halo ${colour} ${turn}`, around(76), (brush) => {
    brush.glow(0, 0, 76, colour, 0.8);
    brush.around(DASHES, (turn / HALO_TURNS / DASHES) * 2 * Math.PI, () =>
      brush.line('M48-11Q51 0 48 11', css(tint(colour, 0.6), 0.85), 3),
    );
  });
}
