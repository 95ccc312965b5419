// A run from floor to floor.
import { expectOneOf } from '../../../engine/expect.ts';
import type { Setup } from '../../../engine/game.ts';
import { kindsIn } from '../../../engine/kinds.ts';
import { createRandom } from '../../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import type { Emit } from './events.ts';
import { layFloor } from './floor.ts';
import { gradeFor } from './grades.ts';
import { BUILDINGS } from './modes.ts';
import type { Content } from './plans/plan.ts';
import type { Floor, MazeState, Phase, Report } from './state.ts';
import { MILLISECONDS_PER_POINT } from './tuning.ts';

export const MILLISECONDS_PER_SECOND = 1000;

function millisecondsIn(ticks: number): number {
  return Math.round((ticks * MILLISECONDS_PER_SECOND) / TICKS_PER_SECOND);
}

/** The time less the points, in milliseconds. */
export function resultOf(ticks: number, points: number): number {
  return millisecondsIn(ticks) - points * MILLISECONDS_PER_POINT;
}

/** Nothing else draws on the generator, so a seed has the same floors however they are played. */
function floorAt(
  run: Pick<MazeState, 'mode' | 'ownPlans' | 'random'>,
  index: number,
): ReturnType<typeof layFloor> {
  const plan = run.ownPlans[index] ?? BUILDINGS[run.mode].planOf(run.random, index);
  return layFloor(plan, index + 1, run.random);
}

export function startRun(setup: Setup<Content>): MazeState {
  const mode = expectOneOf('mode', setup.mode, kindsIn(BUILDINGS));
  const random = createRandom(setup.seed);
  const ownPlans = setup.content?.plans ?? [];
  const { floor, student } = floorAt({ mode, ownPlans, random }, 0);
  return {
    random,
    outcome: 'unfinished',
    mode,
    seed: setup.seed,
    ownPlans,
    floorCount: ownPlans.length || BUILDINGS[mode].floorCount,
    floor,
    student,
    phase: 'waiting',
    phaseTicks: 0,
    clockTicks: 0,
    score: 0,
    lecture: null,
    lockedDoor: null,
    reports: [],
  };
}

export function setPhase(state: MazeState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function reportOn({ number, plan, clockTicks, points, lectures, parTicks }: Floor): Report {
  const grade = gradeFor(resultOf(clockTicks, points), millisecondsIn(parTicks));
  return { floor: number, name: plan.name, ticks: clockTicks, points, lectures, parTicks, grade };
}

export function finishFloor(state: MazeState, emit: Emit): void {
  const { floor, student } = state;
  const report = reportOn(floor);
  const isLast = floor.number === state.floorCount;
  state.reports.push(report);
  state.lockedDoor = null;
  student.timers = [];
  student.isMoving = false;
  for (const professor of floor.professors) professor.isMoving = false;
  setPhase(state, isLast ? 'finished' : 'report');
  if (isLast) state.outcome = 'won';
  emit({ type: 'floor-finished', report, isLast, x: student.x, y: student.y });
}

export function startNextFloor(state: MazeState, emit: Emit): void {
  Object.assign(state, floorAt(state, state.floor.number));
  setPhase(state, 'waiting');
  emit({ type: 'floor-started', floor: state.floor.number });
}
