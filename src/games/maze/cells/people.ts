import { isBlinkOn, loopOf } from '../../../draw/cells/animation.ts';
import { type Paints, reflected } from '../../../draw/cells/dots.ts';
import { drawGhostShape, labelGhost } from '../../../draw/cells/ghost.ts';
import { type Colour, mix } from '../../../draw/colour.ts';
import type { GhostPose } from '../../../draw/ghost.ts';
import { AMBER, CORAL, CYAN, INK, MUTED, PANEL, TEXT } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { isActive } from '../../../engine/power-ups.ts';
import type { Mood, Professor, Student } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import { HEADINGS, LEFT, type Way, wayTo } from '../rules/ways.ts';
import { PAINTS } from './sprites/paints.ts';
import { EYES, type Person, WALKS } from './sprites/people.ts';
import { caption, inscribe, type Stage, stamp, standingIn } from './stage.ts';

const STEPS_PER_SECOND = 5;
/** In px. */
const LECTURE_GAP = 2 * TILE;
const SHUT_EYES = 'xx';
const STARS = ['* ·', '· *'] as const;
const STAR_TURNS_PER_SECOND = 3;

function washed(towards: Colour, amount: number): Paints {
  const entries = Object.entries(PAINTS).map(([letter, colour]) => [letter, mix(colour, towards, amount)]);
  return Object.fromEntries(entries);
}

const SAFE_PAINTS = washed(CYAN, 0.6);
/** Faded into the floor: the way is clear. */
const DEFEATED_PAINTS = washed(PANEL, 0.6);

const SIGNS: Readonly<Partial<Record<Mood, readonly [text: string, ink: Colour, paper: Colour]>>> = {
  alert: [' ! ', INK, AMBER],
  chasing: [' !! ', INK, CORAL],
  returning: [' ? ', INK, MUTED],
};

interface Pose extends Readonly<Point> {
  readonly facing?: Way;
  readonly isMoving?: boolean;
}

interface Dress {
  readonly paints?: Paints;
  readonly eyes?: string;
}

export function drawPerson(stage: Stage, person: Person, pose: Pose, dress: Dress = {}): void {
  const { surface, projection } = stage;
  const { paints = PAINTS, eyes = EYES[person] } = dress;
  const walk = WALKS[person][projection.pitch];
  const step = pose.isMoving ? loopOf(walk, stage, STEPS_PER_SECOND) : walk[0];
  const box = projection.boxAround(pose);
  stamp(surface, pose.facing === LEFT ? reflected(step) : step, box, paints);
  inscribe(surface, box, 0, [eyes, INK, paints.S]);
}

export function drawStudent(stage: Stage, student: Student): void {
  const isShimmering = isActive(student, 'safety') && isBlinkOn(stage);
  drawPerson(stage, 'student', student, { paints: isShimmering ? SAFE_PAINTS : PAINTS });
}

export function drawGhost({ surface, projection }: Stage, ghost: GhostPose): void {
  const [picture] = WALKS.student[projection.pitch];
  const box = standingIn(projection.boxAround(ghost), picture);
  drawGhostShape(surface, ghost.heading.x < 0 ? reflected(picture) : picture, box);
  if (ghost.isApart) labelGhost(surface, box);
}

/** Sprites are larger than bodies, so a lecturer steps back to be seen. */
export function standingClear(professor: Professor, student: Point): Professor {
  if (professor.mood !== 'lecturing') return professor;
  const away = HEADINGS[wayTo(student, professor)];
  const gap = Math.max(LECTURE_GAP, distanceBetween(student, professor));
  return { ...professor, x: student.x + away.x * gap, y: student.y + away.y * gap };
}

export function drawProfessor(stage: Stage, professor: Professor): void {
  const { kind, mood, stunTicks, x, y, facing } = professor;
  if (mood === 'defeated') {
    drawPerson(stage, kind, { x, y }, { paints: DEFEATED_PAINTS, eyes: SHUT_EYES });
    return;
  }
  // A lecture is given with the whole body.
  const isMoving = professor.isMoving || mood === 'lecturing';
  drawPerson(stage, kind, { x, y, facing, isMoving }, stunTicks > 0 ? { eyes: SHUT_EYES } : {});
}

/** What is going on in a professor's head, over it. */
export function drawMood(stage: Stage, professor: Professor): void {
  const sign = SIGNS[professor.mood];
  if (professor.stunTicks > 0)
    caption(stage, professor, loopOf(STARS, stage, STAR_TURNS_PER_SECOND), TEXT, INK);
  else if (sign) caption(stage, professor, ...sign);
}
