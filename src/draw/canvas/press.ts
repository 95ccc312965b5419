import type { Size } from '../../engine/geometry.ts';
import { blankSurface } from './areas.ts';
import type { Paper } from './painter.ts';

/** Pixels that will not change again. */
export type Print = ImageBitmap | HTMLCanvasElement;

/** Makes prints from one canvas, used over and over: a canvas for each takes three times as long. */
export class Press {
  private paper: OffscreenCanvasRenderingContext2D | null | undefined;

  print(size: Size, paint: (paper: Paper) => void): Print {
    this.paper ??= typeof OffscreenCanvas === 'undefined' ? null : new OffscreenCanvas(1, 1).getContext('2d');
    if (!this.paper) return paintCanvas(size, paint);
    const { canvas } = this.paper;
    // Sizing it also undoes whatever the last painting left set.
    canvas.width = size.width;
    canvas.height = size.height;
    paint(this.paper);
    return canvas.transferToImageBitmap();
  }
}

/** For Safari before 16.4. */
function paintCanvas(size: Size, paint: (paper: Paper) => void): HTMLCanvasElement {
  const { canvas, context } = blankSurface(size);
  paint(context);
  return canvas;
}
