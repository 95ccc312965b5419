// The read-outs that lie over the field. Each has its origin at its top left.
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../../draw/canvas/stamper.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { type Colour, css, mix, tint } from '../../../../draw/colour.ts';
import { AMBER, CORAL, INK, LINE, MUTED, PANEL, STEEL } from '../../../../draw/palette.ts';
import type { Box, Point, Size } from '../../../../engine/geometry.ts';
import { HERO_COLOURS, PICKUP_COLOURS } from '../../look.ts';
import { MAX_MULTIPLIER } from '../../rules/combo.ts';
import type { Hero } from '../../rules/state.ts';
import { MAX_WEAPON_LEVEL, WEAPONS } from '../../rules/weapons.ts';
import { type Brush, cel, span } from './brush.ts';
import { RED } from './materials.ts';
import { paintEmblem, pickupSprite } from './pickups.ts';

/** Between a read-out and the edge of the picture. */
export const INSET = 14;
const HEIGHT = 68;
export const CARD = { width: 256, height: HEIGHT };
/** What a card grows by to show lives. */
export const LIVES_WIDTH = 74;
export const COMBO_PANEL = { width: 170, height: HEIGHT };
export const COMBO_CHARGE: Box = { x: 76, y: 36, width: 80, height: 10 };
export const COMBO_TIME: Box = { x: 76, y: 50, width: 80, height: 5 };
export const HEALTH_PLATE_HEIGHT = 27;
export const BOSS_PANEL = { width: 410, height: HEIGHT };
export const BOSS_HEALTH: Box = { x: 16, y: 38, width: 378, height: 17 };

/** Fills a share of a bar, on a panel that has been stamped at a place. */
export function fillBar(stamper: Stamper, place: Point, bar: Box, share: number, colour: Colour): void {
  stamper.fill({ ...bar, x: place.x + bar.x, y: place.y + bar.y, width: bar.width * share }, colour);
}

function panel(key: string, size: Size, edge: Colour, draw: (brush: Brush) => void): Sprite {
  return cel(key, span(-2, -2, size.width + 2, size.height + 2), (brush) => {
    const plate = box(0, 0, size.width, size.height, 14);
    brush.fill(plate, css(PANEL, 0.82));
    brush.line(plate, css(edge, 0.7), 2);
    draw(brush);
  });
}

function paintPips(
  brush: Brush,
  x: number,
  y: number,
  pitch: number,
  lit: number,
  all: number,
  colour: Colour,
): void {
  for (let pip = 0; pip < all; pip++) {
    const outline = svg(`M${x + pip * pitch + 4} ${y}h${pitch - 5}l-4 13h${5 - pitch}z`);
    brush.line(outline, INK, 4);
    brush.fill(outline, pip < lit ? colour : LINE);
    brush.line(outline, pip < lit ? tint(colour, 0.5) : STEEL, 1.2);
  }
}

function paintCount(brush: Brush, x: number, kind: 'bomb' | 'life', count: number): void {
  brush.painter.faded(count > 0 ? 1 : 0.35, () => {
    brush.at({ x, y: HEIGHT / 2, scale: 1.1 }, () => paintEmblem(brush, kind));
    const lettering = { size: 22, face: 'pixel', colour: PICKUP_COLOURS[kind], align: 'left' } as const;
    label(brush.painter, `${count}`, x + 20, HEIGHT / 2 + 1, lettering);
  });
}

export function cardSprite({ player, weapon, weaponLevel, bombs, lives }: Hero, showsLives: boolean): Sprite {
  const size = { width: CARD.width + (showsLives ? LIVES_WIDTH : 0), height: HEIGHT };
  const key = `card ${player} ${weapon} ${weaponLevel} ${bombs} ${showsLives && lives}`;
  return panel(key, size, HERO_COLOURS[player] ?? STEEL, (brush) => {
    const name = showsLives ? `P${player + 1} ${WEAPONS[weapon].name}` : WEAPONS[weapon].name;
    brush.at({ x: 36, y: HEIGHT / 2, scale: 0.68 }, () => pickupSprite(weapon).paint(brush.painter));
    label(brush.painter, name, 70, 21, { size: 20, face: 'heavy', align: 'left', maxWidth: 104 });
    paintPips(brush, 69, 40, 33, weaponLevel, MAX_WEAPON_LEVEL, PICKUP_COLOURS[weapon]);
    paintCount(brush, 200, 'bomb', bombs);
    if (showsLives) paintCount(brush, 200 + LIVES_WIDTH, 'life', lives);
  });
}

export function comboColourOf(multiplier: number): Colour {
  return multiplier === 1 ? MUTED : mix(tint(AMBER, 0.4), CORAL, (multiplier - 2) / MAX_MULTIPLIER);
}

export function comboSprite(multiplier: number): Sprite {
  const colour = comboColourOf(multiplier);
  return panel(`combo ${multiplier}`, COMBO_PANEL, colour, ({ painter }) => {
    label(painter, `×${multiplier}`, 38, HEIGHT / 2, { size: 40, face: 'slanted', colour, maxWidth: 56 });
    label(painter, 'COMBO', COMBO_CHARGE.x, 20, {
      size: 18,
      face: 'heavy',
      align: 'left',
      spacing: 1.5,
      maxWidth: 82,
    });
  });
}

export function bossPanelSprite(name: string, phase: number, phases: number): Sprite {
  return panel(`boss panel ${name} ${phase}`, BOSS_PANEL, CORAL, ({ painter }) => {
    const lettering = { size: 20, face: 'heavy', align: 'left' } as const;
    const right = BOSS_HEALTH.x + BOSS_HEALTH.width;
    label(painter, 'BOSS', BOSS_HEALTH.x, 20, { ...lettering, colour: CORAL });
    label(painter, name, 84, 20, lettering);
    label(painter, `Phase ${phase + 1} / ${phases}`, right, 20, {
      size: 18,
      face: 'plain',
      colour: MUTED,
      align: 'right',
    });
  });
}

/** The health of Classic's boss, about its middle. The plate keeps two that overlap distinct. */
export function healthPipsSprite(health: number, most: number): Sprite {
  const pitch = 32;
  const reach = (most * pitch) / 2;
  const plate = box(-reach - 8, -HEALTH_PLATE_HEIGHT / 2, 2 * reach + 15, HEALTH_PLATE_HEIGHT, 8);
  return cel(`health pips ${health} ${most}`, span(-reach - 13, -18, reach + 12, 18), (brush) => {
    brush.line(plate, INK, 7);
    brush.fill(plate, PANEL);
    brush.line(plate, RED[0], 2);
    paintPips(brush, -reach, -6.5, pitch, health, most, RED[1]);
  });
}
