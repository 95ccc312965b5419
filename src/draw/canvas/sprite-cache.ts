import type { Point } from '../../engine/geometry.ts';
import { Painter } from './painter.ts';
import type { Sprite } from './sprite.ts';

/** `x` and `y` lead from the sprite's origin to the canvas's corner, in pixels. */
interface Bitmap extends Readonly<Point> {
  readonly canvas: HTMLCanvasElement;
  lastUse: number;
}

/** Sprites as pixels, at one scale. Past its budget, those longest unused are dropped. */
export class SpriteCache {
  private readonly bitmaps = new Map<string, Bitmap>();
  private pixels = 0;
  private uses = 0;

  constructor(
    readonly scale: number,
    private readonly budgetPixels: number,
  ) {}

  bitmapOf(sprite: Sprite): Readonly<Bitmap> {
    const bitmap = this.bitmaps.get(sprite.key) ?? this.add(sprite);
    this.uses += 1;
    bitmap.lastUse = this.uses;
    return bitmap;
  }

  private add(sprite: Sprite): Bitmap {
    const bitmap = paintBitmap(sprite, this.scale);
    this.pixels += pixelsOf(bitmap);
    if (this.pixels > this.budgetPixels) this.makeRoom();
    this.bitmaps.set(sprite.key, bitmap);
    return bitmap;
  }

  private makeRoom(): void {
    const stalestFirst = [...this.bitmaps].sort(([, a], [, b]) => a.lastUse - b.lastUse);
    for (const [key, bitmap] of stalestFirst) {
      if (this.pixels <= this.budgetPixels) return;
      this.bitmaps.delete(key);
      this.pixels -= pixelsOf(bitmap);
    }
  }
}

function pixelsOf({ canvas }: Bitmap): number {
  return canvas.width * canvas.height;
}

function paintBitmap(sprite: Sprite, scale: number): Bitmap {
  const { bounds } = sprite;
  const x = Math.floor(bounds.x * scale);
  const y = Math.floor(bounds.y * scale);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil((bounds.x + bounds.width) * scale) - x);
  canvas.height = Math.max(1, Math.ceil((bounds.y + bounds.height) * scale) - y);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no room for another canvas');
  context.setTransform(scale, 0, 0, scale, -x, -y);
  sprite.paint(new Painter(context));
  return { canvas, x, y, lastUse: 0 };
}
