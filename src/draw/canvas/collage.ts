import type { Box, Point } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import type { Camera } from './camera.ts';
import { boundsOf, type Sprite, type Surface } from './sprite.ts';
import { type Sheet, Stamper, type StampStyle } from './stamper.ts';

interface Scrap extends Readonly<Point>, Required<StampStyle> {
  readonly sprite: Sprite;
  /** What lies outside it is cut off. */
  readonly crop: Box | undefined;
}

interface Showing {
  readonly surface: Surface;
  readonly camera: Camera;
  readonly stamper: Stamper;
  readonly scraps: readonly Scrap[];
}

/** A stamp lands on whole pixels, and so may reach this far past its bounds. */
const ROUNDING_PIXELS = 3;

/**
 * For a picture that mostly stands still, on a canvas that nothing else draws on. It gathers a frame's
 * stamps and repaints only where they differ from the last frame's, so an idle frame touches no pixel.
 */
export class Collage implements Sheet {
  private scraps: Scrap[] = [];
  private crop: Box | undefined;
  private last: Showing | undefined;

  constructor(private readonly ground: Colour) {}

  stamp(sprite: Sprite, { x, y }: Point, { opacity = 1, size = 1 }: StampStyle = {}): void {
    if (opacity > 0 && size > 0) this.scraps.push({ sprite, x, y, opacity, size, crop: this.crop });
  }

  /** Cuts off whatever `draw` stamps outside an area. */
  within(area: Box, draw: () => void): void {
    this.crop = area;
    draw();
    this.crop = undefined;
  }

  /** Brings the surface up to date with all that has been stamped since the last showing. */
  show(surface: Surface, camera: Camera): void {
    const { last, scraps } = this;
    const stamper = new Stamper(surface, camera, last?.stamper);
    this.last = { surface, camera, stamper, scraps };
    this.scraps = [];
    if (!last || !isSameView(last, this.last)) {
      this.paint(stamper, scraps);
      return;
    }
    const changed = [...changedFrom(last.scraps, scraps), ...changedFrom(scraps, last.scraps)];
    if (changed.length === 0) return;
    const damage = areaOf(changed, ROUNDING_PIXELS / camera.scale);
    stamper.within(damage, () => this.paint(stamper, scraps));
  }

  private paint(stamper: Stamper, scraps: readonly Scrap[]): void {
    stamper.wash(this.ground);
    for (const scrap of scraps) {
      const stamp = (): void => stamper.stamp(scrap.sprite, scrap, scrap);
      if (scrap.crop) stamper.within(scrap.crop, stamp);
      else stamp();
    }
  }
}

function hasSame<T>(a: T, b: T, fields: readonly (keyof T)[]): boolean {
  return fields.every((field) => a[field] === b[field]);
}

function isSameView(a: Showing, b: Showing): boolean {
  return (
    hasSame(a.surface, b.surface, ['context', 'width', 'height']) &&
    hasSame(a.camera, b.camera, ['x', 'y', 'scale'])
  );
}

/** Compared in order, since the same stamps in another order make another picture. */
function changedFrom(others: readonly Scrap[], scraps: readonly Scrap[]): Scrap[] {
  return scraps.filter((scrap, index) => {
    const other = others[index];
    return (
      other?.sprite.key !== scrap.sprite.key || !hasSame(scrap, other, ['x', 'y', 'opacity', 'size', 'crop'])
    );
  });
}

function areaOf(scraps: readonly Scrap[], margin: number): Box {
  const corners = scraps.flatMap(({ sprite: { bounds }, x, y, size }) => [
    { x: x + bounds.x * size, y: y + bounds.y * size },
    { x: x + (bounds.x + bounds.width) * size, y: y + (bounds.y + bounds.height) * size },
  ]);
  return boundsOf(corners, margin);
}
