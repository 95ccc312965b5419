import { overlaps, spansOverlap } from '../../../engine/broad-phase.ts';
import { clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { headingTo, lengthOf } from '../../../engine/heading.ts';
import { keepWhere } from '../../../engine/keep.ts';
import { lookUpInRuns } from '../../../engine/kinds.ts';
import { damageBoss, isFighting } from './boss-damage.ts';
import { BOSSES } from './boss-kinds.ts';
import { isOpen } from './enemy.ts';
import type { Emit } from './events.ts';
import { isOnField, perTick } from './field.ts';
import { type Blow, damageRobot, isTarget } from './robot-damage.ts';
import { robotGrid } from './robot-grid.ts';
import { ROBOTS } from './robot-kinds.ts';
import type { Boss, Bullet, Enemy, LastStandState, Robot } from './state.ts';
import { BULLETS, type BulletRow } from './weapons.ts';

const bulletRow = lookUpInRuns(BULLETS, 'plain');

/** The nearest enemy ahead. A rocket never turns back, so it cannot circle for ever. */
function quarryOf({ robots, boss }: LastStandState, rocket: Bullet): Enemy | undefined {
  let quarry: Enemy | undefined = boss && isFighting(boss) && boss.x > rocket.x ? boss : undefined;
  let least = quarry ? lengthOf(quarry.x - rocket.x, quarry.y - rocket.y) : Number.POSITIVE_INFINITY;
  for (const robot of robots) {
    const lead = robot.x - rocket.x;
    const drop = robot.y - rocket.y;
    if (lead <= 0 || lead >= least || Math.abs(drop) >= least) continue;
    const distance = lengthOf(lead, drop);
    if (distance >= least || !isTarget(robot)) continue;
    quarry = robot;
    least = distance;
  }
  return quarry;
}

function home(state: LastStandState, rocket: Bullet, row: BulletRow): void {
  const quarry = quarryOf(state, rocket);
  if (!quarry) return;
  const { homing } = row;
  const speed = perTick(row.speed);
  const from = { x: rocket.x, y: rocket.y };
  const pull = headingTo(from, { x: quarry.x, y: quarry.y });
  const ahead = {
    x: rocket.x + rocket.vx + pull.x * speed * homing,
    y: rocket.y + rocket.vy + pull.y * speed * homing,
  };
  const heading = headingTo(from, ahead);
  rocket.vx = heading.x * speed;
  rocket.vy = heading.y * speed;
}

/** On the enemy's near side, level with the bullet. */
function impactOf(bullet: Bullet, enemy: Enemy, { width, height }: Size): Point {
  return {
    x: clamp(bullet.x, enemy.x - width / 2, enemy.x + width / 2),
    y: clamp(bullet.y, enemy.y - height / 2, enemy.y + height / 2),
  };
}

function blowOf(bullet: Bullet, { x, y }: Point): Blow {
  return { x, y, cause: bullet.kind, damage: bullet.damage };
}

function glancesOff(bullet: Bullet, enemy: Enemy, isArmoured = false): boolean {
  return isArmoured && BULLETS[bullet.kind].isDeflected && !isOpen(enemy);
}

function nearSide(robot: Robot): number {
  return robot.x - ROBOTS[robot.kind].width / 2;
}

function byNearSide(one: Robot, other: Robot): number {
  return nearSide(one) - nearSide(other) || one.id - other.id;
}

/** Returns whether the bullet is spent. */
function strikeRobots(state: LastStandState, bullet: Bullet, met: readonly Robot[], emit: Emit): boolean {
  for (const robot of met.length > 1 ? met.toSorted(byNearSide) : met) {
    if (!isTarget(robot) || bullet.pierced.includes(robot.id)) continue;
    const row = ROBOTS[robot.kind];
    const impact = impactOf(bullet, robot, row);
    if (glancesOff(bullet, robot, row.isArmoured)) emit({ type: 'deflect', ...impact });
    else damageRobot(state, robot, blowOf(bullet, impact), emit);
    if (row.isBoss || !BULLETS[bullet.kind].pierces) return true;
    bullet.pierced.push(robot.id);
  }
  return false;
}

/** Returns whether the bullet is spent. */
function strikeBoss(state: LastStandState, boss: Boss, bullet: Bullet, emit: Emit): boolean {
  const row = BOSSES[boss.kind];
  if (boss.action === 'dying' || !overlaps(bullet, BULLETS[bullet.kind], boss, row)) return false;
  const impact = impactOf(bullet, boss, row);
  if (!isFighting(boss) || glancesOff(bullet, boss, row.isArmoured)) emit({ type: 'deflect', ...impact });
  else damageBoss(state, boss, blowOf(bullet, impact), emit);
  return true;
}

/** Every bullet is longer than its move in a tick, so none can skip over an enemy. */
export function moveBullets(state: LastStandState, emit: Emit): void {
  const { boss } = state;
  const bossWidth = boss ? BOSSES[boss.kind].width : 0;
  keepWhere(state.bullets, (bullet) => {
    const row = bulletRow(bullet.kind);
    if (row.homing > 0) home(state, bullet, row);
    bullet.x += bullet.vx;
    bullet.y += bullet.vy;
    const met = robotGrid.overlapping(bullet, row);
    if (met.length > 0 && strikeRobots(state, bullet, met, emit)) return false;
    const isAbreast = boss && spansOverlap(bullet.x, row.width, boss.x, bossWidth);
    if (isAbreast && strikeBoss(state, boss, bullet, emit)) return false;
    return isOnField(bullet, row.width / 2);
  });
}
