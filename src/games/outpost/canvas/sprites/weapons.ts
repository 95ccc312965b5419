// The blaster, the strike and every shot, at each of so many headings.
import { letterAt, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { type Pointing, pointing } from '../../../../draw/canvas/pixel-pointing.ts';
import type { PixelStyle } from '../../../../draw/canvas/pixel-sprite.ts';
import { TAU } from '../../../../draw/canvas/shapes.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { CLEAR, type Grid, grid } from '../../../../draw/letter-grid.ts';
import type { ShotKind } from '../../rules/attack-kinds.ts';
import { STRIKE } from '../../rules/tuning.ts';

/** `pivot` is the column that lies on the origin. */
function turning(picture: Grid, pivot: number, style?: PixelStyle): Pointing {
  const reach = Math.max(pivot, picture.width - pivot) + 1;
  const middle = Math.floor(picture.height / 2);
  return pointing(
    reach,
    (along, across) => letterAt(picture, Math.round(along) + pivot, Math.round(across) + middle),
    style,
  );
}

const GLOWING = { outline: 'none' } as const;

export const BLASTER_PICTURE = grid('..dggggd wlgllecC .wdd....');
export const BLASTER = turning(BLASTER_PICTURE, 0);
export const MUZZLE_FLASH = turning(
  grid('.y..... .yy.... yYYyy.. wwwwwYY yYYyy.. .yy.... .y.....'),
  -8,
  GLOWING,
);

const BOLT = grid('.....yyyyyyy. oyy.ywwwwwwww .....yyyyyyy.');
const GLOB = grid('.....aaa. .A..aYwaa A.AAaYaaA ..A.aaaAA .....AAA.');

export const HEAVY_BOLT = turning(
  grid('......rooooo.. .r.rooyYYYYYo. rrooyYwwwwwwww .r.rooyYYYYYo. ......rooooo..'),
  9,
  GLOWING,
);
export const FRIENDLY_GLOB = turning(swapped(GLOB, 'ae AE YC'), 6);

export const SHOT_LOOKS: Readonly<Record<ShotKind, { readonly sprite: Pointing; readonly colour: Colour }>> =
  {
    bolt: { sprite: turning(BOLT, 8, GLOWING), colour: PIXEL.y },
    spit: { sprite: turning(GLOB, 6), colour: PIXEL.a },
    acid: { sprite: turning(swapped(GLOB, 'AE'), 6), colour: PIXEL.a },
    ice: {
      sprite: turning(grid('..cC...... bcCwwCC... bbcCCwwwww Bbbcccc... ..Bb......'), 5),
      colour: PIXEL.c,
    },
    fire: {
      sprite: turning(
        grid('.....rooo.. ..rrooyyyo. r.royyYwYyo .rooyYwwwyo r.royyYwYyo ..rrooyyyo. .....rooo..'),
        7,
      ),
      colour: PIXEL.o,
    },
    void: { sprite: turning(grid('..mmm.. .mpwpm. MpwwwpM .mpwpm. ..mmm..'), 3), colour: PIXEL.m },
  };

/** How far round its arc the blade has come in each frame, and how thick its wake is in pixels. */
const SWING = [
  [0.45, 7],
  [1, 11],
  [1, 6],
  [1, 2.5],
] as const;

function slashes(ramp: string): readonly Pointing[] {
  const arc = STRIKE.arc * TAU;
  return SWING.map(([lead, thickness]) => {
    const letter = (along: number, across: number): string => {
      const swept = (Math.atan2(across, along) / arc + 0.5) / lead;
      const depth = STRIKE.reach - Math.hypot(along, across);
      if (swept <= 0 || swept >= 1 || depth < 0) return CLEAR;
      const wake = thickness * Math.sin(Math.PI * swept ** 1.6);
      return ramp[Math.floor((depth / wake) * ramp.length)] ?? CLEAR;
    };
    return pointing(STRIKE.reach, letter, GLOWING);
  });
}

export const SLASHES = { plain: slashes('wwwCcb'), mighty: slashes('wwYyor') };
