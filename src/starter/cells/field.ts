// Paints a look's sky and figures in dots.
import { DOTS_PER_CELL, drawSprite } from '../../draw/cells/dots.ts';
import { drawGhostShape, labelGhost } from '../../draw/cells/ghost.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { mix } from '../../draw/colour.ts';
import { INK, STEEL } from '../../draw/palette.ts';
import { type Box, clamp, type Point, type Size } from '../../engine/geometry.ts';
import { createRandom, randomInteger } from '../../engine/random.ts';
import type { Look } from '../look.ts';
import type { Actor, Shot } from '../scene.ts';

const CELLS_PER_STAR = 70;
const STAR_SEED = 1;

/** A point of the field lands on the dot at `point * scale + (x, y)`. */
export interface Lens extends Readonly<Point> {
  readonly scale: number;
}

/** Centres the field, as large as fits. Where even a dot to a unit does not, it follows the focus. */
export function lensOn(field: Size, surface: Size, focus: Point | undefined): Lens {
  const dots = surface.height * DOTS_PER_CELL;
  const scale = Math.max(1, Math.min(surface.width / field.width, dots / field.height));
  const offset = (shown: number, whole: number, centre = 0): number =>
    Math.round(shown >= whole ? (shown - whole) / 2 : clamp(shown / 2 - centre, shown - whole, 0));
  return {
    scale,
    x: offset(surface.width, field.width * scale, focus?.x),
    y: offset(dots, field.height * scale, focus?.y),
  };
}

function dotOf({ x, y }: Point, lens: Lens): Point {
  return { x: Math.round(lens.x + x * lens.scale), y: Math.round(lens.y + y * lens.scale) };
}

function boxOf(actor: Actor, lens: Lens): Box {
  const { x, y } = dotOf(actor, lens);
  const width = actor.pose.width * Math.round(lens.scale);
  const height = actor.pose.height * Math.round(lens.scale);
  return { x: x - (width >> 1), y: y - (height >> 1), width, height };
}

function paintSky(surface: CellSurface, { sky, skyline, paints }: Look): void {
  const { width, height } = surface;
  for (let y = 0; y < height; y++) surface.fill({ x: 0, y, width, height: 1 }, mix(...sky, y / height));
  const random = createRandom(STAR_SEED);
  for (let stars = 0; stars < (width * height) / CELLS_PER_STAR; stars++) {
    surface.put(randomInteger(random, 0, width), randomInteger(random, 0, height), '.', STEEL);
  }
  const y = height * DOTS_PER_CELL - skyline.height;
  for (let x = 0; x < width; x += skyline.width) drawSprite(surface, skyline, { x, y }, paints);
}

export function paintShot(whole: CellSurface, look: Look, { actors, ghost, sparks }: Shot, lens: Lens): void {
  whole.clear(INK);
  // Without the margins, so that the field's edges show.
  const [left, top] = [Math.max(0, lens.x), Math.max(0, Math.floor(lens.y / DOTS_PER_CELL))];
  const area = { x: left, y: top, width: whole.width - 2 * left, height: whole.height - 2 * top };
  paintSky(whole.region(area), look);
  const surface = whole.clipped(area);
  if (ghost) drawGhostShape(surface, ghost.pose, boxOf(ghost, lens));
  if (ghost?.isNamed) labelGhost(surface, boxOf(ghost, lens));
  sparks?.forEach((spark, progress) => {
    const { x, y } = dotOf(spark, lens);
    surface.dot(x, y, mix(spark.look, look.sky[1], progress));
  });
  for (const actor of actors.toReversed()) drawSprite(surface, actor.pose, boxOf(actor, lens), look.paints);
}
