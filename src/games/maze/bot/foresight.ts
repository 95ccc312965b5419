// What the professors will do about a stride. Their habits hold no chance, so the rules themselves can tell.
import { createRandom } from '../../../engine/random.ts';
import type { Layout } from '../rules/layout.ts';
import { ageEffects } from '../rules/lectures.ts';
import type { Observation } from '../rules/observation.ts';
import { movePencils, throwPencil } from '../rules/pencils.ts';
import { moveProfessors } from '../rules/professors/index.ts';
import type { MazeState, Professor } from '../rules/state.ts';
import { STUDENT_SPEED, TICKS_PER_TILE } from '../rules/tuning.ts';
import { HEADINGS, NO_WAY } from '../rules/ways.ts';
import type { Stride } from './stride.ts';

function ignore(): void {}

/** A world of the bot's own, with only these professors in it. What it may not know is left blank. */
export function imagine(observation: Observation, professors: readonly Professor[]): MazeState {
  const floor = { ...observation.floor, professors };
  return { ...observation, floor, random: createRandom(0), outcome: 'unfinished', seed: 0, ownPlans: [] };
}

function copyProfessor(professor: Professor): Professor {
  const { sight, route, trail } = professor;
  return { ...professor, sight: { ...sight }, route: route.slice(), trail: trail.slice() };
}

/** Copies all that a stride can change, and shares the rest. */
function fork(world: MazeState): MazeState {
  const { floor, student } = world;
  const professors = floor.professors.map(copyProfessor);
  const pencils = floor.pencils.map((pencil) => ({ ...pencil }));
  return {
    ...world,
    floor: { ...floor, professors, pencils },
    student: { ...student, timers: student.timers.map((timer) => ({ ...timer })) },
  };
}

function step({ student }: MazeState, way: Stride['way']): void {
  student.isMoving = way !== NO_WAY;
  if (way === NO_WAY) return;
  student.x += HEADINGS[way].x * STUDENT_SPEED;
  student.y += HEADINGS[way].y * STUDENT_SPEED;
  student.facing = way;
}

/** The world after a stride to an open tile, or as a lecture cuts it short. */
export function foresee(before: MazeState, layout: Layout, { way, throws }: Stride): MazeState {
  const world = fork(before);
  for (let tick = 0; tick < TICKS_PER_TILE && !world.lecture; tick++) {
    step(world, way);
    if (throws && tick === 0) throwPencil(world, ignore);
    ageEffects(world, ignore);
    movePencils(world, layout, ignore);
    moveProfessors(world, layout.grid, ignore);
  }
  return world;
}
