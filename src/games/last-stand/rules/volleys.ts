// What bosses throw. Each function is one volley of an attack.
import type { Point } from '../../../engine/geometry.ts';
import { headingTo } from '../../../engine/heading.ts';
import { randomBetween } from '../../../engine/random.ts';
import { BOSSES } from './boss-kinds.ts';
import type { Emit } from './events.ts';
import { FIELD } from './field.ts';
import type { FormationId } from './formations.ts';
import { heroInTurn } from './hero.ts';
import { layHazard, layPeril, type PerilId } from './perils.ts';
import type { ShotKind } from './shot-kinds.ts';
import { fireFan, fireRing, fireShot, fireWall, LEFT, lobEmber } from './shots.ts';
import type { Boss, LastStandState } from './state.ts';
import { MIDDLE_LANE, sendWave } from './waves.ts';

/** `index` counts the attack's volleys from 0. */
export type Volley = (state: LastStandState, boss: Boss, index: number, emit: Emit) => void;

/** Angles are in turns, and a pace is a share of the stage's shot speed. */
const FAN_SPREAD = 0.045;
const SMALLEST_FAN = 3;
const CHEST_BEAM_HEIGHT = 160;
const TORPEDO = { pace: 1.5, spacing: 220 };
const EMBER_SPACING = 260;
const GATLING_PACE = 1.3;
const RING = { count: 18, pace: 0.75 };
const SPIRAL = { arms: 5, twist: 0.027, pace: 0.75 };
const LATTICE_SPACING: Point = { x: 420, y: 340 };
/** How far from the middle a wall's gap may be, so the next is always within reach. */
const GAP_RANGE = 240;

function frontOf(boss: Boss): Point {
  return { x: boss.x - BOSSES[boss.kind].width / 2, y: boss.y };
}

function targetOf(state: LastStandState, boss: Boss, index: number): Point {
  return heroInTurn(state, boss.attacks + index);
}

function flash({ x, y }: Point, shot: ShotKind, emit: Emit): void {
  emit({ type: 'boss-fire', x, y, shot });
}

/** Odd fans have a shot dead on the hero, and even ones a shot either side. */
export function fanOf(shot: ShotKind): Volley {
  return (state, boss, index, emit) => {
    const muzzle = frontOf(boss);
    const count = SMALLEST_FAN + boss.phase + (index % 2);
    fireFan(state, shot, muzzle, headingTo(muzzle, targetOf(state, boss, index)), count, FAN_SPREAD);
    flash(muzzle, shot, emit);
  };
}

export const chestBeam: Volley = (state, boss, _, emit) => {
  layHazard(state, { kind: 'beam', width: boss.x, height: CHEST_BEAM_HEIGHT }, { x: 0, y: boss.aimY }, emit);
};

export const ramLane: Volley = (state, boss, _, emit) => {
  const lane = { kind: 'lane', width: FIELD.width, height: BOSSES[boss.kind].height } as const;
  layHazard(state, lane, { x: 0, y: boss.aimY }, emit);
};

/** They leave its mouth, and cross the field abreast. */
export const torpedoSalvo: Volley = (state, boss, _, emit) => {
  const { x, y } = frontOf(boss);
  for (const side of [-0.5, 0.5]) {
    fireShot(state, 'torpedo', { x, y: y + side * TORPEDO.spacing }, LEFT, TORPEDO.pace);
  }
  flash({ x, y }, 'torpedo', emit);
};

export const emberShower: Volley = (state, boss, index, emit) => {
  const chimney = { x: boss.x, y: boss.y - BOSSES[boss.kind].height / 2 };
  const { x, y } = targetOf(state, boss, index);
  for (const side of [-1, 0, 1]) lobEmber(state, chimney, { x: x + side * EMBER_SPACING, y });
  flash(chimney, 'ember', emit);
};

export const gatlingRound: Volley = (state, boss, _, emit) => {
  const muzzle = frontOf(boss);
  fireShot(state, 'spark', muzzle, headingTo(muzzle, targetOf(state, boss, 0)), GATLING_PACE);
  flash(muzzle, 'spark', emit);
};

/** Each ring's shots come through the last one's gaps. */
export const ring: Volley = (state, boss, index, emit) => {
  fireRing(state, boss, RING.count, index / RING.count / 2, RING.pace);
  flash(boss, 'orb', emit);
};

export const spiralTurn: Volley = (state, boss, index, emit) => {
  fireRing(state, boss, SPIRAL.arms, index * SPIRAL.twist, SPIRAL.pace);
  flash(boss, 'orb', emit);
};

/** A cross on the hero, and bars that close off all but the cells beside it. */
export const lattice: Volley = (state, boss, index, emit) => {
  const { x, y } = targetOf(state, boss, index);
  for (let barX = x % LATTICE_SPACING.x; barX < frontOf(boss).x; barX += LATTICE_SPACING.x) {
    layPeril(state, 'upright-beam', { x: barX, y }, emit);
  }
  for (let barY = y % LATTICE_SPACING.y; barY < FIELD.height; barY += LATTICE_SPACING.y) {
    layPeril(state, 'level-beam', { x, y: barY }, emit);
  }
};

export function wallOf(shot: ShotKind): Volley {
  return (state, boss, _, emit) => {
    fireWall(state, shot, FIELD.height / 2 + randomBetween(state.random, -GAP_RANGE, GAP_RANGE));
    flash(frontOf(boss), shot, emit);
  };
}

export function perilOnHero(peril: PerilId): Volley {
  return (state, boss, index, emit) => layPeril(state, peril, targetOf(state, boss, index), emit);
}

/** From a phase on, a second volley joins the first, once the boss's warning is over. */
export function joined(first: Volley, fromPhase: number, second: Volley): Volley {
  return (state, boss, index, emit) => {
    first(state, boss, index, emit);
    if (boss.phase >= fromPhase && boss.action === 'attacking') second(state, boss, index, emit);
  };
}

export function summon(formation: FormationId): Volley {
  return (state) => sendWave(state, { formation, lane: MIDDLE_LANE });
}
