import { type Layers, type Standing, shifted, sway } from '../../../../draw/canvas/layers.ts';
import { lightSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { brushSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { around } from '../../../../draw/canvas/sprite.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import { frameAt } from '../../../../draw/reel.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { timerOf } from '../../../../engine/power-ups.ts';
import { SWEAT } from '../sprites/marks.ts';
import { standing } from '../sprites/pictures.ts';
import { posesOf } from '../sprites/poses.ts';
import { STUDENT } from '../sprites/student.ts';
import { FOOT, isAtExit, type Stage } from '../stage.ts';
import { drawPerson, gaitOf, standOff } from './person.ts';

/** The arm stays out until the pencil has flown so many px. */
const FOLLOW_THROUGH = 60;
const JUMP = { hertz: 2, height: 6 };
/** Three blinks a second, between solid and this. */
const SAFETY = { ticks: 20, opacity: 0.45 };
const DRIP = { x: 8, y: -6, fall: 4, hertz: 1.5 };
/** A pool of light marks the student out, and in the dark is the warmth of the torch. */
const GLOWS = {
  lit: { colour: PIXEL.Y, radius: 20, opacity: 0.5 },
  dark: { colour: PIXEL.y, radius: 60, opacity: 0.5 },
};

const SAFETY_RING = brushSprite('safety', around(11), (brush) => brush.ring(0, -1, 11, 5, PIXEL.c));

function poseOf(stage: Stage, isAloft: boolean): Grid {
  const { student, floor, lecture } = stage.frame.state;
  const poses = posesOf(STUDENT);
  if (isAtExit(stage.frame.state)) return frameAt(poses.cheer, isAloft ? 0 : 1);
  if (lecture) return poses.scolded;
  const isThrowing = floor.pencils.some(({ isFlying, flown }) => isFlying && flown < FOLLOW_THROUGH);
  return isThrowing ? poses[student.facing].throw : gaitOf(stage, STUDENT, student);
}

function opacityOf({ frame }: Stage): number {
  const safety = timerOf(frame.state.student, 'safety');
  const isDim = safety && (frame.reducedMotion || safety.ticksLeft % SAFETY.ticks < SAFETY.ticks / 2);
  return isDim ? SAFETY.opacity : 1;
}

function drawSweat({ field, idleSeconds }: Layers, place: Point): void {
  const fallen = Math.floor(((idleSeconds * DRIP.hertz) % 1) * DRIP.fall);
  field.stamp(standing(SWEAT), shifted(place, DRIP.x, DRIP.y + fallen));
}

export function studentOn(stage: Stage): Standing {
  const { field, frame } = stage;
  const { student, floor, lecture } = frame.state;
  const place = shifted(stage.placeOf(student), -standOff(stage), 0);
  const spring = isAtExit(frame.state) ? sway(stage, JUMP.hertz) : 0;
  const glow = floor.plan.isDark ? GLOWS.dark : GLOWS.lit;
  field.stamp(lightSprite(glow.colour, glow.radius), shifted(place, 0, 2), glow);
  if (timerOf(frame.state.student, 'safety')) field.stamp(SAFETY_RING, shifted(place, 0, FOOT));
  return {
    // A little forward, so that a professor alongside never hides the student.
    y: place.y + 1,
    draw() {
      const lift = Math.round(Math.max(0, spring) * JUMP.height);
      drawPerson(field, poseOf(stage, spring >= 0), place, { lift, opacity: opacityOf(stage) });
      if (lecture) drawSweat(stage, place);
    },
  };
}
