import { clamp, lerp } from '../engine/geometry.ts';

/** 0xRRGGBB. Numbers compare and mix cheaply, which the terminal does for every cell. */
export type Colour = number;

export function channels(colour: Colour): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

export function mix(from: Colour, to: Colour, amount: number): Colour {
  const share = clamp(amount, 0, 1);
  const blend = (shift: number): number =>
    Math.round(lerp((from >> shift) & 0xff, (to >> shift) & 0xff, share)) << shift;
  return blend(16) | blend(8) | blend(0);
}

const LAMPLIGHT = 0xfffdf2;
const INDIGO = 0x170c45;
const RUST = 0x6b1c08;

export function tint(colour: Colour, amount: number): Colour {
  return mix(colour, LAMPLIGHT, amount);
}

/** Shadows lean to indigo, never grey; yellows go through rust, which keeps them from turning olive. */
export function shade(colour: Colour, amount: number): Colour {
  const [red, green, blue] = channels(colour);
  const isYellow = red > 220 && green > 150 && blue < 120;
  return mix(colour, isYellow ? RUST : INDIGO, amount);
}

export function css(colour: Colour, opacity = 1): string {
  if (opacity >= 1) return `#${colour.toString(16).padStart(6, '0')}`;
  return `rgba(${channels(colour).join(',')},${opacity})`;
}
