// Capsules. A good one is a pill, a bad one is dark and barbed, and points are a coin.
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { tint } from '../../../draw/colour.ts';
import { CORAL, INK, TEXT } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { POWER_COLOURS, POWER_SYMBOLS } from '../look.ts';
import { POWER_UPS, type Tone } from '../rules/power-ups.ts';
import type { PowerId } from '../rules/state.ts';
import { isSmall, type Scene } from './scene.ts';

const BAD_BODY = 0x7a1430;
const BAD_LETTER_TINT = 0.65;

const ENDS: Readonly<Record<Tone, readonly [left: string, right: string]>> = {
  good: ['▐', '▌'],
  bad: ['►', '◄'],
  points: ['(', ')'],
};

/** Centred on a cell. */
export function drawPill(surface: CellSurface, { x, y }: Point, power: PowerId, isNarrow = false): void {
  const { tone, points } = POWER_UPS[power];
  const [colour, symbol] = [POWER_COLOURS[power], POWER_SYMBOLS[power]];
  const wideLabel = points ? `${symbol}${points}` : ` ${symbol} `;
  const label = isNarrow ? symbol : wideLabel;
  const rim = { good: isNarrow ? colour : TEXT, bad: CORAL, points: colour }[tone];
  const [leftEnd, rightEnd] = ENDS[tone];
  const left = x - (label.length >> 1);
  surface.put(left - 1, y, leftEnd, rim);
  if (tone === 'bad') surface.text(left, y, label, tint(colour, BAD_LETTER_TINT), BAD_BODY);
  else surface.text(left, y, label, INK, colour);
  surface.put(left + label.length, y, rightEnd, rim);
}

export function drawCapsule(scene: Scene, place: Point, power: PowerId): void {
  drawPill(scene.surface, scene.projection.cellOf(place), power, isSmall(scene));
}
