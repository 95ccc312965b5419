import { overlaps } from '../../../engine/broad-phase.ts';
import { clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { distanceBetween, headingTo } from '../../../engine/heading.ts';
import { keepWhere } from '../../../engine/keep.ts';
import { damageBoss, isFighting } from './boss-damage.ts';
import { BOSSES } from './boss-kinds.ts';
import { isOpen } from './enemy.ts';
import type { Emit } from './events.ts';
import { isOnField, perTick } from './field.ts';
import { type Blow, damageRobot, isTarget } from './robot-damage.ts';
import { robotGrid } from './robot-grid.ts';
import { ROBOTS } from './robot-kinds.ts';
import type { Boss, Bullet, Enemy, LastStandState, Robot } from './state.ts';
import { BULLETS } from './weapons.ts';

/** The nearest enemy ahead. A rocket never turns back, so it cannot circle for ever. */
function quarryOf({ robots, boss }: LastStandState, rocket: Bullet): Enemy | undefined {
  let quarry: Enemy | undefined = boss && isFighting(boss) && boss.x > rocket.x ? boss : undefined;
  for (const robot of robots) {
    if (robot.x <= rocket.x || !isTarget(robot)) continue;
    if (!quarry || distanceBetween(rocket, robot) < distanceBetween(rocket, quarry)) quarry = robot;
  }
  return quarry;
}

function home(state: LastStandState, rocket: Bullet): void {
  const quarry = quarryOf(state, rocket);
  if (!quarry) return;
  const { homing } = BULLETS[rocket.kind];
  const speed = perTick(BULLETS[rocket.kind].speed);
  const pull = headingTo(rocket, quarry);
  const ahead = {
    x: rocket.x + rocket.vx + pull.x * speed * homing,
    y: rocket.y + rocket.vy + pull.y * speed * homing,
  };
  const heading = headingTo(rocket, ahead);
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
function strikeRobots(state: LastStandState, bullet: Bullet, met: Robot[], emit: Emit): boolean {
  for (const robot of met.sort(byNearSide)) {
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
  keepWhere(state.bullets, (bullet) => {
    const row = BULLETS[bullet.kind];
    if (row.homing > 0) home(state, bullet);
    bullet.x += bullet.vx;
    bullet.y += bullet.vy;
    const met = robotGrid.overlapping(bullet, row);
    if (met.length > 0 && strikeRobots(state, bullet, met, emit)) return false;
    if (state.boss && strikeBoss(state, state.boss, bullet, emit)) return false;
    return isOnField(bullet, row.width / 2);
  });
}
