// What the professors can see and hear, drawn on the floor.
import { shifted } from '../../../draw/canvas/layers.ts';
import { PIXEL } from '../../../draw/canvas/pixel-palette.ts';
import { brushSprite } from '../../../draw/canvas/pixel-sprite.ts';
import { polar, TAU } from '../../../draw/canvas/shapes.ts';
import { around, boundsOf, ORIGIN, type Sprite } from '../../../draw/canvas/sprite.ts';
import { css } from '../../../draw/colour.ts';
import { remembered } from '../../../draw/remembered.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { HEARD_AFTER_TICKS, PROFESSORS } from '../rules/professor-kinds.ts';
import type { Professor } from '../rules/state.ts';
import { SIGHT_HALF_WIDTH } from '../rules/tuning.ts';
import { isNear, pixelsIn, type Stage, toPixels } from './stage.ts';

const HALF_WIDTH = pixelsIn(SIGHT_HALF_WIDTH);
/** Sight is as wide as the corridor so many pixels from the eye: the rules' blind spot is at its shoulders. */
const FLARE = 10;
/** A brighter beam fans out inside it over so many pixels, and fades by steps towards the far end. */
const BEAM = { spread: 44, steps: [0.5, 0.4, 0.32, 0.25, 0.19] };
const OPACITY = { whole: 0.18, rim: 0.85 };
/** Paler than amber, which would pass for red on a red carpet. */
const LAMPLIGHT = 0xffdc64;
const HATCH = { every: 6, width: 2, opacity: 0.2 };
/** The rim is dashed at the sides, so that it is never taken for a wall. */
const DASH = { every: 4, length: 2 };
const EARSHOT = { dashes: 36, dashPixels: 6, fill: 0.13, faint: 0.7 };

/** The part of a line of sight between two distances from the eye. */
export function stripOf(eye: Point, { x, y }: Point, from: number, to: number, halfWidth = HALF_WIDTH): Box {
  return boundsOf([
    shifted(eye, x * from - y * halfWidth, y * from - x * halfWidth),
    shifted(eye, x * to + y * halfWidth, y * to + x * halfWidth),
  ]);
}

/** How strong the light is, so far from the eye and so far from the middle line. */
function glareAt(along: number, aside: number, length: number): number {
  const isSide = aside > HALF_WIDTH - 1 && along % DASH.every < DASH.length;
  if (isSide || along === length - 1) return OPACITY.rim;
  const isInBeam = aside < 1 + (HALF_WIDTH * along) / Math.min(length, BEAM.spread);
  const step = BEAM.steps[Math.floor((along / length) * BEAM.steps.length)] ?? 0;
  return OPACITY.whole + (isInBeam ? step : 0);
}

/** Hatched as well as red when it has found the student, for those who cannot tell the colours apart. */
function coneSprite(heading: Point, length: number, isAlarmed: boolean): Sprite {
  const key = `cone ${heading.x} ${heading.y} ${length} ${isAlarmed ? 'alarmed' : 'calm'}`;
  return brushSprite(key, stripOf(ORIGIN, heading, 0, length), (brush) => {
    for (let along = 0; along < length; along++) {
      const half = Math.ceil(HALF_WIDTH * Math.min(1, (along + 1) / FLARE));
      const { x, y } = stripOf(ORIGIN, heading, along, along + 1, half);
      for (let across = 0; across < 2 * half; across++) {
        const dot = heading.x === 0 ? { x: x + across, y } : { x, y: y + across };
        const isHatched = isAlarmed && (dot.x + dot.y + length * HATCH.every) % HATCH.every < HATCH.width;
        const glare = glareAt(along, Math.abs(across + 0.5 - half), length) + (isHatched ? HATCH.opacity : 0);
        const alarm = isHatched ? PIXEL.p : PIXEL.r;
        brush.dot(dot.x, dot.y, css(isAlarmed ? alarm : LAMPLIGHT, glare));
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
  brushSprite(`earshot ${radius}`, around(radius + 3), (brush) => {
    brush.oval(0, 0, radius, radius, css(PIXEL.c, EARSHOT.fill));
    brush.ring(0, 0, radius + 2, radius + 2, css(PIXEL.k, 0.7), 4);
    for (let dash = 0; dash < EARSHOT.dashes; dash++) {
      for (let pixel = 0; pixel <= EARSHOT.dashPixels; pixel++) {
        const { x, y } = polar(-1, -1, (TAU * dash) / EARSHOT.dashes + pixel / radius, radius);
        brush.rect(x, y, 2, 2, PIXEL.c);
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
