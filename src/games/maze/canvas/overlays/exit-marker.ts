// A flat tab on the very edge of the glass: anything standing in a corridor would look like a thing to pick up.
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { GREEN, INK } from '../../../../draw/palette.ts';
import { type Box, clamp, contains, type Point } from '../../../../engine/geometry.ts';
import { distanceBetween } from '../../../../engine/heading.ts';
import { type Stage, toPixels } from '../stage.ts';

const TAB = { width: 66, height: 24, corner: 4, textSize: 14, textX: 9, arrowX: 20 };
const ARROW = 'M-6 -2.5h5v-4L7 0l-8 6.5v-4h-5z';
const COMPASS_POINTS = 8;

/** `point` counts clockwise from the right. */
function tabSprite(point: number): Sprite {
  const { width, height, corner } = TAB;
  const turn = (2 * Math.PI * point) / COMPASS_POINTS;
  const side = Math.abs(point) > COMPASS_POINTS / 4 ? -1 : 1;
  return {
    key: `exit tab ${point}`,
    bounds: around(width / 2 + 1, height / 2 + 1),
    paint(painter) {
      const tab = box(-width / 2, -height / 2, width, height, corner);
      painter.fill(tab, GREEN);
      painter.stroke(tab, INK, 2);
      label(painter, 'EXIT', -side * TAB.textX, 0, { size: TAB.textSize, face: 'heavy', colour: INK });
      painter.at({ x: side * TAB.arrowX, turn }, () => painter.fill(svg(ARROW), INK));
    },
  };
}

/** Along the edge that it is on, until it is past the map, which is in a top corner. */
function clearOf(map: Box, { x, y }: Point, glassWidth: number): Point {
  const left = map.x - TAB.width / 2;
  const right = map.x + map.width + TAB.width / 2;
  const below = map.y + map.height + TAB.height / 2;
  if (x <= left || x >= right || y >= below) return { x, y };
  if (y > TAB.height / 2) return { x, y: below };
  return { x: x > glassWidth / 2 ? left : right, y };
}

/** To the nearest exit, while none is on show. `map` is where the minimap lies on the glass. */
export function pointToExit(stage: Stage, map: Box | undefined): void {
  const { shown, glass, glassSize } = stage;
  const { floor, student } = stage.frame.state;
  if (floor.exits.some((exit) => contains(shown, toPixels(exit)))) return;
  const nearest = floor.exits.reduce((best, exit) =>
    distanceBetween(student, exit) < distanceBetween(student, best) ? exit : best,
  );
  const exit = stage.toGlass(toPixels(nearest));
  const onEdge = {
    x: clamp(exit.x, TAB.width / 2, glassSize.width - TAB.width / 2),
    y: clamp(exit.y, TAB.height / 2, glassSize.height - TAB.height / 2),
  };
  const place = map ? clearOf(map, onEdge, glassSize.width) : onEdge;
  const turn = Math.atan2(nearest.y - student.y, nearest.x - student.x);
  glass.stamp(tabSprite(Math.round((turn * COMPASS_POINTS) / (2 * Math.PI))), place);
}
