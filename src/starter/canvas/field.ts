import type { CanvasSurface } from '../../cartridge/art.ts';
import type { Camera } from '../../draw/canvas/camera.ts';
import { glow, sparkle, starfield } from '../../draw/canvas/light.ts';
import { Painter } from '../../draw/canvas/painter.ts';
import { pixelSprite } from '../../draw/canvas/pixel-sprite.ts';
import { box } from '../../draw/canvas/shapes.ts';
import type { Sprite } from '../../draw/canvas/sprite.ts';
import { label } from '../../draw/canvas/text.ts';
import { GHOST_COLOUR, GHOST_NAME } from '../../draw/ghost.ts';
import type { Grid } from '../../draw/letter-grid.ts';
import { remembered } from '../../draw/remembered.ts';
import type { Point } from '../../engine/geometry.ts';
import type { Look } from '../look.ts';
import type { Actor, Shot } from '../scene.ts';

/** In units of the field. */
const GLOW_RADIUS = 9;
const SPARK_SIZE = 1;
const NAME = { size: 2, height: 5 };

const GLOW_STRENGTH = 0.4;
const GHOST_OPACITY = 0.45;
const STAR_SEED = 1;

/** Paints a look's sky and figures. Its pixels are whole ones of the canvas, and so stay crisp. */
export class CanvasField {
  private readonly spriteOf = remembered(
    (pose: Grid): Sprite =>
      pixelSprite(pose, { paints: this.look.paints, outline: 'none', anchor: 'middle' }),
  );

  constructor(private readonly look: Look) {}

  paintSky({ context, width, height }: CanvasSurface, scale: number): void {
    const { sky, skyline } = this.look;
    const painter = new Painter(context);
    painter.fill(box(0, 0, width, height), painter.linear(0, 0, 0, height, sky));
    starfield(painter, { width, height }, STAR_SEED);
    const pixel = wholePixel(scale);
    const y = height - Math.ceil(skyline.height / 2) * pixel;
    const tile = skyline.width * pixel;
    for (let x = 0; x < width + tile; x += tile) this.paintPose(painter, skyline, { x, y }, scale);
  }

  paintShot(surface: CanvasSurface, { actors, ghost, sparks }: Shot, camera: Camera): void {
    const { scale } = camera;
    const painter = new Painter(surface.context);
    const onSurface = ({ x, y }: Point): Point => ({ x: camera.x + x * scale, y: camera.y + y * scale });
    this.paintSky(surface, scale);
    if (ghost) {
      const { x, y } = onSurface(ghost);
      painter.faded(GHOST_OPACITY, () => this.paintPose(painter, ghost.pose, { x, y }, scale));
      const lettering = { size: NAME.size * scale, face: 'heavy', colour: GHOST_COLOUR } as const;
      if (ghost.isNamed) label(painter, GHOST_NAME, x, y - NAME.height * scale, lettering);
    }
    for (const actor of actors.toReversed())
      this.paintActor(painter, { ...actor, ...onSurface(actor) }, scale);
    sparks?.forEach((spark, progress) => {
      sparkle(painter, onSurface(spark), SPARK_SIZE * (1 - progress) * scale, spark.look);
    });
  }

  /** Its place is on the surface. */
  paintActor(painter: Painter, actor: Actor, scale: number): void {
    glow(painter, actor, GLOW_RADIUS * scale, actor.glow, GLOW_STRENGTH);
    this.paintPose(painter, actor.pose, actor, scale);
  }

  private paintPose(painter: Painter, pose: Grid, { x, y }: Point, scale: number): void {
    const placement = { x: Math.round(x), y: Math.round(y), scale: wholePixel(scale) };
    painter.at(placement, () => this.spriteOf(pose).paint(painter));
  }
}

function wholePixel(scale: number): number {
  return Math.max(1, Math.round(scale));
}
