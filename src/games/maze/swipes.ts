// Steering by a finger.
import type { Pointer } from '../../cartridge/controls.ts';
import type { Point } from '../../engine/geometry.ts';
import { distanceBetween } from '../../engine/heading.ts';
import { type Way, wayTo } from './rules/ways.ts';

/** In CSS pixels: more than a tap wobbles. */
const SWIPE_LENGTH = 16;

/** A finger that stays down can swipe again and again. */
export class Swipes {
  private anchor: Point | undefined;
  private hasSwiped = false;

  poll(pointer: Pointer | undefined): Way | 'tap' | undefined {
    const finger = pointer?.finger;
    if (!pointer || !finger) return undefined;
    if (pointer.pressed) {
      this.anchor = finger.landing;
      this.hasSwiped = false;
    }
    const { anchor } = this;
    if (!anchor) return undefined;
    const isSwipe = distanceBetween(anchor, finger) >= SWIPE_LENGTH;
    if (isSwipe) {
      this.anchor = finger;
      this.hasSwiped = true;
    }
    if (!pointer.down) this.anchor = undefined;
    if (isSwipe) return wayTo(anchor, finger);
    return pointer.down || this.hasSwiped ? undefined : 'tap';
  }
}
