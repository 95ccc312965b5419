import { type Camera, pointUnder } from '../../../../draw/canvas/camera.ts';
import { box } from '../../../../draw/canvas/shapes.ts';
import { boundsOf, ORIGIN, type Sprite, type Surface } from '../../../../draw/canvas/sprite.ts';
import { SpriteCache } from '../../../../draw/canvas/sprite-cache.ts';
import type { Sheet } from '../../../../draw/canvas/stamper.ts';
import { css } from '../../../../draw/colour.ts';
import { contains, type Point } from '../../../../engine/geometry.ts';
import { createRandom } from '../../../../engine/random.ts';
import { FIELD } from '../../rules/field.ts';
import type { Layer, Moment, Place, Strip } from './place.ts';

/** The sky is painted this far past the surface, so that a shake does not call for another. */
const SHAKE_ROOM = 48;
const MIST_OPACITY = 0.55;

interface Painted {
  readonly sky: Sprite;
  readonly cache: SpriteCache;
}

/** One place as pixels. They are painted again only when the scale changes or the surface grows. */
export class Panorama {
  private painted: Painted | undefined;
  private readonly layers: readonly { readonly layer: Layer; readonly sprite: Sprite | undefined }[];

  constructor(readonly place: Place) {
    this.layers = place.layers.map((layer, depth) => ({
      layer,
      sprite: layer.strip && stripSprite(layer.strip, layer.length, depth),
    }));
  }

  draw(surface: Surface, camera: Camera, moment: Moment): void {
    const { sky, cache } = this.paintedFor(surface, camera);
    sheetAt(surface, cache, camera).stamp(sky, ORIGIN);
    for (const { layer, sprite } of this.layers) {
      // As wide as the strip's bitmap, so that its copies meet on a whole pixel.
      const period = Math.ceil(layer.length * camera.scale);
      const start = camera.x - Math.round(moment.seconds * layer.speed * camera.scale);
      // One copy more at each end: its life may lean out into view.
      const first = start - (Math.ceil(start / period) + 1) * period;
      for (let x = first; x < surface.width + period; x += period) {
        const sheet = sheetAt(surface, cache, { x, y: camera.y });
        if (sprite) sheet.stamp(sprite, ORIGIN);
        layer.life?.(sheet, moment);
      }
    }
  }

  private paintedFor(surface: Surface, camera: Camera): Painted {
    const near = pointUnder(camera, ORIGIN);
    const far = pointUnder(camera, { x: surface.width, y: surface.height });
    const { painted } = this;
    const isCovered = painted && contains(painted.sky.bounds, near) && contains(painted.sky.bounds, far);
    if (isCovered && painted.cache.scale === camera.scale) return painted;

    // It takes in the whole field, because a cropped preview pans across it.
    const view = boundsOf([near, far, ORIGIN, { x: FIELD.width, y: FIELD.height }], SHAKE_ROOM);
    const sky: Sprite = { key: 'sky', bounds: view, paint: (painter) => this.place.paintSky(painter, view) };
    // A place has few sprites and needs them all, so none is ever dropped.
    this.painted = { sky, cache: new SpriteCache(camera.scale, Number.POSITIVE_INFINITY) };
    return this.painted;
  }
}

/** Stamps on whole pixels, from an origin in pixels, and skips what is out of sight. */
function sheetAt({ context, width, height }: Surface, cache: SpriteCache, origin: Point): Sheet {
  return {
    stamp(sprite, place, { opacity = 1 } = {}) {
      const bitmap = cache.bitmapOf(sprite);
      const left = origin.x + Math.round(place.x * cache.scale) + bitmap.x;
      const top = origin.y + Math.round(place.y * cache.scale) + bitmap.y;
      const isInSight = left < width && left + bitmap.width > 0 && top < height && top + bitmap.height > 0;
      if (!isInSight || opacity <= 0) return;
      if (opacity < 1) context.globalAlpha = opacity;
      context.drawImage(bitmap.print, left, top);
      if (opacity < 1) context.globalAlpha = 1;
    },
  };
}

function stripSprite({ top, bottom, mist, coats }: Strip, length: number, depth: number): Sprite {
  return {
    key: `strip ${depth}`,
    bounds: { x: 0, y: top, width: length, height: bottom - top },
    paint(painter) {
      coats.forEach((coat, index) => {
        for (const x of [-length, 0, length]) {
          painter.at({ x }, () => coat(painter, createRandom(length + index, depth), length));
        }
      });
      if (mist === undefined) return;
      const rising = painter.linear(0, top, 0, bottom, [css(mist, 0), css(mist, 0), css(mist, MIST_OPACITY)]);
      painter.blended('source-atop', () => painter.fill(box(0, top, 2 * length, 2 * (bottom - top)), rising));
    },
  };
}
