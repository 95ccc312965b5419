import type { Viewport } from '../../../cabinet/editor/viewport.ts';
import type { CanvasArt, CanvasSurface } from '../../../cartridge/art.ts';
import type { Blueprint, CellLook, Sheet } from '../../../cartridge/blueprint.ts';
import { cellsIn } from '../../../draw/canvas/areas.ts';
import { css } from '../../../draw/colour.ts';
import { INK, STEEL, WHITE } from '../../../draw/palette.ts';
import type { Size } from '../../../engine/geometry.ts';
import { Ground } from './ground.ts';
import { drawOverview } from './overview.ts';
import { putStamp, stampOf } from './stamp.ts';

/** The height of a cell, in the page's pixels. */
const SMALLEST_WITH_ART = 7;
/** Against a cell of the bottom layer, which must show round it. */
const UPPER_LAYER_SHARE = 0.62;
const OPACITY = { board: 0.86, lines: 0.07, underLayer: 0.4 };
const FRAME = { gap: 4, width: 3, radius: 8 };

/** Draws a sheet with its game's art. */
export class SheetPainter {
  private readonly ground: Ground;
  /** All for cells of one size. */
  private readonly stamps = new Map<string, HTMLCanvasElement>();
  private stampSize: Size = { width: 0, height: 0 };

  constructor(private readonly blueprint: Blueprint) {
    this.ground = new Ground(blueprint);
  }

  /** `depth` is the layer being drawn on. Returns false where another frame is needed to finish. */
  draw(art: CanvasArt, surface: CanvasSurface, viewport: Viewport, sheet: Sheet, depth: number): boolean {
    const { context } = surface;
    const { box, cell } = viewport;
    const hasArt = cell.height >= SMALLEST_WITH_ART * devicePixelRatio;
    drawBoard(surface, viewport);
    context.save();
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    if (!hasArt || this.blueprint.groundOf) drawOverview(surface, this.blueprint, sheet, box);
    const isWhole = !hasArt || this.ground.draw(art, surface, viewport, sheet);
    context.restore();
    if (!hasArt) return true;
    drawLines(surface, viewport);
    this.drawFigures(art, surface, viewport, sheet, depth);
    return isWhole;
  }

  private drawFigures(
    art: CanvasArt,
    surface: CanvasSurface,
    viewport: Viewport,
    sheet: Sheet,
    active: number,
  ): void {
    const { cell: size, area } = viewport;
    if (size.width !== this.stampSize.width || size.height !== this.stampSize.height) this.stamps.clear();
    this.stampSize = size;
    const places = cellsIn(area, 1);
    for (const [depth, layer] of this.blueprint.layers.entries()) {
      surface.context.globalAlpha = depth < active ? OPACITY.underLayer : 1;
      for (const place of places) {
        const look = layer.lookOf(sheet.layers[depth]?.[place.y]?.[place.x] ?? layer.blank, sheet.values);
        if (look.figure || look.badge)
          putStamp(surface, this.stampFor(art, look, viewport, depth), viewport.boxOf(place));
      }
    }
    surface.context.globalAlpha = 1;
  }

  private stampFor(
    art: CanvasArt,
    look: CellLook,
    { cell: { width, height }, stretch }: Viewport,
    depth: number,
  ): HTMLCanvasElement {
    const key = `${depth} ${look.figure} ${look.badge}`;
    const share = depth === 0 ? 1 : UPPER_LAYER_SHARE;
    const size = { width: Math.round(width * share), height: Math.round(height * share) };
    const stamp = this.stamps.get(key) ?? stampOf(art, look, size, stretch);
    this.stamps.set(key, stamp);
    return stamp;
  }
}

function drawBoard({ context }: CanvasSurface, { box }: Viewport): void {
  const gap = FRAME.gap * devicePixelRatio;
  context.beginPath();
  context.roundRect(
    box.x - gap,
    box.y - gap,
    box.width + 2 * gap,
    box.height + 2 * gap,
    FRAME.radius * devicePixelRatio,
  );
  context.fillStyle = css(INK, OPACITY.board);
  context.fill();
  context.lineWidth = FRAME.width * devicePixelRatio;
  context.strokeStyle = css(STEEL);
  context.stroke();
}

function drawLines({ context }: CanvasSurface, { box, cell, area }: Viewport): void {
  context.fillStyle = css(WHITE, OPACITY.lines);
  for (let x = Math.max(1, area.x); x < area.x + area.width; x++) {
    context.fillRect(box.x + x * cell.width, box.y, 1, box.height);
  }
  for (let y = Math.max(1, area.y); y < area.y + area.height; y++) {
    context.fillRect(box.x, box.y + y * cell.height, box.width, 1);
  }
}
