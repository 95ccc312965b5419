import type { Box, Point } from '../../engine/geometry.ts';
import { type Colour, css } from '../colour.ts';
import type { Camera } from './camera.ts';
import { Painter } from './painter.ts';
import type { Sprite, Surface } from './sprite.ts';
import { SpriteCache } from './sprite-cache.ts';

/** How many surfaces' worth of sprites are kept. Sprites grow with the surface, so the budget does too. */
const CACHED_SURFACES = 8;
const LEAST_CACHED_PIXELS = 2_000_000;

export interface StampStyle {
  readonly opacity?: number;
  /** Any size but 1 is slower and softer: for what passes quickly. */
  readonly size?: number;
}

const PLAIN: StampStyle = {};

/** Whatever sprites can be stamped on. */
export interface Sheet {
  stamp(sprite: Sprite, place: Point, style?: StampStyle): void;
}

/** Draws one frame: copies sprites onto a surface, through a camera. */
export class Stamper implements Sheet {
  private readonly cache: SpriteCache;
  private isLeaning = false;

  /** Takes over the sprites of the frame before, unless the scale has changed. */
  constructor(
    readonly surface: Surface,
    readonly camera: Camera,
    previous?: Stamper,
  ) {
    const budget = Math.max(LEAST_CACHED_PIXELS, surface.width * surface.height * CACHED_SURFACES);
    const isReusable = previous?.cache.scale === camera.scale;
    this.cache = isReusable ? previous.cache : new SpriteCache(camera.scale, budget);
  }

  /** Lands on whole pixels, where a copy is both sharpest and fastest. */
  stamp(sprite: Sprite, place: Point, { opacity = 1, size = 1 }: StampStyle = PLAIN): void {
    const { camera } = this;
    const originX = Math.round(place.x * camera.scale) + camera.x;
    const originY = Math.round(place.y * camera.scale) + camera.y;
    if (opacity <= 0 || size <= 0 || this.isOutOfSight(sprite, originX, originY, size)) return;
    const { context } = this.surface;
    const { print, x, y, width, height } = this.cache.bitmapOf(sprite);
    if (opacity < 1) context.globalAlpha = opacity;
    context.drawImage(print, originX + x * size, originY + y * size, width * size, height * size);
    if (opacity < 1) context.globalAlpha = 1;
  }

  /** Turns whatever `draw` stamps about a pivot. It is slow: for one large thing that must turn smoothly. */
  leaning(pivot: Point, radians: number, draw: () => void): void {
    const { context } = this.surface;
    const x = pivot.x * this.camera.scale + this.camera.x;
    const y = pivot.y * this.camera.scale + this.camera.y;
    new Painter(context).at({ x, y, turn: radians }, () => {
      context.translate(-x, -y);
      this.isLeaning = true;
      draw();
      this.isLeaning = false;
    });
  }

  /** Cuts off whatever `draw` does outside an area, which is widened to whole pixels. */
  within({ x, y, width, height }: Box, draw: () => void): void {
    const { context } = this.surface;
    const { camera } = this;
    const left = Math.floor(x * camera.scale);
    const top = Math.floor(y * camera.scale);
    const right = Math.ceil((x + width) * camera.scale);
    const bottom = Math.ceil((y + height) * camera.scale);
    context.save();
    context.beginPath();
    context.rect(left + camera.x, top + camera.y, right - left, bottom - top);
    context.clip();
    draw();
    context.restore();
  }

  /** For the few shapes that change too much to be sprites. */
  paint(draw: (painter: Painter) => void): void {
    const painter = new Painter(this.surface.context);
    painter.at(this.camera, () => draw(painter));
  }

  /** Lays a colour over an area, to the nearest pixel. */
  fill({ x, y, width, height }: Box, colour: Colour, opacity = 1): void {
    if (opacity <= 0 || width <= 0 || height <= 0) return;
    const { context } = this.surface;
    const { camera } = this;
    const left = Math.round(x * camera.scale);
    const top = Math.round(y * camera.scale);
    const right = Math.round((x + width) * camera.scale);
    const bottom = Math.round((y + height) * camera.scale);
    // A browser remembers the colours that it has read, and each new opacity would make another.
    context.fillStyle = css(colour);
    if (opacity < 1) context.globalAlpha = opacity;
    context.fillRect(left + camera.x, top + camera.y, right - left, bottom - top);
    if (opacity < 1) context.globalAlpha = 1;
  }

  /** Lays a colour over the whole surface. */
  wash(colour: Colour, opacity = 1): void {
    if (opacity <= 0) return;
    const { context, width, height } = this.surface;
    context.fillStyle = css(colour, opacity);
    context.fillRect(0, 0, width, height);
  }

  /** Such a sprite is not even painted. `x` and `y` are its origin's pixel. */
  private isOutOfSight({ bounds }: Sprite, x: number, y: number, size: number): boolean {
    if (this.isLeaning) return false;
    const scale = this.camera.scale * size;
    const left = x + bounds.x * scale;
    const top = y + bounds.y * scale;
    if (left > this.surface.width || top > this.surface.height) return true;
    return left + bounds.width * scale < 0 || top + bounds.height * scale < 0;
  }
}

/** Paints every stamp afresh, and keeps none: for a picture that is drawn once. */
export function sheetOf(painter: Painter): Sheet {
  return {
    stamp: (sprite, { x, y }, { opacity = 1, size = 1 } = {}) =>
      painter.faded(opacity, () => painter.at({ x, y, scale: size }, () => sprite.paint(painter))),
  };
}
