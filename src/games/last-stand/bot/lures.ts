// What is worth flying to: something to shoot, or something to fetch.
import { distanceBetween } from '../../../engine/heading.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import { isOpen } from '../rules/enemy.ts';
import { perTick } from '../rules/field.ts';
import type { Observation } from '../rules/observation.ts';
import type { PickupKind } from '../rules/pickup-kinds.ts';
import { isTarget } from '../rules/robot-damage.ts';
import { ROBOTS, type RobotKind } from '../rules/robot-kinds.ts';
import type { Boss, Bullet, Hero, Mover, Pickup, Robot } from '../rules/state.ts';
import { BULLETS, type BulletKind, CLASSIC_GUN, WEAPONS } from '../rules/weapons.ts';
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
/** A shield's owner fires down its middle, and can be hit this far to one side, as a share of its height. */
const FLANK = 0.4;
/** Of its worth, while a shield is shut to the weapon in hand. */
const SHUT_SHARE = 0.3;

/** Whether enough is already on its way to a robot that flies level. */
function isDoomed(robot: Robot, bullets: readonly Bullet[]): boolean {
  if (robot.vy !== 0 || ROBOTS[robot.kind].isArmoured) return false;
  const reach = ROBOTS[robot.kind].height / 2;
  let damage = 0;
  for (const bullet of bullets) {
    if (bullet.vy === 0 && bullet.x < robot.x && Math.abs(bullet.y - robot.y) < reach)
      damage += bullet.damage;
  }
  return damage >= robot.health;
}

function robotLure(robot: Robot, hero: Hero, bullet: BulletKind): Lure {
  const { x, vx, vy, kind, cargo } = robot;
  const { width, height, isArmoured } = ROBOTS[kind];
  const { speed, isDeflected } = BULLETS[bullet];
  const isShut = isArmoured && isDeflected && !isOpen(robot);
  const worth = ROBOT_WORTH[kind] * (isShut ? SHUT_SHARE : 1) + (cargo ? CARGO_WORTH : 0);
  const side = hero.y < robot.y ? -1 : 1;
  const y = isArmoured ? robot.y + side * FLANK * height : robot.y;
  return { x, y, vx, vy, worth, chaseSpeed: perTick(speed), standOff: STAND_OFF + width / 2 };
}

function bossLure({ x, y, vx, vy, kind }: Boss, bullet: BulletKind): Lure {
  const chaseSpeed = perTick(BULLETS[bullet].speed);
  return { x, y, vx, vy, worth: BOSS_WORTH, chaseSpeed, standOff: STAND_OFF + BOSSES[kind].width / 2 };
}

function pickupLure({ x, y, vx, vy, kind }: Pickup): Lure {
  return { x, y, vx, vy, worth: PICKUP_WORTH[kind], chaseSpeed: TOP_SPEED, standOff: 0 };
}

export function luresIn({ mode, robots, boss, bullets, pickups }: Observation, hero: Hero): Lure[] {
  const { bullet } = mode === 'classic' ? CLASSIC_GUN : WEAPONS[hero.weapon].levels[0];
  const lures: Lure[] = [];
  for (const pickup of pickups) {
    if (distanceBetween(hero, pickup) < TOP_SPEED * pickup.ticksLeft) lures.push(pickupLure(pickup));
  }
  for (const robot of robots) {
    if (isTarget(robot) && !isDoomed(robot, bullets)) lures.push(robotLure(robot, hero, bullet));
  }
  if (boss && boss.action !== 'dying') lures.push(bossLure(boss, bullet));
  return lures;
}
