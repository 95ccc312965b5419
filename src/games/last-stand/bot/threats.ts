// All that can hurt a hero, in one form: a box that moves in a straight line for a while.
import type { Size } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import { DASH_SPEED } from '../rules/behaviours.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import { HERO_HIT_BOX, perTick } from '../rules/field.ts';
import type { Observation } from '../rules/observation.ts';
import { CRASH_SHARE, ROBOTS } from '../rules/robot-kinds.ts';
import { SHOTS } from '../rules/shot-kinds.ts';
import type { Boss, Hazard, Mover, Robot, Shot } from '../rules/state.ts';

/** Its place is where it is now, or would be if it were already on its way. */
export interface Threat extends Readonly<Mover> {
  /** How near a hero's centre must be to be hurt. */
  readonly reachX: number;
  readonly reachY: number;
  /** When it hurts, in ticks from now. */
  readonly from: number;
  readonly until: number;
}

/** Beyond this, a straight line says little about where a thing will be. */
const FORESIGHT_TICKS = ticksIn(0.9);
const CHORDS_PER_ARC = 3;
const DASH_PER_TICK = perTick(DASH_SPEED);
/** A mine's shots are too close together to pass between until they have flown this far. */
const MINE_BURST: Size = { width: 260, height: 260 };

function threat({ x, y, vx, vy }: Mover, size: Size, from: number, until: number): Threat {
  const reachX = (size.width + HERO_HIT_BOX.width) / 2;
  const reachY = (size.height + HERO_HIT_BOX.height) / 2;
  return { x, y, vx, vy, reachX, reachY, from, until };
}

function bodyOf({ width, height }: Size): Size {
  return { width: width * CRASH_SHARE, height: height * CRASH_SHARE };
}

function addRobot(threats: Threat[], robot: Robot): void {
  const { x, y, kind, action, actionTicks } = robot;
  const body = bodyOf(ROBOTS[kind]);
  threats.push(threat(robot, body, 0, FORESIGHT_TICKS));
  if (action !== 'warning') return;
  const until = actionTicks + FORESIGHT_TICKS;
  if (kind === 'shark') {
    const dash = { x: x + DASH_PER_TICK * actionTicks, y, vx: -DASH_PER_TICK, vy: 0 };
    threats.push(threat(dash, body, actionTicks, until));
  } else if (kind === 'mine') {
    threats.push(threat(robot, MINE_BURST, actionTicks, until));
  }
}

/** A falling shot's arc is taken as a few chords. */
function addShot(threats: Threat[], shot: Shot): void {
  const { hitBox, gravity } = SHOTS[shot.kind];
  const chordTicks = gravity === 0 ? FORESIGHT_TICKS : FORESIGHT_TICKS / CHORDS_PER_ARC;
  for (let from = 0; from < FORESIGHT_TICKS; from += chordTicks) {
    const until = from + chordTicks;
    const y = shot.y - (gravity * from * until) / 2;
    const vy = shot.vy + (gravity * (from + until)) / 2;
    threats.push(threat({ x: shot.x, y, vx: shot.vx, vy }, hitBox, from, until));
  }
}

/** A lane is harmless, but what comes down it is not. */
function hazardThreat(hazard: Hazard): Threat {
  const { x, y, warningTicks, activeTicks } = hazard;
  return threat({ x, y, vx: 0, vy: 0 }, hazard, warningTicks, warningTicks + activeTicks);
}

function bossThreat(boss: Boss): Threat {
  return threat(boss, bodyOf(BOSSES[boss.kind]), 0, FORESIGHT_TICKS);
}

export function threatsIn({ robots, shots, hazards, boss }: Observation): Threat[] {
  const threats = hazards.map(hazardThreat);
  for (const robot of robots) addRobot(threats, robot);
  for (const shot of shots) addShot(threats, shot);
  if (boss && boss.action !== 'dying') threats.push(bossThreat(boss));
  return threats;
}
