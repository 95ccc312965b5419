// The school, in pixels of the art: 16 to a tile, from the top left corner of the plan.
import { blankSurface, cellsIn } from '../../../../draw/canvas/areas.ts';
import { areaShown, type Camera } from '../../../../draw/canvas/camera.ts';
import type { Surface } from '../../../../draw/canvas/sprite.ts';
import type { Point } from '../../../../engine/geometry.ts';
import type { LookId, Plan } from '../../rules/plans/plan.ts';
import { Raster } from './raster.ts';
import { Scenery } from './scenery.ts';
import { SIDE } from './survey.ts';

export { EXIT_FIGURE, WALL_FIGURE } from './figures.ts';

const CHUNK = 8 * SIDE;
/** So many are kept besides those in view: 4 MB, however large the plan. */
const SPARE_CHUNKS = 64;

/** One floor, painted a chunk at a time as it comes into view. Keep it for as long as its plan is played. */
export class School {
  private readonly scenery: Scenery;
  /** The longest unseen comes first. */
  private readonly chunks = new Map<string, HTMLCanvasElement>();

  constructor(plan: Plan) {
    this.scenery = new Scenery(plan);
  }

  /** Covers the whole surface. Doors, items and people are not drawn. */
  draw(surface: Surface, camera: Camera): void {
    const { context } = surface;
    const shown = cellsIn(areaShown(camera, surface), CHUNK);
    // Edges on whole pixels leave no seam at any scale.
    const edge = (chunks: number): number => Math.round(chunks * CHUNK * camera.scale);
    context.save();
    context.imageSmoothingEnabled = camera.scale < 1;
    for (const { x, y } of shown) {
      const [left, top] = [edge(x), edge(y)];
      const chunk = this.chunkAt({ x, y });
      context.drawImage(chunk, camera.x + left, camera.y + top, edge(x + 1) - left, edge(y + 1) - top);
    }
    context.restore();
    for (const key of this.chunks.keys()) {
      if (this.chunks.size <= shown.length + SPARE_CHUNKS) break;
      this.chunks.delete(key);
    }
  }

  private chunkAt(cell: Point): HTMLCanvasElement {
    const key = `${cell.x} ${cell.y}`;
    const chunk = this.chunks.get(key) ?? this.paint(cell);
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    return chunk;
  }

  private paint({ x, y }: Point): HTMLCanvasElement {
    const area = { x: x * CHUNK, y: y * CHUNK, width: CHUNK, height: CHUNK };
    const { canvas, context } = blankSurface(area);
    const image = context.createImageData(CHUNK, CHUNK);
    this.scenery.paint(new Raster(area, new Int32Array(image.data.buffer)), area);
    context.putImageData(image, 0, 0);
    return canvas;
  }
}

/** By column and row. */
type Tile = Point & { readonly letter: string };

/** Covers the surface with these tiles, and with corridor elsewhere. */
export function drawStill(surface: Surface, camera: Camera, look: LookId, tiles: readonly Tile[]): void {
  const shown = areaShown(camera, surface);
  const letters = new Map(tiles.map(({ x, y, letter }) => [`${x} ${y}`, letter]));
  const tilesTo = (end: number): { length: number } => ({ length: Math.ceil(end / SIDE) + 1 });
  const rows = Array.from(tilesTo(shown.y + shown.height), (_, y) =>
    Array.from(tilesTo(shown.x + shown.width), (_, x) => letters.get(`${x} ${y}`) ?? '.').join(''),
  );
  new School({ name: '', look, isDark: false, rows }).draw(surface, camera);
}
