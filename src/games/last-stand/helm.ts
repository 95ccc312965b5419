import type { Controls, Pointer } from '../../cartridge/controls.ts';
import type { Point } from '../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { inSteps, Steering, seatAction } from '../../steering/steering.ts';
import { HERO_SIZE, HERO_SPEED, keptOnField } from './rules/field.ts';
import { FULL_MOVE, type LastStandInput } from './rules/input.ts';
import type { Hero } from './rules/state.ts';

/** Eighths of full speed for a latched key: slow enough to be stopped where it is wanted. */
const GLIDE = 5;
const UNITS_PER_TICK = HERO_SPEED / TICKS_PER_SECOND;

/** Turns the keys of some seats, their sticks and perhaps the pointer into one hero's input. */
export class Helm {
  private readonly steering: Steering;
  /** Where the pointer wants the hero, while it was used last. */
  private goal: Point | undefined;
  /** From a finger to the hero, who stays in sight by not flying under it. */
  private grip: Point = { x: 0, y: 0 };

  constructor(
    private readonly seats: readonly number[],
    private readonly hasPointer: boolean,
  ) {
    this.steering = new Steering(seats, { full: FULL_MOVE, latched: GLIDE });
  }

  poll(hero: Hero, controls: Controls): LastStandInput {
    const pointer = this.hasPointer ? controls.pointer : undefined;
    const isHeld = (deed: 'fire' | 'bomb'): boolean =>
      this.seats.some((seat) => controls.hold(seatAction(deed, seat)) !== 'up');
    const isPointerFiring = pointer !== undefined && (pointer.down || pointer.pressed);
    const { x, y } = this.steer(hero, controls, pointer);
    return { x, y, fire: Number(isHeld('fire') || isPointerFiring), bomb: Number(isHeld('bomb')) };
  }

  private steer(hero: Hero, controls: Controls, pointer: Pointer | undefined): Point {
    const push = this.steering.poll(controls);
    if (this.steering.isInUse(controls) || !pointer) this.goal = undefined;
    else this.followPointer(hero, controls, pointer);
    if (!this.goal) return push;
    const wanted = { x: (this.goal.x - hero.x) / UNITS_PER_TICK, y: (this.goal.y - hero.y) / UNITS_PER_TICK };
    return inSteps(wanted, FULL_MOVE);
  }

  private followPointer(hero: Hero, controls: Controls, pointer: Pointer): void {
    if (pointer.pressed) {
      this.grip = pointer.finger ? { x: hero.x - pointer.x, y: hero.y - pointer.y } : { x: 0, y: 0 };
    }
    if (!pointer.moved && !pointer.pressed) return;
    this.goal = { x: pointer.x + this.grip.x, y: pointer.y + this.grip.y };
    this.steering.unlatch(controls);
    if (!pointer.finger) return;
    // Nothing builds up at an edge, so the hero turns as soon as the finger does.
    this.goal = keptOnField(this.goal, HERO_SIZE);
    this.grip = { x: this.goal.x - pointer.x, y: this.goal.y - pointer.y };
  }
}
