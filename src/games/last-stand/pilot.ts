import type { Controls, Pointer } from '../../cartridge/controls.ts';
import { clamp, type Point } from '../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { actionId, DIRECTIONS, type Direction } from './actions.ts';
import { HERO_SPEED } from './rules/field.ts';
import { FULL_MOVE, type LastStandInput } from './rules/input.ts';
import type { Hero } from './rules/state.ts';

/** Eighths of full speed for a latched key: slow enough to be stopped where it is wanted. */
const GLIDE = 5;
/** Where a tap is all that a terminal reports, it moves the hero a visible step. */
const TAP_TICKS = 4;
const UNITS_PER_EIGHTH = HERO_SPEED / TICKS_PER_SECOND / FULL_MOVE;

/** Turns the keys of some seats, their sticks and perhaps the pointer into one hero's input. */
export class Pilot {
  private tap: { readonly way: Direction; ticksLeft: number } | undefined;
  /** Where the pointer wants the hero, while it was used last. */
  private goal: Point | undefined;
  /** From a finger to the hero, who stays in sight by not flying under it. */
  private grip: Point = { x: 0, y: 0 };

  constructor(
    private readonly seats: readonly number[],
    private readonly hasPointer: boolean,
  ) {}

  poll(hero: Hero, controls: Controls): LastStandInput {
    const pointer = this.hasPointer ? controls.pointer : undefined;
    const isHeld = (deed: 'fire' | 'bomb'): boolean =>
      this.seats.some((seat) => controls.hold(actionId(deed, seat)) !== 'up');
    const isPointerFiring = pointer !== undefined && (pointer.down || pointer.pressed);
    const { x, y } = this.steer(hero, controls, pointer);
    return { x, y, fire: Number(isHeld('fire') || isPointerFiring), bomb: Number(isHeld('bomb')) };
  }

  private steer(hero: Hero, controls: Controls, pointer: Pointer | undefined): Point {
    this.followPresses(controls);
    const stick = this.seats.map((seat) => controls.stick(seat)).find(({ x, y }) => x !== 0 || y !== 0);
    if (stick || this.tap || !pointer) this.goal = undefined;
    else this.followPointer(hero, controls, pointer);

    if (this.goal) return eighths({ x: this.goal.x - hero.x, y: this.goal.y - hero.y }, UNITS_PER_EIGHTH);
    if (stick) return eighths(stick, 1 / FULL_MOVE);
    const push = (way: Direction): number => this.push(way, controls);
    return { x: push('right') - push('left'), y: push('down') - push('up') };
  }

  /** One player's two sets of keys act as one: a new direction or a stop ends what the other set latched. */
  private followPresses(controls: Controls): void {
    if (this.tap && --this.tap.ticksLeft === 0) this.tap = undefined;
    for (const seat of this.seats) {
      const way = DIRECTIONS.find((direction) => controls.pressed(actionId(direction, seat)));
      if (!way && !controls.pressed(actionId('stop', seat))) continue;
      this.tap = way && { way, ticksLeft: TAP_TICKS };
      this.unlatch(
        controls,
        this.seats.filter((other) => other !== seat),
      );
    }
  }

  private followPointer(hero: Hero, controls: Controls, pointer: Pointer): void {
    if (pointer.pressed) {
      this.grip = pointer.isTouch ? { x: hero.x - pointer.x, y: hero.y - pointer.y } : { x: 0, y: 0 };
    }
    if (!pointer.moved && !pointer.pressed) return;
    this.goal = { x: pointer.x + this.grip.x, y: pointer.y + this.grip.y };
    this.unlatch(controls, this.seats);
  }

  private unlatch(controls: Controls, seats: readonly number[]): void {
    for (const seat of seats) for (const way of DIRECTIONS) controls.unlatch(actionId(way, seat));
  }

  private push(way: Direction, controls: Controls): number {
    const holds = this.seats.map((seat) => controls.hold(actionId(way, seat)));
    if (holds.includes('down') || this.tap?.way === way) return FULL_MOVE;
    return holds.includes('latched') ? GLIDE : 0;
  }
}

/** Keeps the direction of a push that is stronger than the hero can fly. */
function eighths({ x, y }: Point, perEighth: number): Point {
  const scale = Math.max(perEighth, Math.hypot(x, y) / FULL_MOVE);
  const rounded = (push: number): number => clamp(Math.round(push / scale), -FULL_MOVE, FULL_MOVE) || 0;
  return { x: rounded(x), y: rounded(y) };
}
