import { type Colour, shade, tint } from '../../../../draw/colour.ts';
import { AMBER, CYAN } from '../../../../draw/palette.ts';

/** What a piece is made of: three flat tones, as in a cartoon. */
export type Material = readonly [light: Colour, body: Colour, shadow: Colour];

export const ARMOUR: Material = [0xffffff, 0xdde5fa, 0x8f9ccb];
export const STEEL: Material = [0xaab2d8, 0x5b6390, 0x343959];
export const IRON: Material = [0x7c83ad, 0x3d4268, 0x23264a];
export const GLASS: Material = [0x0b0d1f, 0x161936, 0x272c58];
export const RED: Material = [0xffb4a6, 0xf2505c, 0xa3244b];
export const GOLD: Material = [0xfff3bd, AMBER, 0xd9772b];
export const COPPER: Material = [0xffd2a1, 0xe8803a, 0x9c3f2b];
export const LILAC: Material = [0xf3e2ff, 0xb98cff, 0x7048c9];
export const OLIVE: Material = [0xe2f2b0, 0x93b552, 0x4b6e3f];
export const TEAL: Material = [0xb8f5e6, 0x35a9a4, 0x1d5d78];
export const NAVY: Material = [0x6f8be0, 0x34489b, 0x202a66];
export const ICE: Material = [0xd8faff, CYAN, 0x1f8fc4];

/** Only what hurts the hero has this colour. */
export const HOSTILE = 0xff2d87;
export const FIRE = 0xff8a3c;
export const WHITE_HEAT = 0xfffbe8;
export const LAMP = 0xffe28a;

export function materialOf(colour: Colour): Material {
  return [tint(colour, 0.7), colour, shade(colour, 0.4)];
}
