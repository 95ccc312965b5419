import { isBlinkOn } from '../../../draw/cells/animation.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { INK, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { POWER_UP_COLOURS } from '../look.ts';
import { POWER_UP_KINDS, type PowerUpKind, tableOf } from '../rules/power-up-kinds.ts';
import { ICONS } from './sprites/icons.ts';
import { PAINTS } from './sprites/paints.ts';
import { caption, type Stage, stamp } from './stage.ts';

export const BADGE_WIDTH = 3;

/** These differ in plain ASCII too. */
const OWN_BADGES: Readonly<Partial<Record<PowerUpKind, string>>> = {
  health: ' + ',
  movement: '»»»',
  'extra-life': '+1♥',
  'double-cross': '◄─►',
  'double-damage': '▲▲▲',
  snap: '─*─',
  immunity: '(◆)',
};

export const BADGES = tableOf(POWER_UP_KINDS, ({ symbol }, kind) => OWN_BADGES[kind] ?? `[${symbol}]`);

/** Returns the column after it. */
export function drawBadge(surface: CellSurface, { x, y }: Point, kind: PowerUpKind): number {
  return surface.text(x, y, BADGES[kind], INK, POWER_UP_COLOURS[kind]);
}

/** Its badge hangs over it, which tells it from a small enemy where there is no colour. */
export function drawPickup(stage: Stage, kind: PowerUpKind, place: Point): void {
  const box = stamp(stage, ICONS[kind], place, PAINTS);
  caption(stage, BADGES[kind].trim(), box, isBlinkOn(stage) ? POWER_UP_COLOURS[kind] : WHITE);
}
