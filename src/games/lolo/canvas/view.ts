import type { CanvasSurface, Frame, View } from '../../../cartridge/art.ts';
import { type Camera, fitCamera, pointUnder } from '../../../draw/canvas/camera.ts';
import { Collage } from '../../../draw/canvas/collage.ts';
import { Effects } from '../../../draw/canvas/effects.ts';
import { Shake } from '../../../draw/canvas/shake.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { INK } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { LoloCartridge } from '../cartridge.ts';
import { BoardMotion } from '../motion/board-motion.ts';
import type { LoloEvent } from '../rules/events.ts';
import type { LoloState } from '../rules/state.ts';
import { fenced } from './fence.ts';
import { CELL, type Layout, layoutOf } from './field.ts';
import { LastMoveLayer } from './last-move-layer.ts';
import type { Layer } from './layer.ts';
import { PlaqueLayer } from './plaque-layer.ts';
import { PointerLayer } from './pointer-layer.ts';
import { react } from './reactions.ts';
import { wallpaperSprite } from './sprites/wallpaper.ts';
import { StripLayer } from './strip-layer.ts';
import { TileLayer } from './tile-layer.ts';

export class LoloView implements View<CanvasSurface, LoloCartridge> {
  private readonly motion = new BoardMotion();
  private readonly effects = new Effects();
  /** Apart from the other effects, which are fenced in: these come from beyond the edge. */
  private readonly bolts = new Effects();
  private readonly shake = new Shake();
  private readonly collage = new Collage(INK);
  private readonly lastMove = new LastMoveLayer();
  /** From back to front. */
  private readonly layers: readonly Layer[] = [
    new TileLayer(),
    new StripLayer(this.effects),
    new PointerLayer(),
    this.lastMove,
    new PlaqueLayer(),
  ];
  private layout: Layout | undefined;
  /** Without the shake, which must not move the pointer. */
  private camera: Camera = { ...ORIGIN, scale: 1 };

  step(state: LoloState, events: readonly LoloEvent[]): void {
    this.motion.step(state, events);
    this.lastMove.step(events);
  }

  draw(surface: CanvasSurface, given: Frame<LoloCartridge>): void {
    const { effects, bolts, shake, collage } = this;
    this.layout ??= layoutOf(given.state);
    this.camera = fitCamera(this.layout.field, surface);
    const frame = { ...given, ...this.motion.advance(given), layout: this.layout };

    for (const cue of frame.cues) react({ effects, bolts, shake, frame }, cue);

    if (frame.isPreview) this.hangWallpaper(surface);
    for (const layer of this.layers) layer.draw(collage, frame);
    for (const timed of [effects, bolts, shake]) timed.advance(frame.elapsed);
    bolts.draw(collage, frame);
    effects.draw(fenced(collage, this.layout.field), frame);
    collage.show(surface, shake.applyTo(this.camera, frame));
  }

  locate(place: Point): Point {
    const { x, y } = pointUnder(this.camera, place);
    return { x: x / CELL, y: y / CELL };
  }

  /** A preview shows the board whole, and so has room to fill around it. */
  private hangWallpaper({ width, height }: CanvasSurface): void {
    const { scale } = this.camera;
    const wallpaper = wallpaperSprite({ width: width / scale, height: height / scale });
    this.collage.stamp(wallpaper, pointUnder(this.camera, ORIGIN));
  }
}
