import { clamp, smoothStep } from '../../../engine/geometry.ts';
import { sine } from '../../../engine/heading.ts';
import { FIELD } from './field.ts';
import type { PathId, Robot } from './state.ts';

const MIDDLE = FIELD.height / 2;
/** A wave swings twice this far from its lane, towards the middle. */
const WAVE_HEIGHT = 120;
/** The share of the way to the middle that converging robots go. */
const CONVERGENCE = 0.8;
/** Where a swerve begins and ends, as shares of the way across. */
const SWERVE = { from: 0.15, to: 0.75 };
/** Full swings on the way across the field. */
const WAVES = 2;

/** From 0 to 1, gently at both ends. */
function swerve(across: number): number {
  return smoothStep(clamp((across - SWERVE.from) / (SWERVE.to - SWERVE.from), 0, 1));
}

/**
 * How far below its lane a robot flies, by the share of the field that it has crossed. Robots in file so
 * follow one another exactly, and those either side of the middle mirror each other.
 */
const PATHS: Readonly<Record<Exclude<PathId, 'straight'>, (lane: number, across: number) => number>> = {
  wave: (lane, across) => (lane < MIDDLE ? 1 : -1) * WAVE_HEIGHT * (1 - sine(across * WAVES + 0.25)),
  cross: (lane, across) => 2 * (MIDDLE - lane) * swerve(across),
  converge: (lane, across) => CONVERGENCE * (MIDDLE - lane) * swerve(across),
};

/** A straight path needs no steering: a robot enters at its speed. */
export function followPath(robot: Robot): void {
  if (robot.path === 'straight') return;
  const across = Math.max(0, 1 - (robot.x - robot.speed) / FIELD.width);
  robot.vy = robot.lane + PATHS[robot.path](robot.lane, across) - robot.y;
}
