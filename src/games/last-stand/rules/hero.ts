import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import type { PowerUpTable } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import { FIELD, HERO_SIZE, HERO_SPEED, keptOnField, perTick } from './field.ts';
import { FULL_MOVE, type LastStandInput } from './input.ts';
import { PICKUPS } from './pickup-kinds.ts';
import type { EffectId, Hero, LastStandState } from './state.ts';

export const STARTING_LIVES = 3;
export const MAX_LIVES = 5;
export const STARTING_BOMBS = 2;
export const MAX_BOMBS = 4;

const START_X = 240;
/** A blow struck this near a hero's centre counts as a risk taken. */
const CLOSE_RANGE = 340;
/** Longer than any gun takes to reload. */
const RESTED_TICKS = ticksIn(10);

export const EFFECTS: PowerUpTable<EffectId, Hero> = {
  safety: { name: 'Safety', duration: () => ticksIn(1.5) },
  piercing: { name: PICKUPS.piercing.name, duration: () => ticksIn(4) },
};

/** Heroes start one above the other, evenly spaced. */
export function startingPlace(player: number, players: number): Point {
  return { x: START_X, y: (FIELD.height * (player + 1)) / (players + 1) };
}

export function createHero(player: number, { x, y }: Point, weaponLevel: number, bombs: number): Hero {
  return {
    player,
    x,
    y,
    vx: 0,
    vy: 0,
    lives: STARTING_LIVES,
    weapon: 'blaster',
    weaponLevel,
    bombs,
    hasShield: false,
    timers: [],
    ticksSinceFiring: RESTED_TICKS,
    heldFire: false,
    heldBomb: false,
  };
}

export function isStanding(hero: Hero): boolean {
  return hero.lives > 0;
}

/** Of those standing, if any are. */
export function nearestHero({ heroes }: LastStandState, place: Point): Hero {
  return heroes.reduce((nearest, hero) => {
    if (isStanding(hero) !== isStanding(nearest)) return isStanding(hero) ? hero : nearest;
    return distanceBetween(hero, place) < distanceBetween(nearest, place) ? hero : nearest;
  });
}

export function isCloseToHero(state: LastStandState, place: Point): boolean {
  return distanceBetween(place, nearestHero(state, place)) <= CLOSE_RANGE;
}

/** Those standing take turns to be aimed at, so that neither can hide behind the other. */
export function heroInTurn(state: LastStandState, turn: number): Hero {
  const standing = state.heroes.filter(isStanding);
  return standing[turn % standing.length] ?? nearestHero(state, { x: 0, y: 0 });
}

export function moveHero(hero: Hero, { x, y }: LastStandInput): void {
  const step = perTick(HERO_SPEED) / Math.max(FULL_MOVE, Math.sqrt(x * x + y * y));
  const place = keptOnField({ x: hero.x + x * step, y: hero.y + y * step }, HERO_SIZE);
  hero.vx = place.x - hero.x;
  hero.vy = place.y - hero.y;
  hero.x = place.x;
  hero.y = place.y;
}
