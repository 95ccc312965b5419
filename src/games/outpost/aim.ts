import type { Controls } from '../../cartridge/controls.ts';
import type { Point } from '../../engine/geometry.ts';
import { ticksIn } from '../../engine/time.ts';
import { PLAYER_SEAT } from './actions.ts';
import { AIM_STEPS, type OutpostInput } from './rules/input.ts';

/** A mouse that has lain still for this long is not being played with. */
const MOUSE_REST_TICKS = ticksIn(3);
const NEAREST_ENEMY = 0;

function aimAlong({ x, y }: Point): number {
  const steps = Math.round((Math.atan2(y, x) / (2 * Math.PI)) * AIM_STEPS);
  return 1 + ((steps + AIM_STEPS) % AIM_STEPS);
}

/** Where the attacks go: along the right stick, to the mouse while it is held, or else to the nearest enemy. */
export class Aim {
  isAutoFiring = true;
  /** From the player to the mouse. The camera follows the player, so that is what stays the same. */
  private offset: Point = { x: 0, y: 0 };
  private restTicks = MOUSE_REST_TICKS;

  poll(player: Point, controls: Controls): Pick<OutpostInput, 'aim' | 'fire'> {
    if (controls.pressed('auto-fire')) this.isAutoFiring = !this.isAutoFiring;
    const { pointer } = controls;
    const isHeld = pointer !== undefined && (pointer.down || pointer.pressed);
    if (pointer?.moved || pointer?.pressed)
      this.offset = { x: pointer.x - player.x, y: pointer.y - player.y };
    this.restTicks = isHeld || pointer?.moved ? 0 : this.restTicks + 1;

    const stick = controls.aimStick(PLAYER_SEAT);
    if (stick.x !== 0 || stick.y !== 0) return { aim: aimAlong(stick), fire: 1 };
    if (isHeld) return { aim: aimAlong(this.offset), fire: 1 };
    const followsMouse = !this.isAutoFiring && this.hasMouse && controls.hold('strike') !== 'up';
    return { aim: followsMouse ? aimAlong(this.offset) : NEAREST_ENEMY, fire: Number(this.isAutoFiring) };
  }

  /** Where the mouse is in the world, while it is in use. */
  markFrom(player: Point): Point | undefined {
    return this.hasMouse ? { x: player.x + this.offset.x, y: player.y + this.offset.y } : undefined;
  }

  private get hasMouse(): boolean {
    return this.restTicks < MOUSE_REST_TICKS;
  }
}
