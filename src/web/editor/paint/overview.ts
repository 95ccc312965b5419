import { sizeOf } from '../../../cabinet/editor/cells.ts';
import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Blueprint, Cell, Sheet } from '../../../cartridge/blueprint.ts';
import { blankSurface } from '../../../draw/canvas/areas.ts';
import { channels } from '../../../draw/colour.ts';
import type { Box } from '../../../engine/geometry.ts';

const BYTES_PER_PIXEL = 4;
const OPAQUE = 255;

const overviews = new WeakMap<Sheet, HTMLCanvasElement>();

/** The bottom layer, at a pixel to a cell. */
function overviewOf({ layers: [layer] }: Blueprint, sheet: Sheet): HTMLCanvasElement {
  const { canvas, context, width, height } = blankSurface(sizeOf(sheet));
  const image = context.createImageData(width, height);
  const pixels = new Map<Cell, readonly number[]>();
  const pixelOf = (cell: Cell): readonly number[] => {
    const { colour } = layer.lookOf(cell, sheet.values);
    const pixel = colour === undefined ? [] : [...channels(colour), OPAQUE];
    pixels.set(cell, pixel);
    return pixel;
  };
  for (const [index, cell] of (sheet.layers[0] ?? []).flat().entries()) {
    image.data.set(pixels.get(cell) ?? pixelOf(cell), index * BYTES_PER_PIXEL);
  }
  context.putImageData(image, 0, 0);
  overviews.set(sheet, canvas);
  return canvas;
}

/** A sheet in flat colours, for where its cells are too small for art. */
export function drawOverview({ context }: CanvasSurface, blueprint: Blueprint, sheet: Sheet, box: Box): void {
  const overview = overviews.get(sheet) ?? overviewOf(blueprint, sheet);
  context.imageSmoothingEnabled = box.height < overview.height;
  context.drawImage(overview, box.x, box.y, box.width, box.height);
}
