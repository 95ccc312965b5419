// What each power-up's capsule shows. An icon reaches about 12 across and 9 down from its middle.
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { svg } from '../../../../draw/canvas/shapes.ts';
import { label } from '../../../../draw/canvas/text.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { POWER_UPS } from '../../rules/power-ups.ts';
import type { PowerId } from '../../rules/state.ts';

/** Outlines as SVG paths. Where solid shapes overlap, they leave a hole. */
interface Icon {
  readonly solid?: string;
  readonly lines?: string;
  readonly text?: string;
}

/** These show their worth, and have no icon. */
type PrizeId = Extract<PowerId, `points-${number}`>;

const LINE_WIDTH = 2.3;
const LETTERING = { size: 19, face: 'heavy', maxWidth: 28 } as const;

function disc(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

const MAGNET = 'M-12-8h5v3.5h-5ZM-2-8h5v3.5h-5ZM-12-3h5v3.5a2.5 2.5 0 0 0 5 0v-3.5h5v4a7.5 7.5 0 0 1-15 0Z';

const ICONS: Readonly<Record<Exclude<PowerId, PrizeId>, Icon>> = {
  E: { solid: 'M-13 0l8-7v4.5h10v-4.5l8 7-8 7v-4.5h-10v4.5Z' },
  S: { solid: 'M-1 0l-7.5-7v4.5h-4.5v5h4.5v4.5ZM1 0l7.5-7v4.5h4.5v5h-4.5v4.5Z' },
  M: { solid: disc(0, -4.5, 4.3) + disc(-6, 4.5, 4.3) + disc(6, 4.5, 4.3) },
  F: { solid: 'M-10-8l11 8-11 8ZM1-8l11 8-11 8Z' },
  T: { solid: 'M-4-9h6v5h-6ZM-4 4h6v5h-6ZM-12-1.7h16v-5l8.5 6.7-8.5 6.7v-5h-16Z' },
  G: { solid: disc(0, -2.5, 5), lines: 'M-9-4v3a9 8 0 0 0 18 0v-3' },
  L: { solid: 'M-11 4h22v4.5h-22ZM-9.5 2v-6l2-6 2 6v6ZM5.5 2v-6l2-6 2 6v6Z' },
  ball: { solid: disc(-4.5, 0, 6.8), lines: 'M5 0h8M9-4v8' },
  slow: {
    solid: disc(-3, -1, 7.5) + disc(-3, -1, 4.6) + disc(-3, -1, 2.3),
    lines: 'M-12 7.5H4q5 0 5-5v-3l-2-5m2 5l3.5-4.5',
  },
  life: { solid: 'M0 9C-16-1-8-14 0-5C8-14 16-1 0 9Z' },
  floor: { solid: `${disc(0, -5.5, 3.6)}M-13 4h26v4.5h-26Z`, lines: 'M-10-5l5 5.5M10-5l-5 5.5' },
  frozen: { lines: 'M0-9V9M-8-4.5L8 4.5M-8 4.5L8-4.5M-3-8l3 2.5 3-2.5M-3 8l3-2.5 3 2.5' },
  joker: {
    solid: `M-8 8.5v-4q0-5-4-5.5q5-4 8 1q0-5 4-8q4 3 4 8q3-5 8-1q-4 .5-4 5.5v4Z${disc(0, 4.5, 2)}`,
    lines: 'M-12.5 2.5h0M12.5 2.5h0',
  },
  random: { text: '?' },
  dark: {
    solid: 'M1-9A9 9 0 1 0 8 4A8 8 0 0 1 1-9ZM8-8l1.1 2.9 2.9 1.1-2.9 1.1-1.1 2.9-1.1-2.9-2.9-1.1 2.9-1.1Z',
  },
  blast: {
    solid: `M0-10l2.7 4.6 6-2.6-1.5 5.3 5.3 2.7-5.3 2.7 1.5 5.3-6-2.6-2.7 4.6-2.7-4.6-6 2.6 1.5-5.3-5.3-2.7 5.3-2.7-1.5-5.3 6 2.6Z${disc(0, 0, 3)}`,
  },
  chaos: { solid: 'M12.5-8.5l-1.5 9-6.5-5.5Z', lines: 'M-12 6l5-12 4 13 4-9 3 4 4-5' },
  'magnet-good': { solid: MAGNET, lines: 'M6 0h7M9.5-3.5v7' },
  'magnet-bad': { solid: MAGNET, lines: 'M6.5 0h6' },
  ghost: {
    solid: `M-8 9V-1a8 8 0 0 1 16 0V9l-4-3.5-4 3.5-4-3.5Z${disc(-3.2, -1.5, 2.1)}${disc(3.2, -1.5, 2.1)}`,
  },
  time: { lines: `${disc(-4, 0, 7.6)}M-4-4v4l3 2M7.5 0h6M10.5-3v6` },
  cancel: { lines: `${disc(0, 0, 8)}M-5.5-5.5l11 11` },
  weak: { solid: 'M-2-8.5A8.5 8.5 0 0 0-2 8.5l2-5-4-3.5 4-4ZM2-8.5A8.5 8.5 0 0 1 2 8.5l2-5-4-3.5 4-4Z' },
  gold: { solid: 'M-12.5 8l2.5-7h7l2.5 7ZM.5 8l2.5-7h7l2.5 7ZM-6-1l2.5-7h7l2.5 7Z' },
};

function isPrize(power: PowerId): power is PrizeId {
  return POWER_UPS[power].tone === 'points';
}

export function paintIcon(painter: Painter, power: PowerId, colour: Colour): void {
  const { solid, lines, text }: Icon = isPrize(power) ? { text: `${POWER_UPS[power].points}` } : ICONS[power];
  if (solid) painter.fill(svg(solid), colour);
  if (lines) painter.stroke(svg(lines), colour, LINE_WIDTH);
  if (text) label(painter, text, 0, 0, { ...LETTERING, colour });
}
