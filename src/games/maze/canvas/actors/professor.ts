import { progressOf } from '../../../../draw/canvas/easing.ts';
import { type Standing, shifted } from '../../../../draw/canvas/layers.ts';
import { DIZZY_STAR } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { TAU } from '../../../../draw/canvas/shapes.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import { frameAt } from '../../../../draw/reel.ts';
import { remembered } from '../../../../draw/remembered.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { HEARD_AFTER_TICKS, PROFESSORS } from '../../rules/professor-kinds.ts';
import type { Professor } from '../../rules/state.ts';
import type { Costume } from '../sprites/costume.ts';
import { ALARM, QUERY } from '../sprites/marks.ts';
import { standing } from '../sprites/pictures.ts';
import { posesOf } from '../sprites/poses.ts';
import { PROFESSOR_COSTUMES } from '../sprites/professors.ts';
import { CROWN, type Stage } from '../stage.ts';
import { drawPerson, gaitOf, standOff } from './person.ts';

const WAGS_A_SECOND = 5;
/** The jump of surprise, and of the sign that comes with it. */
const START = { ticks: 12, height: 4 };
const PUZZLED_TICKS = ticksIn(1.5);
const STARS = { phases: [0, 1 / 3, 2 / 3], hertz: 0.8, x: 7, y: 2, height: 8 };
const METER = { width: 12, height: 2 };

const bareheaded = remembered(({ hat: _hat, ...rest }: Costume): Costume => rest);

function isDazed({ mood, stunTicks }: Professor): boolean {
  return mood === 'defeated' || stunTicks > 0;
}

function poseOf(stage: Stage, professor: Professor): Grid {
  const { kind, mood, hitsLeft } = professor;
  const worn = PROFESSOR_COSTUMES[kind];
  const costume = hitsLeft < PROFESSORS[kind].pencilsToDefeat ? bareheaded(worn) : worn;
  const poses = posesOf(costume);
  if (isDazed(professor)) return poses.dazed;
  if (mood === 'lecturing') return frameAt(poses.lecture, stage.idleSeconds * WAGS_A_SECOND);
  const isStartled = mood === 'alert' && !professor.isMoving;
  return isStartled ? poses[professor.facing].startled : gaitOf(stage, costume, professor);
}

function liftOf({ frame }: Stage, { mood, moodTicks }: Professor): number {
  if (frame.reducedMotion || (mood !== 'alert' && mood !== 'defeated')) return 0;
  return Math.round(START.height * Math.sin(Math.PI * progressOf(moodTicks, 0, START.ticks)));
}

function drawStars({ field, idleSeconds }: Stage, place: Point): void {
  for (const phase of STARS.phases) {
    const angle = TAU * (idleSeconds * STARS.hertz + phase);
    field.stamp(
      DIZZY_STAR,
      shifted(place, STARS.x * Math.cos(angle), STARS.y * Math.sin(angle) - STARS.height),
    );
  }
}

export function professorOn(stage: Stage, professor: Professor): Standing {
  const place = shifted(stage.placeOf(professor), professor.mood === 'lecturing' ? standOff(stage) : 0, 0);
  return {
    y: place.y,
    draw() {
      drawPerson(stage.field, poseOf(stage, professor), place, { lift: liftOf(stage, professor) });
      if (isDazed(professor)) drawStars(stage, place);
    },
  };
}

function signOf({ kind, mood, moodTicks }: Professor): Grid | undefined {
  const { earshot, alertTicks } = PROFESSORS[kind];
  if (mood === 'returning') return moodTicks < PUZZLED_TICKS ? QUERY : undefined;
  // One who only heard something is going to look, and one who always knows is never surprised.
  if (mood === 'chasing' && earshot > 0) return QUERY;
  return alertTicks > 0 && (mood === 'alert' || mood === 'chasing') ? ALARM : undefined;
}

/** How near a professor is to acting, to hearing or to turning round: what the player must time a move by. */
function meterOf(professor: Professor): readonly [share: number, Colour] | undefined {
  const { kind, mood, moodTicks, heardTicks, turnTicks } = professor;
  const { alertTicks, beatTicks } = PROFESSORS[kind];
  if (mood === 'alert') return [progressOf(moodTicks, 0, alertTicks), PIXEL.r];
  if (heardTicks > 0) return [heardTicks / HEARD_AFTER_TICKS, PIXEL.c];
  return kind === 'guard' ? [turnTicks / beatTicks, PIXEL.y] : undefined;
}

export function drawSigns(stage: Stage, professor: Professor): void {
  if (isDazed(professor) || professor.mood === 'lecturing') return;
  const { field } = stage;
  const crown = shifted(stage.placeOf(professor), 0, -CROWN - liftOf(stage, professor));
  const meter = meterOf(professor);
  const { width, height } = METER;
  const [x, y] = [crown.x - width / 2, crown.y - height - 1];
  if (meter) {
    field.fill({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, PIXEL.k);
    field.fill({ x, y, width, height }, PIXEL.d);
    field.fill({ x, y, width: width * meter[0], height }, meter[1]);
  }
  const sign = signOf(professor);
  if (sign) field.stamp(standing(sign), meter ? { x: crown.x, y } : crown);
}
