// Steering by a finger, which swipes, and by the mouse, which points.
import type { Pointer } from '../../cartridge/controls.ts';
import type { Point } from '../../engine/geometry.ts';
import { distanceBetween } from '../../engine/heading.ts';
import { TILE } from './rules/plans/plan.ts';
import { DOWN, LEFT, RIGHT, UP, type Way, wayTo } from './rules/ways.ts';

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

/** The ways that lead to the tile under a place, the longer first. */
export function waysTowards(student: Point, goal: Point): Way[] {
  const gapTo = (from: number, to: number): number => Math.floor(to / TILE) - Math.floor(from / TILE);
  const across = gapTo(student.x, goal.x);
  const down = gapTo(student.y, goal.y);
  const ways: Way[] = [];
  if (across !== 0) ways.push(across > 0 ? RIGHT : LEFT);
  if (down !== 0) ways.push(down > 0 ? DOWN : UP);
  return Math.abs(down) > Math.abs(across) ? ways.reverse() : ways;
}
