import { type Colour, css } from '../colour.ts';
import { TEXT } from '../palette.ts';
import { type Painter, styleOf } from './painter.ts';

/** `middle` is how far the middle of a capital stands above the baseline, in ems. */
const FACES = {
  plain: { style: '600', family: 'sans', middle: 0.35 },
  heavy: { style: '900', family: 'sans', middle: 0.35 },
  slanted: { style: 'italic 900', family: 'sans', middle: 0.35 },
  pixel: { style: '400', family: 'pixel', middle: 0.56 },
} as const;

const FAMILIES = {
  sans: '"Segoe UI", Roboto, "Helvetica Neue", "DejaVu Sans Condensed", system-ui, sans-serif',
  pixel: '"Press Start 2P", monospace',
};

export interface Lettering {
  readonly size: number;
  readonly face: keyof typeof FACES;
  readonly colour?: Colour | CanvasGradient;
  readonly outline?: Colour;
  readonly align?: CanvasTextAlign;
  readonly spacing?: number;
  /** Longer text is squeezed to this. */
  readonly maxWidth?: number;
}

/** Centred on `y`, and by default on `x`. */
export function label({ context }: Painter, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, colour = TEXT, outline, align = 'center', spacing = 0, maxWidth } = lettering;
  const { style, family, middle } = FACES[lettering.face];
  const baseline = y + size * middle;
  context.save();
  context.font = `${style} ${size}px ${FAMILIES[family]}`;
  context.textAlign = align;
  context.letterSpacing = `${spacing}px`;
  if (outline !== undefined) {
    context.strokeStyle = css(outline);
    context.lineJoin = 'round';
    context.lineWidth = Math.max(4, size / 4);
    context.strokeText(text, x, baseline, maxWidth);
  }
  context.fillStyle = styleOf(colour);
  context.fillText(text, x, baseline, maxWidth);
  context.restore();
}
