import type { Point } from '../../../engine/geometry.ts';
import { healthFor } from './enemy.ts';
import { FIELD, perTick } from './field.ts';
import type { PickupKind } from './pickup-kinds.ts';
import { ROBOTS, type RobotKind } from './robot-kinds.ts';
import { stageAt } from './stages.ts';
import type { LastStandState, PathId, Robot } from './state.ts';

export interface Orders {
  readonly path?: PathId;
  /** In units a second, in place of its kind's. */
  readonly speed?: number;
  readonly cargo?: PickupKind | null;
}

/** Just out of sight at the right. */
export function entryX(kind: RobotKind): number {
  return FIELD.width + ROBOTS[kind].width / 2;
}

export function spawnRobot(
  state: LastStandState,
  kind: RobotKind,
  { x, y }: Point,
  orders: Orders = {},
): Robot {
  const toughness = state.mode === 'classic' ? 1 : stageAt(state.level).toughness;
  const health = healthFor(state, ROBOTS[kind].health * toughness);
  const speed = perTick(orders.speed ?? ROBOTS[kind].speed);
  const robot: Robot = {
    id: state.nextId++,
    kind,
    x,
    y,
    vx: -speed,
    vy: 0,
    health,
    maxHealth: health,
    action: 'flying',
    actionTicks: 0,
    actionTotal: 0,
    age: 0,
    hurtTicks: 0,
    path: orders.path ?? 'straight',
    lane: y,
    speed,
    attacks: 0,
    cargo: orders.cargo ?? null,
  };
  state.robots.push(robot);
  return robot;
}
