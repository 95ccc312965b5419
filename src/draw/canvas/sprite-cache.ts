import type { Box } from '../../engine/geometry.ts';
import { Painter } from './painter.ts';
import { Press, type Print } from './press.ts';
import type { Sprite } from './sprite.ts';

/** `x` and `y` lead from the sprite's origin to the print's corner, in pixels. */
interface Bitmap extends Readonly<Box> {
  readonly print: Print;
  lastUse: number;
}

/** Sprites as pixels, at one scale. Past its budget, those longest unused are dropped. */
export class SpriteCache {
  private readonly bitmaps = new Map<string, Bitmap>();
  private readonly press = new Press();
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
    const bitmap = this.paint(sprite);
    this.pixels += pixelsOf(bitmap);
    if (this.pixels > this.budgetPixels) this.makeRoom();
    this.bitmaps.set(sprite.key, bitmap);
    return bitmap;
  }

  private paint(sprite: Sprite): Bitmap {
    const { scale } = this;
    const { bounds } = sprite;
    const x = Math.floor(bounds.x * scale);
    const y = Math.floor(bounds.y * scale);
    const width = Math.max(1, Math.ceil((bounds.x + bounds.width) * scale) - x);
    const height = Math.max(1, Math.ceil((bounds.y + bounds.height) * scale) - y);
    const print = this.press.print({ width, height }, (paper) => {
      paper.setTransform(scale, 0, 0, scale, -x, -y);
      sprite.paint(new Painter(paper));
    });
    return { print, x, y, width, height, lastUse: 0 };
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

function pixelsOf({ width, height }: Bitmap): number {
  return width * height;
}
