// What the professors can see and hear, drawn on the floor.
import { shifted } from '../../../draw/canvas/layers.ts';
import { PIXEL } from '../../../draw/canvas/pixel-palette.ts';
import { brushSprite } from '../../../draw/canvas/pixel-sprite.ts';
import { TAU } from '../../../draw/canvas/shapes.ts';
import { around, boundsOf, ORIGIN, type Sprite } from '../../../draw/canvas/sprite.ts';
import { css } from '../../../draw/colour.ts';
import { remembered } from '../../../draw/remembered.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { HEARD_AFTER_TICKS, PROFESSORS } from '../rules/professor-kinds.ts';
import type { Professor } from '../rules/state.ts';
import { SIGHT_HALF_WIDTH } from '../rules/tuning.ts';
import { isNear, pixelsIn, type Stage, toPixels } from './stage.ts';

const HALF_WIDTH = pixelsIn(SIGHT_HALF_WIDTH);
/** A cone is as wide as the corridor so many pixels from the eye: the rules' blind spot is at its shoulders. */
const FLARE = 14;
/** Its opacity falls by steps from the eye to the far end. */
const BANDS = [0.52, 0.42, 0.33, 0.25];
const RIM_OPACITY = 0.8;
const HATCH = { every: 6, width: 2, opacity: 0.2 };
const EARSHOT = { dashes: 40, dashPixels: 5, faint: 0.55 };

/** The part of a line of sight between two distances from the eye. */
export function stripOf(eye: Point, { x, y }: Point, from: number, to: number, halfWidth = HALF_WIDTH): Box {
  return boundsOf([
    shifted(eye, x * from - y * halfWidth, y * from - x * halfWidth),
    shifted(eye, x * to + y * halfWidth, y * to + x * halfWidth),
  ]);
}

/** Hatched as well as red when it has found the student, for those who cannot tell the colours apart. */
function coneSprite(heading: Point, length: number, isAlarmed: boolean): Sprite {
  const key = `cone ${heading.x} ${heading.y} ${length} ${isAlarmed ? 'alarmed' : 'calm'}`;
  return brushSprite(key, stripOf(ORIGIN, heading, 0, length), (brush) => {
    for (let along = 0; along < length; along++) {
      const half = Math.ceil(HALF_WIDTH * Math.min(1, (along + 1) / FLARE));
      const { x, y, width, height } = stripOf(ORIGIN, heading, along, along + 1, half);
      const band = BANDS[Math.floor((along / length) * BANDS.length)] ?? 0;
      for (let across = 0; across < 2 * half; across++) {
        const dot = width > height ? { x: x + across, y } : { x, y: y + across };
        const isRim = across === 0 || across === 2 * half - 1 || along === length - 1;
        const isHatched = isAlarmed && (dot.x + dot.y + length * HATCH.every) % HATCH.every < HATCH.width;
        const opacity = isRim ? RIM_OPACITY : band + (isHatched ? HATCH.opacity : 0);
        brush.dot(dot.x, dot.y, css(isAlarmed ? PIXEL.r : PIXEL.y, opacity));
      }
    }
  });
}

/** In pixels. One that a wall cuts short ends at that wall, wherever between two steps its owner is drawn. */
export function reachOf(stage: Stage, professor: Professor): number {
  const { kind, sight } = professor;
  const full = pixelsIn(PROFESSORS[kind].sightLength);
  const [eye, settled] = [stage.placeOf(professor), toPixels(professor)];
  const lag = (settled.x - eye.x) * sight.heading.x + (settled.y - eye.y) * sight.heading.y;
  return sight.length > 0 ? Math.min(full, pixelsIn(sight.length) + lag) : 0;
}

function drawSight(stage: Stage, professor: Professor): void {
  const { kind, mood, sight } = professor;
  const eye = stage.placeOf(professor);
  const reach = reachOf(stage, professor);
  if (reach <= 0 || !isNear(stage, eye, reach)) return;
  const isAlarmed = mood === 'alert' || mood === 'chasing';
  const cone = coneSprite(sight.heading, pixelsIn(PROFESSORS[kind].sightLength), isAlarmed);
  stage.field.within(stripOf(eye, sight.heading, 0, reach), () => stage.field.stamp(cone, eye));
}

const earshotSprite = remembered((radius: number) =>
  brushSprite(`earshot ${radius}`, around(radius + 1), (brush) => {
    brush.oval(0, 0, radius, radius, css(PIXEL.c, 0.1));
    for (let dash = 0; dash < EARSHOT.dashes; dash++) {
      for (let pixel = 0; pixel <= EARSHOT.dashPixels; pixel++) {
        const angle = (TAU * dash) / EARSHOT.dashes + pixel / radius;
        brush.dot(radius * Math.cos(angle) - 0.5, radius * Math.sin(angle) - 0.5, PIXEL.c);
      }
    }
  }),
);

/** It brightens as he makes out the running. */
function drawEarshot(stage: Stage, professor: Professor): void {
  const radius = pixelsIn(PROFESSORS[professor.kind].earshot);
  const place = stage.placeOf(professor);
  const isListening = radius > 0 && professor.mood !== 'defeated' && professor.mood !== 'lecturing';
  if (!isListening || !isNear(stage, place, radius)) return;
  const opacity = EARSHOT.faint + ((1 - EARSHOT.faint) * professor.heardTicks) / HEARD_AFTER_TICKS;
  stage.field.stamp(earshotSprite(radius), place, { opacity });
}

export function drawSenses(stage: Stage): void {
  for (const professor of stage.frame.state.floor.professors) {
    drawEarshot(stage, professor);
    drawSight(stage, professor);
  }
}
