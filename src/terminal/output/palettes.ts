// Our colours, fitted to the fixed palettes of older terminals.
import { type Colour, channels } from '../../draw/colour.ts';

const CUBE = { first: 16, levels: [0, 95, 135, 175, 215, 255] };
const GREYS = { first: 232, count: 24, darkest: 8, step: 10 };

function nearestLevel(channel: number): number {
  const gaps = CUBE.levels.map((level) => Math.abs(level - channel));
  return gaps.indexOf(Math.min(...gaps));
}

/** The nearest of xterm's colour cube and grey ramp. The first sixteen vary with the theme, so are left out. */
export function nearestOf256(colour: Colour): number {
  const wanted = channels(colour);
  const errorOf = (shown: (channel: number) => number): number =>
    wanted.reduce((sum, channel) => sum + (channel - shown(channel)) ** 2, 0);
  const mean = wanted.reduce((sum, channel) => sum + channel) / wanted.length;
  const grey = Math.min(GREYS.count - 1, Math.max(0, Math.round((mean - GREYS.darkest) / GREYS.step)));
  const greyError = errorOf(() => GREYS.darkest + grey * GREYS.step);
  const cubeError = errorOf((channel) => CUBE.levels[nearestLevel(channel)] ?? 0);
  if (greyError < cubeError) return GREYS.first + grey;
  return (
    CUBE.first + wanted.reduce((index, channel) => index * CUBE.levels.length + nearestLevel(channel), 0)
  );
}

export const ANSI = {
  black: 0,
  red: 1,
  green: 2,
  yellow: 3,
  blue: 4,
  magenta: 5,
  cyan: 6,
  white: 7,
  bright: 8,
};

/** Each colour takes the hues below its limit, in degrees. */
const HUE_LIMITS: readonly (readonly [limit: number, ansi: number])[] = [
  [22, ANSI.red],
  [75, ANSI.yellow],
  [165, ANSI.green],
  [205, ANSI.cyan],
  [245, ANSI.blue],
  [335, ANSI.magenta],
];
/** By a colour's strongest channel. */
const STRENGTH = { visible: 100, lit: 140, light: 165, bright: 220 };
const MIN_SATURATION = 0.4;

/** The strongest channel, from 0 to 255. Unlike luminance, it counts a pure blue as lit. */
function strengthOf(colour: Colour): number {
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

/** Goes by hue, not by distance: themes move the sixteen colours about, but keep red red. */
export function nearestOf16(colour: Colour): number {
  const [red, green, blue] = channels(colour);
  const strength = strengthOf(colour);
  if (!isVisible(colour)) return ANSI.black;
  const brightness = strength >= STRENGTH.bright ? ANSI.bright : 0;
  const saturation = 1 - Math.min(red, green, blue) / strength;
  if (saturation < MIN_SATURATION) {
    return strength < STRENGTH.light ? ANSI.black + ANSI.bright : ANSI.white + brightness;
  }
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((radians * 180) / Math.PI + 360) % 360;
  return (HUE_LIMITS.find(([limit]) => hue < limit)?.[1] ?? ANSI.red) + brightness;
}
