// Onslaught's readouts, which the host's bars have no room for.
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { meter } from '../../../draw/cells/widgets.ts';
import { AMBER, CORAL, INK, MUTED, STEEL, TEXT } from '../../../draw/palette.ts';
import { clamp } from '../../../engine/geometry.ts';
import { PICKUP_COLOURS } from '../look.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import type { Boss, Combo, Hero, LastStandState } from '../rules/state.ts';
import { WEAPONS } from '../rules/weapons.ts';
import { heroColour } from './hero.ts';
import { BADGES } from './pickups.ts';

/** In columns. Two heroes and the combo between them fill 80. */
const WIDTHS = { hero: 31, combo: 16, comboMeter: 6 };
/** The share of the field's width that a boss's health takes. */
const HEALTH_SHARE = 0.45;

/** One row: a hero at each end, and the combo between. Alone, a hero has the combo at the other end. */
export function drawGauges(row: CellSurface, { heroes, combo }: LastStandState): void {
  const isCoop = heroes.length > 1;
  for (const hero of heroes) {
    const left = hero.player === 0 ? 1 : row.width - WIDTHS.hero;
    const next = isCoop ? drawLives(row, left, hero) : left;
    if (hero.lives > 0) drawArms(row, next, hero, isCoop);
  }
  const spare = row.width - WIDTHS.combo;
  drawCombo(row, isCoop ? spare >> 1 : spare, combo);
}

function drawLives(row: CellSurface, left: number, { player, lives }: Hero): number {
  const next = row.text(left, 0, `P${player + 1} `, heroColour(player));
  return lives > 0 ? row.text(next, 0, `♥${lives} `, CORAL) : row.text(next, 0, 'is down', MUTED);
}

function drawArms(row: CellSurface, left: number, hero: Hero, isTight: boolean): void {
  const { weapon, weaponLevel, bombs } = hero;
  const colour = PICKUP_COLOURS[weapon];
  let next = isTight ? left : row.text(left, 0, BADGES[weapon], INK, colour) + 1;
  next = row.text(next, 0, `${WEAPONS[weapon].name} `, TEXT);
  next = row.text(next, 0, `Lv${weaponLevel}`, colour);
  next = row.text(next, 0, isTight ? '  Bombs ' : '    Bombs ', MUTED);
  next = row.text(next, 0, String(bombs), bombs > 0 ? PICKUP_COLOURS.bomb : STEEL);
  if (hero.hasShield && !isTight) row.text(next, 0, '    Shield', PICKUP_COLOURS.shield);
}

function drawCombo(row: CellSurface, left: number, { multiplier, charge }: Combo): void {
  const label = row.text(left, 0, 'Combo ', MUTED);
  const next = row.text(label, 0, `x${multiplier} `, multiplier > 1 ? AMBER : TEXT);
  meter(row, { x: next, y: 0, width: WIDTHS.comboMeter }, charge, AMBER);
}

/** On the field's top row, in one part for each phase. */
export function drawBossHealth(surface: CellSurface, { kind, health, maxHealth }: Boss): void {
  const { name, phases } = BOSSES[kind];
  const width = Math.floor((surface.width * HEALTH_SHARE) / phases.length);
  const label = name.toUpperCase();
  const left = (surface.width - label.length - phases.length * (width + 1)) >> 1;
  let next = surface.text(left, 0, label, TEXT);
  const cells = Math.ceil((phases.length * width * health) / maxHealth);
  for (let part = 0; part < phases.length; part++) {
    const full = clamp(cells - part * width, 0, width);
    next = surface.text(next + 1, 0, '■'.repeat(full), CORAL);
    next = surface.text(next, 0, '·'.repeat(width - full), MUTED);
  }
}
