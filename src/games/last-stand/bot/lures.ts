// What is worth flying to: something to shoot, or something to fetch.
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import { FIELD } from '../rules/field.ts';
import type { Observation } from '../rules/observation.ts';
import type { PickupKind } from '../rules/pickup-kinds.ts';
import { ROBOTS, type RobotKind } from '../rules/robot-kinds.ts';
import type { Boss, Bullet, Hero, Mover, Pickup, Robot } from '../rules/state.ts';
import { BULLETS, CLASSIC_GUN, WEAPONS } from '../rules/weapons.ts';
import { TOP_SPEED } from './course.ts';

export interface Lure extends Readonly<Mover> {
  /** In units: how far a hero would fly for it. */
  readonly worth: number;
  /** In units a tick, of whatever must reach it: a bullet, or the hero. */
  readonly chaseSpeed: number;
  /** How far in front of it to stay. 0 for a pickup. */
  readonly standOff: number;
}

/** Those that shoot, or cost points by passing, come first. */
const ROBOT_WORTH: Readonly<Record<RobotKind, number>> = {
  drone: 300,
  mite: 300,
  shark: 300,
  splitter: 350,
  mine: 400,
  bulwark: 400,
  rotor: 550,
  carrier: 600,
  warden: 1000,
};
const PICKUP_WORTH: Readonly<Record<PickupKind, number>> = {
  piercing: 800,
  blaster: 1200,
  beam: 1200,
  rockets: 1200,
  bomb: 1300,
  shield: 1400,
  life: 1800,
};
const BOSS_WORTH = 600;
const CARGO_WORTH = 500;
/** Between the hero's centre and a target's face, in units. */
const STAND_OFF = 260;

function bulletSpeedOf({ mode }: Observation, { weapon }: Hero): number {
  const { bullet } = mode === 'classic' ? CLASSIC_GUN : WEAPONS[weapon].levels[0];
  return BULLETS[bullet].speed / TICKS_PER_SECOND;
}

/** Whether enough is already on its way to a robot that flies level. */
function isDoomed(robot: Robot, bullets: readonly Bullet[]): boolean {
  if (robot.vy !== 0 || robot.kind === 'bulwark') return false;
  const reach = ROBOTS[robot.kind].height / 2;
  let damage = 0;
  for (const bullet of bullets) {
    if (bullet.vy === 0 && bullet.x < robot.x && Math.abs(bullet.y - robot.y) < reach)
      damage += bullet.damage;
  }
  return damage >= robot.health;
}

function robotLure({ x, y, vx, vy, kind, cargo }: Robot, chaseSpeed: number): Lure {
  const worth = ROBOT_WORTH[kind] + (cargo ? CARGO_WORTH : 0);
  return { x, y, vx, vy, worth, chaseSpeed, standOff: STAND_OFF + ROBOTS[kind].width / 2 };
}

function bossLure({ x, y, vx, vy, kind }: Boss, chaseSpeed: number): Lure {
  return { x, y, vx, vy, worth: BOSS_WORTH, chaseSpeed, standOff: STAND_OFF + BOSSES[kind].width / 2 };
}

function pickupLure({ x, y, vx, vy, kind }: Pickup): Lure {
  return { x, y, vx, vy, worth: PICKUP_WORTH[kind], chaseSpeed: TOP_SPEED, standOff: 0 };
}

function isInReach({ x, y, ticksLeft }: Pickup, hero: Hero): boolean {
  return Math.sqrt((x - hero.x) ** 2 + (y - hero.y) ** 2) < TOP_SPEED * ticksLeft;
}

export function luresIn(view: Observation, hero: Hero): Lure[] {
  const { robots, boss, bullets, pickups } = view;
  const bulletSpeed = bulletSpeedOf(view, hero);
  const lures = pickups.filter((pickup) => isInReach(pickup, hero)).map(pickupLure);
  for (const robot of robots) {
    if (robot.x < FIELD.width && !isDoomed(robot, bullets)) lures.push(robotLure(robot, bulletSpeed));
  }
  if (boss && boss.action !== 'dying') lures.push(bossLure(boss, bulletSpeed));
  return lures;
}
