import type { CanvasArt, CanvasSurface, Soundtrack, View } from '../../cartridge/art.ts';
import type { CartridgeTypes } from '../../cartridge/cartridge.ts';
import { type Camera, cropCamera, pointUnder } from '../../draw/canvas/camera.ts';
import { Painter } from '../../draw/canvas/painter.ts';
import { around, ORIGIN, paintToFit } from '../../draw/canvas/sprite.ts';
import { label } from '../../draw/canvas/text.ts';
import { shade, tint } from '../../draw/colour.ts';
import type { Look } from '../look.ts';
import { actorsOf, Scene } from '../scene.ts';
import { CanvasField } from './field.ts';

const LOGO = { frame: around(210, 70), size: 80, depth: 8 };
/** A figure's glow ends at the edge of a surface that is so many units high. */
const FIGURE_UNITS = 10;

function drawLogo(surface: CanvasSurface, { title, colour }: Look): void {
  const { frame, size, depth } = LOGO;
  const word = title.toUpperCase();
  const lettering = { size, face: 'pixel', maxWidth: frame.width } as const;
  paintToFit(surface, frame, (painter) => {
    const face = painter.linear(0, -size / 2, 0, size / 2, [tint(colour, 0.7), colour]);
    label(painter, word, 0, depth, { ...lettering, colour: shade(colour, 0.6) });
    label(painter, word, 0, 0, { ...lettering, colour: face });
  });
}

function createView(look: Look, field: CanvasField): View<CanvasSurface> {
  const scene = new Scene(look);
  let camera: Camera = { ...ORIGIN, scale: 1 };
  return {
    step: (state, events) => scene.step(state, events),
    draw(surface, frame) {
      const shot = scene.shoot(frame);
      camera = cropCamera(look.field, surface, shot.actors[0] ?? ORIGIN);
      field.paintShot(surface, shot, camera);
    },
    locate: (place) => pointUnder(camera, place),
  };
}

/** A game's whole art for the browser. */
export function starterCanvas<T extends CartridgeTypes>(look: Look<T>, sounds: Soundtrack<T>): CanvasArt<T> {
  const field = new CanvasField(look);
  return {
    aspect: () => look.field.width / look.field.height,
    createView: () => createView(look, field),
    drawLogo: (surface) => drawLogo(surface, look),
    drawBackdrop: (surface) => field.paintSky(surface, cropCamera(look.field, surface, ORIGIN).scale),
    drawFigure({ context, width, height }, figure) {
      const [actor] = actorsOf(look, [[figure, width / 2, height / 2]]);
      if (actor) field.paintActor(new Painter(context), actor, height / FIGURE_UNITS);
    },
    drawPicture(surface, picture) {
      const actors = actorsOf(look, picture.figures);
      field.paintShot(surface, { actors }, cropCamera(picture, surface, actors[0] ?? ORIGIN));
    },
    soundtrack: async () => sounds,
  };
}
