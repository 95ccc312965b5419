// What lies or stands in the corridors, and what flies down them.
import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, fillDots } from '../../../draw/cells/dots.ts';
import { AMBER, GREEN, INK, PINK, TEXT } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { ITEMS, type ItemKind } from '../rules/item-kinds.ts';
import type { Door, Pencil } from '../rules/state.ts';
import { DOWN, LEFT, RIGHT, UP, type Way } from '../rules/ways.ts';
import { tumbleOf } from '../tumble.ts';
import { PAINTS } from './sprites/paints.ts';
import { DOOR, DOORWAY, ITEM_SPRITES } from './sprites/things.ts';
import { inscribe, type Stage, stamp } from './stage.ts';

export const PIECE_SIGN = '◆';
const ITEM_COLOURS = { backpack: PAINTS.O, apple: PAINTS.R, piece: PAINTS.P };
const EXIT_GLOW = 0x17604a;
/** In px. */
const TUMBLE_RISE = 40;
const PENCIL_TIPS: Readonly<Record<Way, string>> = { [UP]: '▲', [RIGHT]: '►', [DOWN]: '▼', [LEFT]: '◄' };

/** Each carries characters: without colour, a sprite alone would be taken for a lump of wall. */
export function drawItem({ surface, projection }: Stage, kind: ItemKind, place: Point): void {
  const box = projection.boxAround(place);
  const { points } = ITEMS[kind];
  stamp(surface, ITEM_SPRITES[kind][projection.pitch], box);
  if (kind === 'calculator') {
    const digits = box.width - 2;
    inscribe(surface, box, 0, [`+${points}`.padStart(digits), INK, GREEN]);
    inscribe(surface, box, 1, [':'.repeat(digits), INK, PAINTS.w]);
  } else {
    inscribe(surface, box, 1, [points > 0 ? `+${points}` : PIECE_SIGN, INK, ITEM_COLOURS[kind]]);
  }
}

/** A shut door shows how many pieces it asks for. */
export function drawDoor({ surface, projection }: Stage, door: Omit<Door, 'tile'>): void {
  const box = projection.boxAround(door);
  stamp(surface, (door.isOpen ? DOORWAY : DOOR)[projection.pitch], box);
  if (door.isOpen || door.pieces === 0) return;
  inscribe(surface, box, box.height / DOTS_PER_CELL - 2, [`${PIECE_SIGN}${door.pieces}`, PINK, INK]);
}

export function drawGoalFloor({ surface, projection }: Stage, place: Point): void {
  fillDots(surface, projection.boxAround(place), EXIT_GLOW);
}

export function drawExit(stage: Stage, place: Point): void {
  const { surface, projection } = stage;
  const box = projection.boxAround(place);
  fillDots(surface, box, EXIT_GLOW);
  fillDots(surface, { ...box, height: DOTS_PER_CELL }, GREEN);
  inscribe(surface, box, 0, ['EXIT', INK, GREEN]);
  inscribe(surface, box, 1, ['▲▲', isBlinkOn(stage) ? TEXT : GREEN]);
}

/** One that has landed lies across its tile, whichever way it flew. */
export function drawPencil({ surface, projection }: Stage, pencil: Omit<Pencil, 'flown'>): void {
  const tumble = tumbleOf(pencil);
  const { x, y } = projection.cellOf({ x: pencil.x, y: pencil.y - tumble.height * TUMBLE_RISE });
  const way = pencil.isFlying ? pencil.way : tumble.way;
  const tip = PENCIL_TIPS[way];
  if (way === UP || way === DOWN) {
    surface.put(x, y, '┃', AMBER);
    surface.put(x, way === UP ? y - 1 : y + 1, tip, PAINTS.S);
    return;
  }
  const [left, right] = [x - 1, x + 2];
  surface.put(way === RIGHT ? left : right, y, '■', PINK);
  surface.text(x, y, '━━', AMBER);
  surface.put(way === RIGHT ? right : left, y, tip, PAINTS.S);
}
