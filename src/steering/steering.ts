// Four direction keys, a stop key and a stick, as the games with a free-moving hero read them.
import type { Controls } from '../cartridge/controls.ts';
import { clamp, type Point } from '../engine/geometry.ts';

export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const WALK_KEYS: Readonly<Record<Direction, readonly string[]>> = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
};

/** Where a tap is all that a terminal reports, it moves the hero a visible step. */
const TAP_TICKS = 4;

/** The first player's actions have plain names, and the others' end in their number. */
export function seatAction(deed: string, seat: number): string {
  return seat === 0 ? deed : `${deed}-${seat + 1}`;
}

/** A push of at most 1 as whole steps of an input that goes up to `full`. A stronger push keeps its direction. */
export function inSteps({ x, y }: Point, full: number): Point {
  const scale = full / Math.max(1, Math.hypot(x, y));
  const rounded = (push: number): number => clamp(Math.round(push * scale), -full, full) || 0;
  return { x: rounded(x), y: rounded(y) };
}

export class Steering {
  private tap: { readonly way: Direction; ticksLeft: number } | undefined;

  constructor(
    /** Whose keys and sticks steer. Someone playing alone may have several sets. */
    private readonly seats: readonly number[],
    /** The input for a key that is down, and for one that is only latched. */
    private readonly speeds: { readonly full: number; readonly latched: number },
  ) {}

  /** Whether a key has just been pressed or a stick is tilted, which takes over from a pointer. */
  isInUse(controls: Controls): boolean {
    return this.tap !== undefined || this.stick(controls) !== undefined;
  }

  /** Once a tick. */
  poll(controls: Controls): Point {
    this.followPresses(controls);
    const stick = this.stick(controls);
    if (stick) return inSteps(stick, this.speeds.full);
    const push = (way: Direction): number => this.push(way, controls);
    return { x: push('right') - push('left'), y: push('down') - push('up') };
  }

  unlatch(controls: Controls, seats = this.seats): void {
    for (const seat of seats) for (const way of DIRECTIONS) controls.unlatch(seatAction(way, seat));
  }

  private stick(controls: Controls): Point | undefined {
    return this.seats.map((seat) => controls.stick(seat)).find(({ x, y }) => x !== 0 || y !== 0);
  }

  /** One player's sets of keys act as one: a new direction or a stop ends what another set latched. */
  private followPresses(controls: Controls): void {
    if (this.tap && --this.tap.ticksLeft === 0) this.tap = undefined;
    for (const seat of this.seats) {
      const way = DIRECTIONS.find((direction) => controls.pressed(seatAction(direction, seat)));
      if (!way && !controls.pressed(seatAction('stop', seat))) continue;
      this.tap = way && { way, ticksLeft: TAP_TICKS };
      const others = this.seats.filter((other) => other !== seat);
      this.unlatch(controls, others);
    }
  }

  private push(way: Direction, controls: Controls): number {
    const holds = this.seats.map((seat) => controls.hold(seatAction(way, seat)));
    if (holds.includes('down') || this.tap?.way === way) return this.speeds.full;
    return holds.includes('latched') ? this.speeds.latched : 0;
  }
}
