import { lookUpInRuns } from '../../../engine/kinds.ts';
import { type Assault, BEHAVIOURS } from './behaviours.ts';
import { advance, beginAction } from './enemy.ts';
import type { Emit } from './events.ts';
import { ROBOTS } from './robot-kinds.ts';
import { addPoints } from './score.ts';
import type { LastStandState, Robot } from './state.ts';

const WARDEN_ESCAPE_POINTS = -10;

const behaviourOf = lookUpInRuns(BEHAVIOURS, 'drone');
const robotRow = lookUpInRuns(ROBOTS, 'drone');

function fight(state: LastStandState, robot: Robot, assault: Assault, emit: Emit): void {
  if (robot.actionTicks > 0) robot.actionTicks -= 1;
  if (robot.actionTicks > 0) return;
  const { x, y, kind } = robot;
  if (robot.action === 'attacking') {
    beginAction(robot, 'flying', assault.restSeconds);
  } else if (robot.action === 'warning') {
    beginAction(robot, 'attacking', assault.attackSeconds);
    robot.attacks += 1;
    emit({ type: 'robot-attack', x, y, kind });
    assault.strike?.(state, robot, emit);
  } else if (assault.isReady(state, robot)) {
    beginAction(robot, 'warning', assault.warningSeconds);
    emit({ type: 'robot-warning', x, y, kind });
  }
}

function think(state: LastStandState, robot: Robot, emit: Emit): void {
  const { steer, assault } = behaviourOf(robot.kind);
  if (assault) fight(state, robot, assault, emit);
  steer(robot, state);
}

/** Classic's robots only fly straight on. */
export function moveRobots(state: LastStandState, emit: Emit): void {
  const areThinking = state.mode !== 'classic';
  for (const robot of state.robots) {
    if (areThinking && robot.health > 0) think(state, robot, emit);
    advance(robot);
  }
}

function hasGotPast(robot: Robot): boolean {
  return robot.x < 0 && robot.x <= -robotRow(robot.kind).width / 2;
}

/** Takes away the robots that are destroyed or have got past. */
export function removeRobots(state: LastStandState, emit: Emit): void {
  const { robots } = state;
  // Seldom more than one goes in a tick, so cutting it out is quicker than sifting the whole crowd.
  for (let index = 0; index < robots.length; index++) {
    const robot = robots[index];
    if (robot === undefined || (robot.health > 0 && !hasGotPast(robot))) continue;
    robots.splice(index--, 1);
    if (robot.health > 0 && ROBOTS[robot.kind].isBoss) {
      emit({ type: 'warden-escape', x: 0, y: robot.y, points: addPoints(state, WARDEN_ESCAPE_POINTS) });
    }
  }
}
