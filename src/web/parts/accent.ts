import { type Colour, css, shade, tint } from '../../draw/colour.ts';

/** The colour of an element and all inside it, with its lit and shaded sides. */
export function accentStyle(colour: Colour): Record<string, string> {
  return {
    '--accent': css(colour),
    '--accent-lit': css(tint(colour, 0.3)),
    '--accent-shaded': css(shade(colour, 0.5)),
  };
}
