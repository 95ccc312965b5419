// The readouts at the right of the field.
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import { meter, outline, rightText } from '../../../../draw/cells/widgets.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, MUTED, PANEL, STEEL, TEXT } from '../../../../draw/palette.ts';
import type { Size } from '../../../../engine/geometry.ts';
import { secondsLeft } from '../../../../engine/time.ts';
import { headCountOf } from '../../head-count.ts';
import { POWER_UP_COLOURS } from '../../look.ts';
import type { PlayerEntity } from '../../rules/entity.ts';
import { MATERIALS, POWER_UPS } from '../../rules/power-up-kinds.ts';
import type { World } from '../../rules/state.ts';
import { BLASTER, COMPANION, DODGE } from '../../rules/tuning.ts';
import { PACING } from '../../rules/waves.ts';
import { companionOf, playerOf } from '../../rules/world.ts';
import { BADGE_WIDTH, BADGES, drawBadge } from '../pickups.ts';
import { drawMinimap } from './minimap.ts';

/** In cells, for a small surface and a large one. */
const WIDTH = { narrow: 16, wide: 24 };
const LARGE_SURFACE: Size = { width: 110, height: 26 };
/** Of each part, with the air under it. */
const ROWS = { vitals: 4, wave: 2, stock: 4, orders: 3 };
/** A map's rows to its columns, as cells are twice as high as wide. */
const MAP_SHAPE = 0.36;
const METER_COLUMN = 7;
const HEALTH_SHARES = { low: 0.3, fair: 0.6 };

export function panelWidthFor({ width, height }: Size): number {
  return width >= LARGE_SURFACE.width && height >= LARGE_SURFACE.height ? WIDTH.wide : WIDTH.narrow;
}

function drawReading(
  surface: CellSurface,
  row: number,
  label: string,
  value: string,
  ink: Colour = TEXT,
): void {
  surface.text(0, row, label, MUTED);
  rightText(surface, surface.width, row, value, ink);
}

function drawGauge(surface: CellSurface, row: number, label: string, share: number, ink: Colour): void {
  surface.text(0, row, label, MUTED);
  meter(surface, { x: METER_COLUMN, y: row, width: surface.width - METER_COLUMN }, share, ink);
}

function drawVitals(surface: CellSurface, { health, player }: PlayerEntity): void {
  const current = Math.max(0, Math.ceil(health.current));
  const share = current / health.max;
  const isLow = share <= HEALTH_SHARES.low;
  const colour = share > HEALTH_SHARES.fair ? GREEN : AMBER;
  const full = Math.ceil(share * surface.width);
  drawReading(surface, 0, 'Health', `${current}/${health.max}`, isLow ? CORAL : TEXT);
  const next = surface.text(0, 1, '█'.repeat(full), isLow ? CORAL : colour);
  surface.text(next, 1, '░'.repeat(surface.width - full), STEEL);
  drawGauge(surface, 2, 'Charge', player.charge / BLASTER.fullCharge, AMBER);
  const rested = 1 - player.dodgeCooldown / DODGE.cooldownTicks;
  drawGauge(surface, 3, 'Dodge', rested, rested < 1 ? MUTED : CYAN);
}

function drawWave(surface: CellSurface, world: World): void {
  const { phase, phaseTicks } = world;
  if (phase === 'landing' || phase === 'lull') {
    const wait = phase === 'lull' ? PACING.lullTicks : PACING.landingTicks;
    drawReading(
      surface,
      0,
      world.isBossDue ? 'Boss in' : 'Wave in',
      `${secondsLeft(Math.max(0, wait - phaseTicks))}s`,
      GREEN,
    );
  } else if (phase === 'wave' || phase === 'boss') {
    const { here, coming } = headCountOf(world);
    drawReading(surface, 0, 'Enemies', String(here), CORAL);
    if (coming > 0) drawReading(surface, 1, 'To come', String(coming), MUTED);
  } else {
    surface.text(0, 0, phase === 'cleared' ? 'Board the ship' : 'Lift-off', AMBER);
  }
}

function drawStock(surface: CellSurface, { stock }: World): void {
  surface.text(0, 0, 'Stock', MUTED);
  for (const [index, material] of MATERIALS.entries()) {
    const next = surface.text(0, index + 1, BADGES[material].trim().charAt(0), POWER_UP_COLOURS[material]);
    surface.text(next + 1, index + 1, POWER_UPS[material].name, TEXT);
    rightText(surface, surface.width, index + 1, String(stock[material]), POWER_UP_COLOURS[material]);
  }
}

function drawOrders(surface: CellSurface, world: World): void {
  const { orders } = world;
  const { carrying, workTicks } = companionOf(world).companion;
  if (orders.length === 0) {
    drawReading(surface, 0, 'Orders', 'none', MUTED);
    return;
  }
  drawGauge(surface, 0, 'Orders', carrying ? 1 : workTicks / COMPANION.workTicks, GREEN);
  const shown = orders.slice(0, Math.floor(surface.width / (BADGE_WIDTH + 1)));
  let next = 0;
  for (const kind of shown) next = drawBadge(surface, { x: next, y: 1 }, kind) + 1;
  if (shown.length < orders.length) surface.text(next, 1, '…', MUTED);
}

export function drawPanel(panel: CellSurface, world: World): void {
  let top = 0;
  const nextPart = (height: number): CellSurface => {
    top += height;
    return panel.region({ x: 1, y: top - height, width: panel.width - 2, height });
  };
  panel.clear(PANEL);
  drawVitals(nextPart(ROWS.vitals), playerOf(world));
  const frame = { x: 0, y: top, width: panel.width, height: Math.round(panel.width * MAP_SHAPE) + 2 };
  outline(panel, frame, STEEL);
  panel.text(2, top, ' MAP ', MUTED);
  const map = nextPart(frame.height);
  drawMinimap(map.region({ x: 0, y: 1, width: map.width, height: map.height - 2 }), world);
  drawWave(nextPart(ROWS.wave), world);
  drawStock(nextPart(ROWS.stock), world);
  drawOrders(nextPart(ROWS.orders), world);
}
