// How each kind of robot flies and fights.
import { clamp } from '../../../engine/geometry.ts';
import { distanceBetween, headingTo, sine } from '../../../engine/heading.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Emit } from './events.ts';
import { keptOnField, perTick } from './field.ts';
import { nearestHero } from './hero.ts';
import { followPath } from './paths.ts';
import { destroyRobot } from './robot-damage.ts';
import { ROBOTS, type RobotKind } from './robot-kinds.ts';
import { fireFan, fireRing, LEFT } from './shots.ts';
import { spawnRobot } from './spawn.ts';
import { stageAt } from './stages.ts';
import type { LastStandState, Robot } from './state.ts';

/** A robot's round: it flies until it is ready and has rested, warns, strikes, and follows through. */
export interface Assault {
  readonly warningSeconds: number;
  readonly attackSeconds: number;
  readonly restSeconds: number;
  isReady(state: LastStandState, robot: Robot): boolean;
  strike?(state: LastStandState, robot: Robot, emit: Emit): void;
}

interface Behaviour {
  /** Sets its velocity. */
  steer(robot: Robot, state: LastStandState): void;
  readonly assault?: Assault;
}

/** Rotors and sharks come this far in before they attack. */
const STATION_X = 1300;
/** Bulwarks and carriers attack between these, so never from out of sight or from behind. */
const FIRING_RANGE = { min: 500, max: 1500 };

const ROTOR_SHOTS = 3;
const BOB_TICKS = ticksIn(2);
/** These four are in units a second. */
const BOB_SPEED = 50;
const LINE_UP_SPEED = 380;
export const DASH_SPEED = 1150;
const MITE_CLIMB_SPEED = 110;

/** In turns, between the shots of a fan. */
const FAN_SPREAD = 0.04;
const BULWARK_EXTRA_SHOTS = 2;
const MINE_TRIGGER_RANGE = 240;
const MINE_RING = { count: 8, pace: 0.75 };
const HATCH_OFFSET = 100;

function isInFiringRange(_: LastStandState, { x }: Robot): boolean {
  return x > FIRING_RANGE.min && x < FIRING_RANGE.max;
}

function climbTowardsHero(robot: Robot, state: LastStandState, speed: number): number {
  const hero = nearestHero(state, robot);
  return hero.x < robot.x ? clamp(hero.y - robot.y, -perTick(speed), perTick(speed)) : 0;
}

function hover(robot: Robot): void {
  const isOnStation = robot.x <= STATION_X && robot.attacks < ROTOR_SHOTS;
  robot.vx = isOnStation ? 0 : -robot.speed;
  robot.vy = perTick(BOB_SPEED) * sine(robot.age / BOB_TICKS + 0.25);
}

function dive(robot: Robot, state: LastStandState): void {
  const isLiningUp = robot.action === 'flying' && robot.x < FIRING_RANGE.max + ROBOTS.shark.width;
  if (robot.action === 'warning') robot.vx = 0;
  else robot.vx = robot.action === 'flying' ? -robot.speed : -perTick(DASH_SPEED);
  robot.vy = isLiningUp ? climbTowardsHero(robot, state, LINE_UP_SPEED) : 0;
}

function chase(robot: Robot, state: LastStandState): void {
  robot.vy = climbTowardsHero(robot, state, MITE_CLIMB_SPEED);
}

function fireAtHero(state: LastStandState, rotor: Robot): void {
  const heading = headingTo(rotor, nearestHero(state, rotor));
  fireFan(state, 'orb', rotor, heading, stageAt(state.level).volley, FAN_SPREAD);
}

function fireAhead(state: LastStandState, bulwark: Robot): void {
  fireFan(state, 'orb', bulwark, LEFT, stageAt(state.level).volley + BULWARK_EXTRA_SHOTS, FAN_SPREAD);
}

function isTriggered(state: LastStandState, mine: Robot): boolean {
  return mine.health < mine.maxHealth || distanceBetween(mine, nearestHero(state, mine)) < MINE_TRIGGER_RANGE;
}

function burst(state: LastStandState, mine: Robot, emit: Emit): void {
  fireRing(state, mine, MINE_RING.count, 0, MINE_RING.pace);
  destroyRobot(state, mine, 'self', emit);
}

function launchDrones(state: LastStandState, { x, y }: Robot): void {
  for (const side of [-1, 1]) {
    spawnRobot(state, 'drone', keptOnField({ x, y: y + side * HATCH_OFFSET }, ROBOTS.drone));
  }
}

export const BEHAVIOURS: Readonly<Record<RobotKind, Behaviour>> = {
  drone: { steer: followPath },
  warden: { steer: followPath },
  splitter: { steer: followPath },
  mite: { steer: chase },
  rotor: {
    steer: hover,
    assault: {
      warningSeconds: 0.7,
      attackSeconds: 0.25,
      restSeconds: 0.7,
      isReady: (_, rotor) => rotor.x <= STATION_X && rotor.attacks < ROTOR_SHOTS,
      strike: fireAtHero,
    },
  },
  shark: {
    steer: dive,
    assault: {
      warningSeconds: 0.7,
      // Longer than the dash across the field takes.
      attackSeconds: 2,
      restSeconds: 0,
      isReady: (_, shark) => shark.x <= STATION_X,
    },
  },
  bulwark: {
    steer: followPath,
    assault: {
      warningSeconds: 0.8,
      attackSeconds: 0.7,
      restSeconds: 1.4,
      isReady: isInFiringRange,
      strike: fireAhead,
    },
  },
  mine: {
    steer: followPath,
    assault: { warningSeconds: 0.9, attackSeconds: 0, restSeconds: 0, isReady: isTriggered, strike: burst },
  },
  carrier: {
    steer: followPath,
    assault: {
      warningSeconds: 0.6,
      attackSeconds: 0.4,
      restSeconds: 1,
      isReady: isInFiringRange,
      strike: launchDrones,
    },
  },
};
