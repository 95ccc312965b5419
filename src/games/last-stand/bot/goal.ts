// Where a hero would like to be, if nothing were in the way.
import { lerp, type Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { FIELD, HERO_SIZE, keptOnField } from '../rules/field.ts';
import { TOP_SPEED } from './course.ts';
import type { Lure } from './lures.ts';

/** Well back, with room left to give ground. */
const HOME_X = 340;
/** A partner keeps this far behind, so that two on one target do not hide each other. */
const STAGGER = 160;
/** The share of the way from there to a target that a hero goes to meet it. */
const ADVANCE = 0.25;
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
  return { x: HOME_X - player * STAGGER, y: (FIELD.height * (player + 0.5)) / players };
}

/** It leads a pickup by half the flight, since the pickup may well bounce. */
function meetingPlace(lure: Lure, hero: Point): Point {
  const ticks = distanceBetween(hero, lure) / lure.chaseSpeed / 2;
  return keptOnField({ x: lure.x + lure.vx * ticks, y: lure.y + lure.vy * ticks }, HERO_SIZE);
}

/** Level with where a bullet will meet the target. Nothing, if it will be past before the hero is in line. */
function firingPlace(lure: Lure, hero: Point, home: Point): Point | undefined {
  const flightTicks = Math.max(0, lure.x - hero.x) / (lure.chaseSpeed - Math.min(0, lure.vx));
  const xOnceLevel = lure.x + (lure.vx * Math.abs(lure.y - hero.y)) / TOP_SPEED;
  if (xOnceLevel < Math.min(hero.x, home.x) + lure.standOff / 2) return undefined;
  const x = Math.min(lerp(home.x, lure.x, ADVANCE), lure.x - lure.standOff);
  return keptOnField({ x, y: lure.y + lure.vy * flightTicks }, HERO_SIZE);
}

export function chooseGoal(lures: readonly Lure[], hero: Point, home: Point, last: Point): Point {
  const homeReach = Math.min(home.y, FIELD.height - home.y);
  let best = home;
  let bestValue = Number.NEGATIVE_INFINITY;
  for (const lure of lures) {
    const isPickup = lure.standOff === 0;
    const place = isPickup ? meetingPlace(lure, hero) : firingPlace(lure, hero, home);
    if (!place) continue;
    const effort = isPickup
      ? distanceBetween(hero, place)
      : Math.abs(place.y - hero.y) + DISTANCE_DISCOUNT * (lure.x - hero.x);
    const loyalty = distanceBetween(place, last) < SAME_GOAL ? LOYALTY : 0;
    const trespass = Math.abs(place.y - home.y) > homeReach ? TRESPASS : 0;
    const value = lure.worth + loyalty - effort - trespass;
    if (value <= bestValue) continue;
    best = place;
    bestValue = value;
  }
  return best;
}
