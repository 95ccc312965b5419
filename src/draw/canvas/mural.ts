import type { Box, Point, Size } from '../../engine/geometry.ts';
import { blankSurface } from './areas.ts';
import { areaOf, isNear, type Placed } from './placed.ts';
import { ORIGIN } from './sprite.ts';
import { Stamper } from './stamper.ts';

/** A tile that changes is replaced by another object. */
export type Tile = Omit<Placed, 'size'>;

interface Plaster {
  readonly canvas: HTMLCanvasElement;
  readonly stamper: Stamper;
  readonly size: Size;
}

/** Past so many changes, painting it all again is quicker than mending each. */
const MOST_REPAIRS = 24;
/** A stamp lands on whole pixels, and so may reach this far past its bounds. */
const ROUNDING_PIXELS = 2;

/**
 * Hundreds of sprites that seldom change, under or over things that always do. They are kept together
 * on a clear canvas, which is mended where a tile comes or goes, and shown by one copy.
 */
export class Mural {
  private plaster: Plaster | undefined;
  private tiles: readonly Tile[] = [];
  private covered: Box | undefined;

  /** Tiles stay within `size`, from the origin. Later ones lie over earlier ones. */
  update(onto: Stamper, size: Size, tiles: readonly Tile[]): void {
    const plaster = this.plasterFor(onto, size);
    const changed = differences(this.tiles, tiles);
    this.tiles = tiles;
    if (changed.length === 0) return;
    const margin = ROUNDING_PIXELS / onto.camera.scale;
    const repairs =
      changed.length > MOST_REPAIRS
        ? [{ ...ORIGIN, ...size }]
        : changed.map((tile) => areaOf([tile], margin));
    for (const repair of repairs) mend(plaster, repair, tiles, margin);
    this.covered = tiles.length > 0 ? areaOf(tiles, margin) : undefined;
  }

  show({ surface: { context }, camera }: Stamper, shift: Point, opacity = 1): void {
    if (!this.plaster || !this.covered) return;
    const { canvas, stamper } = this.plaster;
    const { x, y, width, height } = pixelsOf(this.covered, stamper);
    const left = x + camera.x + Math.round(shift.x * camera.scale);
    const top = y + camera.y + Math.round(shift.y * camera.scale);
    context.globalAlpha = opacity;
    context.drawImage(canvas, x, y, width, height, left, top, width, height);
    context.globalAlpha = 1;
  }

  /** At another scale or size it begins again, bare. */
  private plasterFor({ camera: { scale } }: Stamper, size: Size): Plaster {
    const { plaster } = this;
    const isSameSize = plaster?.size.width === size.width && plaster.size.height === size.height;
    if (isSameSize && plaster.stamper.camera.scale === scale) return plaster;
    this.tiles = [];
    this.covered = undefined;
    this.plaster = plasterOf(size, scale);
    return this.plaster;
  }
}

function plasterOf(size: Size, scale: number): Plaster {
  const surface = blankSurface({
    width: Math.ceil(size.width * scale),
    height: Math.ceil(size.height * scale),
  });
  return { canvas: surface.canvas, size, stamper: new Stamper(surface, { ...ORIGIN, scale }) };
}

function differences(before: readonly Tile[], after: readonly Tile[]): Tile[] {
  if (before.length === after.length && before.every((tile, index) => tile === after[index])) return [];
  const gone = new Set(before);
  const added = after.filter((tile) => !gone.delete(tile));
  return [...gone, ...added];
}

function mend({ stamper }: Plaster, repair: Box, tiles: readonly Tile[], margin: number): void {
  const { x, y, width, height } = pixelsOf(repair, stamper);
  stamper.surface.context.clearRect(x, y, width, height);
  stamper.within(repair, () => {
    for (const tile of tiles) if (isNear(tile, repair, 2 * margin)) stamper.stamp(tile.sprite, tile);
  });
}

/** Widened to whole pixels, as `Stamper.within` widens it. */
function pixelsOf({ x, y, width, height }: Box, { camera: { scale } }: Stamper): Box {
  const left = Math.floor(x * scale);
  const top = Math.floor(y * scale);
  return {
    x: left,
    y: top,
    width: Math.ceil((x + width) * scale) - left,
    height: Math.ceil((y + height) * scale) - top,
  };
}
