import { chance, pick, type Random, randomInteger } from '../../../../engine/random.ts';
import type { Block, Draft } from './draft.ts';
import { LETTERS } from './plan.ts';
import type { Style } from './styles.ts';

interface Span {
  readonly start: number;
  readonly length: number;
}

/** Cuts a length into parts that differ by one at most. */
export function divide(start: number, length: number, parts: number): Span[] {
  const edgeOf = (part: number): number => Math.floor((length * part) / parts);
  return Array.from({ length: parts }, (_, part) => ({
    start: start + edgeOf(part),
    length: edgeOf(part + 1) - edgeOf(part),
  }));
}

/** A room to a plot at most. A plot's last row and column stay free, so corridors can always get round. */
export function layRooms(draft: Draft, wing: Block, style: Style, random: Random): Block[] {
  const { smallestRoom, largestRoom } = style;
  const plots = (start: number, length: number, room: number): Span[] =>
    divide(start, length, Math.max(1, Math.floor(length / (room + 1))));
  const spanIn = (plot: Span, least: number, most: number): Span => {
    const length = Math.min(plot.length - 1, randomInteger(random, least, most));
    return { start: plot.start + randomInteger(random, 0, plot.length - 1 - length), length };
  };

  const rooms: Block[] = [];
  for (const row of plots(wing.top, wing.down, largestRoom.down)) {
    for (const column of plots(wing.left, wing.across, largestRoom.across)) {
      if (rooms.length > 0 && !chance(random, style.roomShare)) continue;
      const width = spanIn(column, smallestRoom.across, largestRoom.across);
      const height = spanIn(row, smallestRoom.down, largestRoom.down);
      rooms.push({ left: width.start, top: height.start, across: width.length, down: height.length });
    }
  }
  for (const room of rooms) furnish(draft, room, style, random);
  return rooms;
}

/** The tiles along a room's walls stay clear, so a doorway can be anywhere. */
function furnish(draft: Draft, room: Block, style: Style, random: Random): void {
  const corner = draft.tileOf(room.left, room.top);
  const lastColumn = 2 * (room.across - 1);
  const lastRow = 2 * (room.down - 1);
  for (let row = 0; row <= lastRow; row++) {
    for (let column = 0; column <= lastColumn; column++) {
      const isInner = column > 0 && column < lastColumn && row > 0 && row < lastRow;
      const isFurniture = isInner && style.isFurnished(column, row, random);
      draft.put(corner + row * draft.columns + column, isFurniture ? LETTERS.furniture : LETTERS.room);
    }
  }
}

/** Two doorways, on different sides, make a room a way through and a way round. */
export function openDoorways(draft: Draft, room: Block, wing: Block, random: Random): void {
  const doorways: { readonly tile: number; readonly side: number }[] = [];
  for (const cell of draft.cellsOf(room)) {
    for (const side of draft.sidesOf(cell, wing)) {
      if (draft.at(cell + 2 * side) === LETTERS.corridor) doorways.push({ tile: cell + side, side });
    }
  }
  const first = pick(random, doorways);
  const second = pick(
    random,
    doorways.filter(({ side }) => side !== first.side),
  );
  for (const { tile } of [first, second]) draft.put(tile, LETTERS.corridor);
}
