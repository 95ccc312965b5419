// What WCAG's flash thresholds need to know of an sRGB colour.

export type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

export interface Light {
  /** From 0 for black to 1 for white. */
  readonly luminance: number;
  /** Its place in the CIE 1976 chromaticity diagram. */
  readonly u: number;
  readonly v: number;
  readonly isSaturatedRed: boolean;
}

const LEAST_RED_SHARE = 0.8;
/** Black has no hue of its own, so it takes white's. */
const BLACK: Light = { luminance: 0, u: 0.1978, v: 0.4683, isSaturatedRed: false };

/** By byte, as sRGB defines it. */
const LINEAR = Array.from({ length: 256 }, (_, byte) => {
  const share = byte / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
});

const BYTES_A_PIXEL = 4;

/** The light that a square of a picture's pixels gives together. */
export function meanLight({ data, width }: Pixels, left: number, top: number, side: number): Light {
  let [red, green, blue] = [0, 0, 0];
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) {
      const at = (y * width + x) * BYTES_A_PIXEL;
      red += LINEAR[data[at] ?? 0] ?? 0;
      green += LINEAR[data[at + 1] ?? 0] ?? 0;
      blue += LINEAR[data[at + 2] ?? 0] ?? 0;
    }
  }
  const count = side * side;
  return lightOf(red / count, green / count, blue / count);
}

/** From linear shares of each primary. */
export function lightOf(red: number, green: number, blue: number): Light {
  const x = 0.4124 * red + 0.3576 * green + 0.1805 * blue;
  const y = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  const z = 0.0193 * red + 0.1192 * green + 0.9505 * blue;
  const whole = x + 15 * y + 3 * z;
  if (whole === 0) return BLACK;
  const isSaturatedRed = red / (red + green + blue) >= LEAST_RED_SHARE;
  return { luminance: y, u: (4 * x) / whole, v: (9 * y) / whole, isSaturatedRed };
}
