import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { AlienKind } from '../../rules/events.ts';
import { ENEMY_POSES } from './enemies.ts';
import { FROST_GOLEM } from './frost-golem.ts';
import { HIVE_QUEEN } from './hive-queen.ts';
import { MAGMA_WYRM } from './magma-wyrm.ts';
import type { Poses } from './reel.ts';
import { VOID_EYE } from './void-eye.ts';

export const ALIEN_POSES: Readonly<Record<AlienKind, Poses>> = {
  ...ENEMY_POSES,
  'hive-queen': HIVE_QUEEN,
  'frost-golem': FROST_GOLEM,
  'magma-wyrm': MAGMA_WYRM,
  'void-eye': VOID_EYE,
};

export const ALIEN_COLOURS: Readonly<Record<AlienKind, Colour>> = {
  gnasher: PIXEL.r,
  spitter: PIXEL.a,
  rammer: PIXEL.o,
  lurker: PIXEL.s,
  caller: PIXEL.m,
  mite: PIXEL.m,
  'hive-queen': PIXEL.v,
  'frost-golem': PIXEL.c,
  'magma-wyrm': PIXEL.o,
  'void-eye': PIXEL.m,
};

/** How far below an alien's centre it meets the ground, in pixels. */
export function footOf(kind: AlienKind): number {
  return Math.round(ALIEN_POSES[kind].walk[0].width * 0.4) + 1;
}
