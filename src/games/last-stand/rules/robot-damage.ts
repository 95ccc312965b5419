// A robot with no health is out of play, and leaves the list at the end of the tick.
import type { Point } from '../../../engine/geometry.ts';
import { turned } from '../../../engine/heading.ts';
import { feedCombo } from './combo.ts';
import { HURT_TICKS } from './enemy.ts';
import type { Cause, Emit } from './events.ts';
import { isOnField, keptOnField } from './field.ts';
import { isCloseToHero, isStanding } from './hero.ts';
import type { PickupKind } from './pickup-kinds.ts';
import { dropPickup } from './pickups.ts';
import { ROBOTS, type RobotKind } from './robot-kinds.ts';
import { earnForRobot } from './score.ts';
import { LEFT } from './shots.ts';
import { spawnRobot } from './spawn.ts';
import type { LastStandState, Robot } from './state.ts';

/** Far enough either side to clear the bullet that split them. */
const SPLIT_OFFSET = 70;
/** In turns, between the pickups that two heroes are dropped. */
const CARGO_SPREAD = 0.08;

export interface Blow extends Point {
  readonly cause: Cause;
  readonly damage: number;
}

/** A robot must be seen before it can be shot, and a lit fuse is past stopping. */
export function isTarget(robot: Robot): boolean {
  const isLit = robot.action === 'warning' && ROBOTS[robot.kind].hasFuse;
  return robot.health > 0 && isOnField(robot) && !isLit;
}

function split(state: LastStandState, { x, y }: Robot, kind: RobotKind): void {
  for (const side of [-1, 1])
    spawnRobot(state, kind, keptOnField({ x, y: y + side * SPLIT_OFFSET }, ROBOTS[kind]));
}

/** One for each hero, so that partners need not squabble. */
function dropCargo(state: LastStandState, robot: Robot, cargo: PickupKind, emit: Emit): void {
  const count = state.heroes.filter(isStanding).length;
  for (let index = 0; index < count; index++) {
    dropPickup(state, cargo, robot, turned(LEFT, ((count - 1) / 2 - index) * CARGO_SPREAD), emit);
  }
}

/** A mine that burst because a hero came near was never shot, and so is no kill. */
function isKill(robot: Robot, cause: Cause): boolean {
  return cause === 'self' ? robot.health < robot.maxHealth : cause !== 'crash';
}

export function destroyRobot(state: LastStandState, robot: Robot, cause: Cause, emit: Emit): void {
  const { x, y, kind, cargo } = robot;
  const { splitsInto } = ROBOTS[kind];
  const isPaid = isKill(robot, cause);
  const isRisky = isPaid && cause !== 'bomb' && state.mode !== 'classic';
  const isClose = isRisky && isCloseToHero(state, robot);
  robot.health = 0;
  emit({ type: 'robot-down', x, y, kind, cause, points: isPaid ? earnForRobot(state, kind) : 0, isClose });
  if (isPaid) feedCombo(state, isClose ? 'close-kill' : 'kill', emit);
  if (splitsInto && isRisky) split(state, robot, splitsInto);
  if (cargo) dropCargo(state, robot, cargo, emit);
}

export function damageRobot(state: LastStandState, robot: Robot, blow: Blow, emit: Emit): void {
  const { kind } = robot;
  const leastHealth = ROBOTS[kind].hasFuse && blow.cause !== 'bomb' ? 1 : 0;
  const health = Math.max(leastHealth, robot.health - blow.damage);
  if (health === 0) {
    destroyRobot(state, robot, blow.cause, emit);
    return;
  }
  robot.health = health;
  robot.hurtTicks = HURT_TICKS;
  emit({ type: 'robot-hit', ...blow, kind, health });
}
