import type { Viewport } from '../../../cabinet/editor/viewport.ts';
import type { CanvasArt, CanvasSurface } from '../../../cartridge/art.ts';
import type { Blueprint, Sheet } from '../../../cartridge/blueprint.ts';
import { blankSurface, cellsIn, grown } from '../../../draw/canvas/areas.ts';
import type { Box } from '../../../engine/geometry.ts';

/** In cells. Scenery depends on its neighbours, so a patch is painted with a margin that is never shown. */
const PATCH = 24;
const MARGIN = 4;
const MOST_PATCHES = 48;
/** What cannot be painted in this time waits for the next frame. */
const MOST_PAINTING_MS = 12;

interface Patch {
  readonly sheet: Sheet;
  /** All that it was painted from. */
  readonly source: string;
  readonly canvas: HTMLCanvasElement;
}

/** The game's own scenery for these cells, where it has any. */
export function paintGround(
  art: CanvasArt,
  blueprint: Blueprint,
  sheet: Sheet,
  area: Box,
): HTMLCanvasElement | undefined {
  const { groundPixels } = blueprint;
  const picture = blueprint.groundOf?.(sheet, area);
  if (!picture || !groundPixels) return undefined;
  const surface = blankSurface({
    width: area.width * groundPixels.width,
    height: area.height * groundPixels.height,
  });
  art.drawPicture(surface, picture);
  return surface.canvas;
}

function sourceOf({ layers, values }: Sheet, { x, y, width, height }: Box): string {
  const rows = layers.map((cells) => cells.slice(Math.max(0, y), y + height));
  return JSON.stringify([values, rows.flat().map((row) => row.slice(Math.max(0, x), x + width))]);
}

/** Floors and walls, painted a patch at a time as they come into view or change. */
export class Ground {
  /** The longest unseen comes first. */
  private readonly patches = new Map<string, Patch>();

  constructor(private readonly blueprint: Blueprint) {}

  /** Returns whether all of it is up to date. */
  draw(art: CanvasArt, { context }: CanvasSurface, viewport: Viewport, sheet: Sheet): boolean {
    const { groundPixels: pixels } = this.blueprint;
    if (!pixels) return true;
    const deadlineMs = performance.now() + MOST_PAINTING_MS;
    const shown = cellsIn(viewport.area, PATCH);
    let isWhole = true;
    context.imageSmoothingEnabled = viewport.cell.height < pixels.height;
    for (const { x, y } of shown) {
      const area = { x: x * PATCH, y: y * PATCH, width: PATCH, height: PATCH };
      const patch = this.patchOf(art, sheet, grown(area, MARGIN), performance.now() < deadlineMs);
      isWhole &&= patch?.sheet === sheet;
      if (!patch) continue;
      const to = viewport.boxOf(area);
      const from = [
        MARGIN * pixels.width,
        MARGIN * pixels.height,
        PATCH * pixels.width,
        PATCH * pixels.height,
      ] as const;
      context.drawImage(patch.canvas, ...from, to.x, to.y, PATCH * to.width, PATCH * to.height);
    }
    for (const key of this.patches.keys()) {
      if (this.patches.size > Math.max(MOST_PATCHES, shown.length)) this.patches.delete(key);
    }
    return isWhole;
  }

  /** Without time to paint, an old one makes do. */
  private patchOf(art: CanvasArt, sheet: Sheet, area: Box, hasTime: boolean): Patch | undefined {
    const key = `${area.x} ${area.y}`;
    let patch = this.patches.get(key);
    if (patch?.sheet !== sheet) {
      const source = sourceOf(sheet, area);
      const isSame = patch?.source === source;
      const canvas = isSame ? patch?.canvas : hasTime && paintGround(art, this.blueprint, sheet, area);
      if (canvas) patch = { sheet, source, canvas };
    }
    this.patches.delete(key);
    if (patch) this.patches.set(key, patch);
    return patch;
  }
}
