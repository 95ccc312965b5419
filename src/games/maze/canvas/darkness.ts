import { blankSurface, grown, type OwnSurface } from '../../../draw/canvas/areas.ts';
import type { Camera } from '../../../draw/canvas/camera.ts';
import { PIXEL } from '../../../draw/canvas/pixel-palette.ts';
import { brushSprite } from '../../../draw/canvas/pixel-sprite.ts';
import { around, type Surface } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { css } from '../../../draw/colour.ts';
import { remembered } from '../../../draw/remembered.ts';
import { TORCH_TILES } from '../rules/tuning.ts';
import { SIDE } from './school/survey.ts';
import { reachOf, stripOf } from './senses.ts';
import { isNear, type Stage, toPixels } from './stage.ts';

/** Not quite black: the walls can just be guessed at. */
const NIGHT = { colour: 0x05061a, opacity: 0.94 };
/** In pixels. */
const RADIUS = { torch: (TORCH_TILES + 0.5) * SIDE, professor: 22, exit: 36 };
/** Each ring of a light lifts this share of what darkness is left. */
const RINGS = { sizes: [1, 0.92, 0.84, 0.75, 0.66, 0.55], lifts: [0.14, 0.22, 0.3, 0.42, 0.55, 1] };
/** A professor's beam spills so many pixels onto the walls beside it, and lifts so much. */
const BEAM = [
  [5, 0.25],
  [0, 0.65],
] as const;

const holeSprite = remembered((radius: number) =>
  brushSprite(`hole ${radius}`, around(radius), (brush) => {
    for (const [ring, size] of RINGS.sizes.entries()) {
      brush.oval(0, 0, radius * size, radius * size, css(PIXEL.w, RINGS.lifts[ring]));
    }
  }),
);

/** A floor with the lights out. The veil has one pixel to each of the art's, which makes it cheap to cut holes in. */
export class Darkness {
  private veil: OwnSurface | undefined;
  private cutter: Stamper | undefined;

  draw({ context }: Surface, camera: Camera, stage: Stage): void {
    const { shown } = stage;
    // The margin covers a shake.
    const area = grown(shown, SIDE / 2);
    const [left, top] = [Math.floor(area.x), Math.floor(area.y)];
    const [width, height] = [Math.ceil(area.width), Math.ceil(area.height)];
    if (this.veil?.width !== width || this.veil.height !== height)
      this.veil = blankSurface({ width, height });
    const { veil } = this;
    this.cutter = new Stamper(veil, { x: -left, y: -top, scale: 1 }, this.cutter);
    veil.context.globalCompositeOperation = 'copy';
    this.cutter.wash(NIGHT.colour, NIGHT.opacity);
    veil.context.globalCompositeOperation = 'destination-out';
    cutLights(this.cutter, stage);

    const { x, y, scale } = camera;
    context.imageSmoothingEnabled = false;
    context.drawImage(veil.canvas, x + left * scale, y + top * scale, width * scale, height * scale);
    context.imageSmoothingEnabled = true;
  }
}

function cutLights(cutter: Stamper, stage: Stage): void {
  const { student, floor } = stage.frame.state;
  cutter.stamp(holeSprite(RADIUS.torch), stage.placeOf(student));
  for (const exit of floor.exits.map(toPixels)) {
    if (isNear(stage, exit, RADIUS.exit)) cutter.stamp(holeSprite(RADIUS.exit), exit);
  }
  for (const professor of floor.professors) {
    const eye = stage.placeOf(professor);
    const reach = reachOf(stage, professor);
    if (professor.mood === 'defeated' || !isNear(stage, eye, reach + RADIUS.professor)) continue;
    cutter.stamp(holeSprite(RADIUS.professor), eye);
    if (reach <= 0) continue;
    const beam = stripOf(eye, professor.sight.heading, 0, reach);
    for (const [spill, lift] of BEAM) cutter.fill(grown(beam, spill), PIXEL.w, lift);
  }
}
