import { type Colour, mix, shade, tint } from '../../../draw/colour.ts';
import { AMBER, INK, TEXT, WHITE } from '../../../draw/palette.ts';
import { lookOf } from '../look.ts';
import { type Tile, typeOf } from '../rules/grid.ts';

/** `pointed`: of the group under the cursor. `chosen`: under the cursor. `doomed`: under armed lightning. */
export type Standing = 'loose' | 'linked' | 'pointed' | 'chosen' | 'doomed';

export interface Paint {
  readonly face: Colour;
  /** The shaded edge along the bottom. */
  readonly lip: Colour;
  readonly ink: Colour;
  /** A value stands on a plate of its own, so that the big tiles can be found at a glance. */
  readonly plate: { readonly paper: Colour; readonly ink: Colour };
}

/** So dark that a loose tile is a bare shape in sixteen colours and in none, where a linked one is solid. */
const LOOSE_DARKNESS = 0.72;
/** Dark enough to be black in sixteen colours, and so to be read on any of them. */
const WRITING_DARKNESS = 0.86;

function lit(face: Colour, lip: Colour, colour: Colour): Paint {
  const deep = mix(colour, INK, WRITING_DARKNESS);
  return { face, lip, ink: deep, plate: { paper: deep, ink: TEXT } };
}

export function paintOf(tile: Tile, standing: Standing): Paint {
  const { colour } = lookOf(typeOf(tile));
  switch (standing) {
    case 'loose': {
      const face = mix(colour, INK, LOOSE_DARKNESS);
      return { face, lip: shade(face, 0.35), ink: colour, plate: { paper: face, ink: tint(colour, 0.6) } };
    }
    case 'linked':
      return lit(colour, shade(colour, 0.36), colour);
    case 'pointed':
      return lit(tint(colour, 0.38), shade(colour, 0.1), colour);
    case 'chosen':
      return lit(colour, WHITE, colour);
    case 'doomed':
      return lit(tint(AMBER, 0.2), shade(AMBER, 0.36), colour);
  }
}
