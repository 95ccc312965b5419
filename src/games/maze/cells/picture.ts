import type { Picture, Placed } from '../../../cartridge/picture.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { isKindIn } from '../../../engine/kinds.ts';
import { lookNamed } from '../look.ts';
import { ITEMS } from '../rules/item-kinds.ts';
import { LETTERS, type Plan } from '../rules/plans/plan.ts';
import { TILE } from '../rules/tuning.ts';
import { RIGHT } from '../rules/ways.ts';
import { drawPerson } from './people.ts';
import { dotsOf, Projection, pitchFor, toRowTop } from './projection.ts';
import { School } from './school/school.ts';
import { EYES } from './sprites/people.ts';
import type { Stage } from './stage.ts';
import { drawDoor, drawExit, drawItem, drawPencil } from './things.ts';

function planOf({ width, height, scenery, figures }: Picture): Plan {
  const tiles = Array.from({ length: Math.ceil(height / TILE) }, () =>
    new Array<string>(Math.ceil(width / TILE)).fill(LETTERS.corridor),
  );
  for (const [figure, x, y] of figures) {
    const column = Math.floor(x / TILE);
    if (figure === 'wall') tiles[Math.floor(y / TILE)]?.fill(LETTERS.wall, column, column + 1);
  }
  return { name: '', look: lookNamed(scenery), isDark: false, rows: tiles.map((row) => row.join('')) };
}

/** Walls are drawn best on even rows. This is 1 if most lie on odd ones, and the picture is better a row down. */
function rowShiftOf({ figures }: Picture): number {
  const walls = figures.filter(([figure]) => figure === 'wall');
  const onOddRows = walls.filter(([, , y]) => Math.floor(y / TILE) % 2 === 1);
  return 2 * onOddRows.length > walls.length ? 1 : 0;
}

function drawPlaced(stage: Stage, [figure, x, y]: Placed): void {
  if (isKindIn(EYES, figure)) drawPerson(stage, figure, { x, y });
  if (isKindIn(ITEMS, figure)) drawItem(stage, figure, { x, y });
  if (figure === 'exit') drawExit(stage, { x, y });
  if (figure === 'door') drawDoor(stage, { x, y, pieces: 0, isOpen: false });
  if (figure === 'pencil') drawPencil(stage, { x, y, way: RIGHT, isFlying: false, tumbleTicks: 0 });
}

/** The middle of the picture, where the student is, and as much round it as fits. */
export function drawPicture(surface: CellSurface, picture: Picture): void {
  const tiles = { width: picture.width / TILE, height: picture.height / TILE };
  const pitch = pitchFor(surface, tiles);
  const shift = rowShiftOf(picture);
  const figures = picture.figures.map(([figure, x, y]): Placed => [figure, x, y + shift * TILE]);
  const school = new School(
    planOf({ ...picture, height: picture.height + shift * TILE, figures }),
    pitch,
    surface.capabilities,
  );
  const view = dotsOf(surface);
  const corner = {
    x: (school.extent.width - view.width) >> 1,
    y: toRowTop((school.extent.height + shift * pitch - view.height) / 2),
  };
  const stage = { surface, projection: new Projection(pitch, corner), seconds: 0, reducedMotion: true };
  school.draw(surface, corner);
  const studentLast = figures.toSorted(([a], [b]) => Number(a === 'student') - Number(b === 'student'));
  for (const placed of studentLast) drawPlaced(stage, placed);
}
