// Bots think a tile at a time. This turns each thought into the keys of twelve ticks.
import type { Bot } from '../../../engine/bot.ts';
import type { Point } from '../../../engine/geometry.ts';
import { isActive } from '../../../engine/power-ups.ts';
import type { MazeTypes } from '../rules/game.ts';
import { IDLE, type MazeInput } from '../rules/input.ts';
import type { Observation } from '../rules/observation.ts';
import type { Floor } from '../rules/state.ts';
import { TICKS_PER_TILE, TILE } from '../rules/tuning.ts';
import { NO_WAY, type Way, wayTo } from '../rules/ways.ts';

/** From the middle of one tile to the middle of the next, or a pause that lasts as long. */
export interface Stride {
  readonly way: Way | typeof NO_WAY;
  /** A pencil goes ahead as it begins. */
  readonly throws: boolean;
}

export const PAUSE: Stride = { way: NO_WAY, throws: false };

/** Chooses the strides of one floor. It is asked only while the student is free, in the middle of a tile. */
export interface Mind {
  nextStride(observation: Observation): Stride;
}

export function tileOf({ columns }: Floor, { x, y }: Point): number {
  return Math.floor(y / TILE) * columns + Math.floor(x / TILE);
}

/** Across and down, through walls. */
export function tilesApart(one: Point, other: Point): number {
  return (Math.abs(one.x - other.x) + Math.abs(one.y - other.y)) / TILE;
}

/** For a bot that takes over in the middle of someone's step. */
function wayToMiddle(place: Point): Stride['way'] {
  const offset = { x: place.x % TILE, y: place.y % TILE };
  const middle = { x: TILE / 2, y: TILE / 2 };
  return tilesApart(offset, middle) === 0 ? NO_WAY : wayTo(offset, middle);
}

export function createStrider(createMind: (floor: Floor) => Mind): Bot<MazeTypes> {
  let mind: Mind | undefined;
  let floorNumber = 0;
  let holding: MazeInput = IDLE;
  let ticksLeft = 0;
  return {
    play(observation) {
      const { floor, student, phase } = observation;
      if (phase === 'report' || phase === 'finished' || isActive(student, 'lecture')) return IDLE;
      if (!mind || floor.number !== floorNumber) {
        mind = createMind(floor);
        floorNumber = floor.number;
        ticksLeft = 0;
      }
      if (ticksLeft > 0) {
        ticksLeft -= 1;
        return holding;
      }
      const correction = wayToMiddle(student);
      if (correction !== NO_WAY) return { ...IDLE, way: correction };

      const { way, throws } = mind.nextStride(observation);
      holding = { ...IDLE, way };
      ticksLeft = TICKS_PER_TILE - 1;
      return throws ? { ...holding, pencil: 1 } : holding;
    },
  };
}
