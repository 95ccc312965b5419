import type { Box, Point } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import type { Camera } from './camera.ts';
import { areaOf, isNear, type Placed } from './placed.ts';
import type { Sprite, Surface } from './sprite.ts';
import { type Sheet, Stamper, type StampStyle } from './stamper.ts';

interface Scrap extends Placed {
  readonly opacity: number;
  readonly size: number;
  /** What lies outside it is cut off. */
  readonly crop: Box | undefined;
}

interface Run {
  readonly crop: Box | undefined;
  readonly scraps: Scrap[];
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
    const margin = ROUNDING_PIXELS / camera.scale;
    const damage = areaOf(changed, margin);
    const touched = scraps.filter((scrap) => isNear(scrap, damage, 2 * margin));
    stamper.within(damage, () => this.paint(stamper, touched));
  }

  private paint(stamper: Stamper, scraps: readonly Scrap[]): void {
    stamper.wash(this.ground);
    for (const run of runsOf(scraps)) {
      const stamp = (): void => {
        for (const scrap of run.scraps) stamper.stamp(scrap.sprite, scrap, scrap);
      };
      if (run.crop) stamper.within(run.crop, stamp);
      else stamp();
    }
  }
}

/** Scraps that follow one another under one crop, so that it is set once for them all. */
function runsOf(scraps: readonly Scrap[]): Run[] {
  const runs: Run[] = [];
  for (const scrap of scraps) {
    const run = runs.at(-1);
    if (run && run.crop === scrap.crop) run.scraps.push(scrap);
    else runs.push({ crop: scrap.crop, scraps: [scrap] });
  }
  return runs;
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
    return !other || !looksSame(scrap, other);
  });
}

function looksSame(a: Scrap, b: Scrap): boolean {
  const isSamePlace = a.x === b.x && a.y === b.y && a.size === b.size && a.crop === b.crop;
  return isSamePlace && a.opacity === b.opacity && a.sprite.key === b.sprite.key;
}
