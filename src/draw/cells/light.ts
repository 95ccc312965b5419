// Light and dark, as a terminal with few colours or none tells them apart.
import { type Colour, channels } from '../colour.ts';

const STRENGTH = { visible: 100, lit: 140 };

/** The strongest channel, from 0 to 255. Unlike luminance, it counts a pure blue as lit. */
export function strengthOf(colour: Colour): number {
  return Math.max(...channels(colour));
}

/** Not so dark as to count as black, as all is under a dialog. */
export function isVisible(colour: Colour): boolean {
  return strengthOf(colour) >= STRENGTH.visible;
}

/** Where there is only light and dark: an actor, and not the ground. */
export function isLit(colour: Colour): boolean {
  return strengthOf(colour) >= STRENGTH.lit;
}
