// Our colours, fitted to the fixed palettes of older terminals.
import { isVisible, strengthOf } from '../../draw/cells/light.ts';
import { type Colour, channels } from '../../draw/colour.ts';

const CUBE = { first: 16, levels: [0, 95, 135, 175, 215, 255] };
const GREYS = { count: 24, darkest: 8, step: 10 };
/** A wrong hue is seen sooner than a wrong strength: by distance alone, brown turns olive and a red shadow purple. */
const WEIGHT = { lightness: 1, chroma: 0.8, hue: 3 };

/** Lightness, and the two axes of a colour wheel, all on the scale of a channel. */
interface Tone {
  readonly lightness: number;
  readonly redness: number;
  readonly greenness: number;
}

function toneOf([red = 0, green = 0, blue = 0]: readonly number[]): Tone {
  return {
    lightness: 0.3 * red + 0.55 * green + 0.15 * blue,
    redness: (2 * red - green - blue) / 3,
    greenness: (green - blue) / Math.sqrt(3),
  };
}

/** xterm's colour cube, and then its grey ramp. */
const FIXED_TONES: readonly Tone[] = [
  ...CUBE.levels.flatMap((red) =>
    CUBE.levels.flatMap((green) => CUBE.levels.map((blue) => [red, green, blue])),
  ),
  ...Array.from({ length: GREYS.count }, (_, grey) => GREYS.darkest + grey * GREYS.step).map((level) => [
    level,
    level,
    level,
  ]),
].map(toneOf);

function chromaOf({ redness, greenness }: Tone): number {
  return Math.sqrt(redness ** 2 + greenness ** 2);
}

function errorBetween(a: Tone, b: Tone): number {
  const chroma = (chromaOf(a) - chromaOf(b)) ** 2;
  const hue = (a.redness - b.redness) ** 2 + (a.greenness - b.greenness) ** 2 - chroma;
  return WEIGHT.lightness * (a.lightness - b.lightness) ** 2 + WEIGHT.chroma * chroma + WEIGHT.hue * hue;
}

/** The first sixteen vary with the theme, so are left out. */
export function nearestOf256(colour: Colour): number {
  const wanted = toneOf(channels(colour));
  const errors = FIXED_TONES.map((tone) => errorBetween(wanted, tone));
  return CUBE.first + errors.indexOf(Math.min(...errors));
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
const STRENGTH = { light: 165, bright: 220 };
const MIN_SATURATION = 0.4;

/** Goes by hue, not by distance: themes move the sixteen colours about, but keep red red. */
export function nearestOf16(colour: Colour): number {
  const { redness, greenness } = toneOf(channels(colour));
  const strength = strengthOf(colour);
  if (!isVisible(colour)) return ANSI.black;
  const brightness = strength >= STRENGTH.bright ? ANSI.bright : 0;
  const saturation = 1 - Math.min(...channels(colour)) / strength;
  if (saturation < MIN_SATURATION) {
    return strength < STRENGTH.light ? ANSI.black + ANSI.bright : ANSI.white + brightness;
  }
  const radians = Math.atan2(greenness, redness);
  const hue = ((radians * 180) / Math.PI + 360) % 360;
  return (HUE_LIMITS.find(([limit]) => hue < limit)?.[1] ?? ANSI.red) + brightness;
}
