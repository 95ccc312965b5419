// The Serpent's figure of eight, measured once, so that a place on it can be found by distance.
import { lerp, type Point } from '../../../../engine/geometry.ts';
import { distanceBetween, sine } from '../../../../engine/heading.ts';

/** It has a ripple in it. Lengths are in columns. */
const COURSE = { reach: 29, depth: 15, swing: 7, ripple: 1.3, ripplesATurn: 6 };
const SURVEY_STEPS = 2000;
/** Columns between marks: a stretch that is short enough to be straight. */
const SPACING = 0.25;

function spotAt(turn: number): Point {
  const ripple = COURSE.ripple * sine(turn * COURSE.ripplesATurn);
  return { x: COURSE.reach * sine(turn), y: COURSE.depth + COURSE.swing * sine(turn * 2) + ripple };
}

function survey(): Point[] {
  const marks: Point[] = [];
  let covered = 0;
  for (let step = 0; step < SURVEY_STEPS; step++) {
    const length = distanceBetween(spotAt(step / SURVEY_STEPS), spotAt((step + 1) / SURVEY_STEPS));
    while (marks.length * SPACING < covered + length) {
      marks.push(spotAt((step + (marks.length * SPACING - covered) / length) / SURVEY_STEPS));
    }
    covered += length;
  }
  return marks;
}

/** Surveyed when first needed, since it would slow the start of every run. */
let surveyed: readonly Point[] | undefined;
const START = spotAt(0);

/** So many columns along the course, which comes round again. Below 0 is behind its start. */
export function spotAlong(columns: number): Point {
  surveyed ??= survey();
  const laps = columns / SPACING / surveyed.length;
  const place = (laps - Math.floor(laps)) * surveyed.length;
  const index = Math.floor(place);
  const from = surveyed[index] ?? START;
  const to = surveyed[(index + 1) % surveyed.length] ?? START;
  return { x: lerp(from.x, to.x, place - index), y: lerp(from.y, to.y, place - index) };
}
