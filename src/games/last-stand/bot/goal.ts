// Where a hero would like to be, if nothing were in the way.
import type { Point } from '../../../engine/geometry.ts';
import { FIELD } from '../rules/field.ts';
import { TOP_SPEED, withinField } from './course.ts';
import type { Lure } from './lures.ts';

/** Well back, with room left to give ground. */
const HOME_X = 340;
/** A lure that leads to within this many units of the last goal is taken for the same one. */
const SAME_GOAL = 60;
/** Added to its worth, so that the hero does not dither between two. */
const LOYALTY = 120;
/** A target is worth this much less for each unit that it is ahead: the nearest are the most pressing. */
const DISTANCE_DISCOUNT = 0.15;
/** The other player's half of the field counts as this much further away. */
const TRESPASS = 250;

/** A hero's place to wait. Two players share the field's height between them. */
export function homeOf(player: number, players: number): Point {
  return { x: HOME_X, y: (FIELD.height * (player + 0.5)) / players };
}

function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

function meetingPlace(lure: Lure, hero: Point): Point {
  const ticks = distance(hero, lure) / lure.chaseSpeed;
  return withinField(lure.x + (lure.vx * ticks) / 2, lure.y + (lure.vy * ticks) / 2);
}

/** Level with where a bullet will meet the target. Nothing, if it will be past before the hero is in line. */
function firingPlace(lure: Lure, hero: Point): Point | undefined {
  const flightTicks = Math.max(0, lure.x - hero.x) / (lure.chaseSpeed - Math.min(0, lure.vx));
  const xOnceLevel = lure.x + (lure.vx * Math.abs(lure.y - hero.y)) / TOP_SPEED;
  if (xOnceLevel < Math.min(hero.x, HOME_X) + lure.standOff / 2) return undefined;
  return withinField(Math.min(HOME_X, lure.x - lure.standOff), lure.y + lure.vy * flightTicks);
}

export function chooseGoal(lures: readonly Lure[], hero: Point, home: Point, last: Point): Point {
  const homeReach = Math.min(home.y, FIELD.height - home.y);
  let best = home;
  let bestValue = Number.NEGATIVE_INFINITY;
  for (const lure of lures) {
    const isPickup = lure.standOff === 0;
    const place = isPickup ? meetingPlace(lure, hero) : firingPlace(lure, hero);
    if (!place) continue;
    const effort = isPickup
      ? distance(hero, place)
      : Math.abs(place.y - hero.y) + DISTANCE_DISCOUNT * (lure.x - hero.x);
    const loyalty = distance(place, last) < SAME_GOAL ? LOYALTY : 0;
    const trespass = Math.abs(place.y - home.y) > homeReach ? TRESPASS : 0;
    const value = lure.worth + loyalty - effort - trespass;
    if (value <= bestValue) continue;
    best = place;
    bestValue = value;
  }
  return best;
}
