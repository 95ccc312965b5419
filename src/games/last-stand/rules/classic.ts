// What Classic sends, and when.
import { headingAt } from '../../../engine/heading.ts';
import { randomBetween, randomInteger } from '../../../engine/random.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Emit } from './events.ts';
import { FIELD } from './field.ts';
import { dropPickup } from './pickups.ts';
import { ROBOTS, type RobotKind } from './robot-kinds.ts';
import { entryX, type Orders, spawnRobot } from './spawn.ts';
import type { LastStandState, Robot } from './state.ts';

const WAVE_TICKS = ticksIn(2);
const FIRST_WAVE_TICK = ticksIn(1);
/** A wave has at most this many more robots than the level's number. */
const EXTRA_ROBOTS = 2;
/** In units a second. */
const ROBOT_SPEED = { min: 100, max: 300 };
/** Each level raises the lowest speed, up to a limit, so later waves press harder and do not clog the field. */
const HASTE = { perLevel: 12, most: 150 };
const POWER_UP_TICKS = ticksIn(5);
const POINTS_PER_WARDEN = 5;
const POINTS_PER_LEVEL = 10;

function sendIn(state: LastStandState, kind: RobotKind, orders?: Orders): Robot {
  const margin = ROBOTS[kind].height / 2;
  const y = randomBetween(state.random, margin, FIELD.height - margin);
  return spawnRobot(state, kind, { x: entryX(kind), y }, orders);
}

function sendWave(state: LastStandState): void {
  const count = randomInteger(state.random, 1, state.level + EXTRA_ROBOTS);
  const slowest = ROBOT_SPEED.min + Math.min(HASTE.most, (state.level - 1) * HASTE.perLevel);
  for (let robot = 0; robot < count; robot++) {
    sendIn(state, 'drone', { speed: randomBetween(state.random, slowest, ROBOT_SPEED.max) });
  }
}

function offerPowerUp(state: LastStandState, emit: Emit): void {
  const { random } = state;
  const place = { x: randomBetween(random, 0, FIELD.width), y: randomBetween(random, 0, FIELD.height) };
  dropPickup(state, 'piercing', place, headingAt(randomBetween(random, 0, 1)), emit);
}

/** Milestones follow the peak score, so points that are lost and won back pass none twice. */
function passMilestones(state: LastStandState, formerPeak: number, emit: Emit): void {
  for (let score = formerPeak + 1; score <= state.peakScore; score++) {
    if (score % POINTS_PER_WARDEN === 0) {
      emit({ type: 'warden-enter', x: FIELD.width, y: sendIn(state, 'warden').y });
    }
    if (score % POINTS_PER_LEVEL === 0) {
      state.level += 1;
      emit({ type: 'level-up', level: state.level });
    }
  }
}

/** `formerPeak` is the peak score as the tick began. */
export function directClassic(state: LastStandState, formerPeak: number, emit: Emit): void {
  passMilestones(state, formerPeak, emit);
  if (state.ticks % WAVE_TICKS === FIRST_WAVE_TICK) sendWave(state);
  if (state.ticks % POWER_UP_TICKS === 0) offerPowerUp(state, emit);
}
