import type { CellArt, View } from '../../cartridge/art.ts';
import type { CartridgeTypes } from '../../cartridge/cartridge.ts';
import { DOTS_PER_CELL, drawSprite } from '../../draw/cells/dots.ts';
import { BOLD_FONT, drawLettering, letteringWidth } from '../../draw/cells/font.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { shade, tint } from '../../draw/colour.ts';
import type { Look } from '../look.ts';
import { actorsOf, Scene } from '../scene.ts';
import { type Lens, lensOn, paintShot } from './field.ts';

function drawLogo(surface: CellSurface, { title, colour }: Look): void {
  const style = { font: BOLD_FONT, bands: [tint(colour, 0.6), colour], shadow: shade(colour, 0.6) } as const;
  const x = (surface.width - letteringWidth(title, style)) >> 1;
  const y = (surface.height * DOTS_PER_CELL - BOLD_FONT.height) >> 1;
  drawLettering(surface, title, { x, y }, style);
}

function createView(look: Look): View<CellSurface> {
  const scene = new Scene(look);
  let lens: Lens = { x: 0, y: 0, scale: 1 };
  return {
    step: (state, events) => scene.step(state, events),
    draw(surface, frame) {
      const shot = scene.shoot(frame);
      lens = lensOn(look.field, surface, shot.actors[0]);
      paintShot(surface, look, shot, lens);
    },
    locate: ({ x, y }) => ({ x: (x - lens.x) / lens.scale, y: (y * DOTS_PER_CELL - lens.y) / lens.scale }),
  };
}

/** A game's whole art for the terminal. */
export function starterCells<T extends CartridgeTypes>(look: Look<T>): CellArt<T> {
  return {
    layout: 'bars',
    createView: () => createView(look),
    drawLogo: (surface) => drawLogo(surface, look),
    drawFigure(surface, figure) {
      const pose = actorsOf(look, [[figure, 0, 0]])[0]?.pose;
      if (!pose) return;
      const place = { x: (surface.width - pose.width) >> 1, y: 0, height: DOTS_PER_CELL };
      drawSprite(surface, pose, place, look.paints);
    },
    drawPicture(surface, picture) {
      const actors = actorsOf(look, picture.figures);
      paintShot(surface, look, { actors }, lensOn(picture, surface, actors[0]));
    },
  };
}
