import type { Figure, Picture, Placed } from '../../cartridge/picture.ts';
import { contains, type Point } from '../../engine/geometry.ts';
import { isSolid, letterAt, TILE } from './rules/plans/plan.ts';
import type { MazeState } from './rules/state.ts';

/** In tiles, with the student's in the middle. */
const COLUMNS = 15;
const ROWS = 9;

/** From back to front. */
export function pictureOf({ floor, student }: MazeState): Picture {
  const left = Math.floor(student.x / TILE) - (COLUMNS - 1) / 2;
  const top = Math.floor(student.y / TILE) - (ROWS - 1) / 2;
  const window = { x: left * TILE, y: top * TILE, width: COLUMNS * TILE, height: ROWS * TILE };
  const figures: Placed[] = [];
  const place = (figure: Figure, { x, y }: Point): void => {
    if (contains(window, { x, y }))
      figures.push([figure, Math.round(x - window.x), Math.round(y - window.y)]);
  };
  for (let row = top; row < top + ROWS; row++) {
    for (let column = left; column < left + COLUMNS; column++) {
      const centre = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
      if (isSolid(letterAt(floor.plan, column, row))) place('wall', centre);
    }
  }
  for (const exit of floor.exits) place('exit', exit);
  for (const door of floor.doors) if (!door.isOpen) place('door', door);
  for (const item of floor.items) place(item.kind, item);
  for (const professor of floor.professors)
    if (professor.mood !== 'defeated') place(professor.kind, professor);
  place('student', student);
  return { width: window.width, height: window.height, scenery: floor.plan.look, figures };
}
