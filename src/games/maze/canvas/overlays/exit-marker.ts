import { progressOf } from '../../../../draw/canvas/easing.ts';
import { drawMarker } from '../../../../draw/canvas/edge-marker.ts';
import { shifted } from '../../../../draw/canvas/layers.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { clamp, contains } from '../../../../engine/geometry.ts';
import { distanceBetween, headingTo } from '../../../../engine/heading.ts';
import { PANEL } from '../camera.ts';
import { WAY_OUT } from '../sprites/marks.ts';
import { standing } from '../sprites/pictures.ts';
import { type Stage, toPixels } from '../stage.ts';

/** In pixels. It hugs the edge: further in, it would hide a corridor and look like a thing to pick up. */
const INSET = 20;
/** The minimap may be in either top corner, within this share of the width and of the height. */
const CORNER = { width: 0.18, height: 0.25 };

/** To the nearest exit, while none is on show. */
export function pointToExit(stage: Stage): void {
  const { shown, glassSize } = stage;
  const { floor, student } = stage.frame.state;
  if (floor.exits.some((exit) => contains(shown, toPixels(exit)))) return;
  const nearest = floor.exits.reduce((best, exit) =>
    distanceBetween(student, exit) < distanceBetween(student, best) ? exit : best,
  );
  const exit = toPixels(nearest);
  const x = clamp(exit.x - shown.x, INSET, shown.width - INSET);
  const offCentre = Math.abs(x - shown.width / 2);
  /** From 0 to 1 as the marker nears something that it must go round. */
  const nearness = (gap: number): number => progressOf(gap, 2 * INSET, INSET);
  const zoom = shown.height / glassSize.height;
  const map = shown.height * CORNER.height * nearness(shown.width * (0.5 - CORNER.width) - offCentre);
  const panel = PANEL.height * zoom * nearness(offCentre - (PANEL.width * zoom) / 2);
  const place = shifted(shown, x, clamp(exit.y - shown.y, INSET + map, shown.height - INSET - panel));
  drawMarker(stage, place, headingTo(place, exit), standing(WAY_OUT), PIXEL.e);
}
