import type { CanvasSurface, View } from '../../../cartridge/art.ts';
import { areaShown, type Camera, fitCamera, pointUnder } from '../../../draw/canvas/camera.ts';
import { Shake } from '../../../draw/canvas/shake.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { LastStandCartridge } from '../cartridge.ts';
import { stageIndexOf } from '../look.ts';
import type { LastStandEvent } from '../rules/events.ts';
import { FIELD } from '../rules/field.ts';
import type { LastStandState } from '../rules/state.ts';
import { AnnouncementLayer } from './announcement-layer.ts';
import { BossBarLayer } from './boss-bar-layer.ts';
import { BulletLayer } from './bullet-layer.ts';
import { CornerLayer } from './corner-layer.ts';
import { EffectsLayer } from './effects-layer.ts';
import { EnemyLayer } from './enemy-layer.ts';
import { GhostLayer } from './ghost-layer.ts';
import { HazardLayer } from './hazard-layer.ts';
import { HealthBarLayer } from './health-bar-layer.ts';
import { HeroLayer } from './hero-layer.ts';
import type { LastStandFrame, Layer, Pane, Panes } from './layer.ts';
import { PickupLayer } from './pickup-layer.ts';
import { PreviewCamera } from './preview-camera.ts';
import { Scenery } from './scenery/index.ts';
import { ShotLayer } from './shot-layer.ts';

/** The shorter side of the glass, in its own units. */
const GLASS_SIDE = 900;
/** In the page's pixels to a unit: on a phone, read-outs that shrank with the field could not be read. */
const LEAST_GLASS_SCALE = 0.58;

export class LastStandView implements View<CanvasSurface, LastStandCartridge> {
  private readonly shake = new Shake();
  private readonly scenery = new Scenery();
  private readonly previewCamera = new PreviewCamera();
  /** From back to front. No banner may hide a robot, and nothing the enemy's fire. */
  private readonly layers: readonly Layer[] = [
    new AnnouncementLayer(),
    new GhostLayer(),
    new BulletLayer(),
    new HazardLayer(),
    new CornerLayer(),
    new EnemyLayer(),
    new EffectsLayer(this.shake),
    new BossBarLayer(),
    new PickupLayer(),
    new HealthBarLayer(),
    new HeroLayer(),
    new ShotLayer(),
  ];
  private panes: Panes | undefined;
  /** Without the shake, which must not move the pointer. */
  private camera: Camera = { ...ORIGIN, scale: 1 };

  step(state: LastStandState, events: readonly LastStandEvent[]): void {
    for (const layer of this.layers) layer.step?.(state, events);
  }

  draw(surface: CanvasSurface, frame: LastStandFrame): void {
    this.camera = frame.isPreview
      ? this.previewCamera.follow(surface, frame)
      : fitCamera({ ...ORIGIN, ...FIELD }, surface);
    this.shake.advance(frame.elapsed);
    const shaken = this.shake.applyTo(this.camera, frame);
    const glass = { ...ORIGIN, scale: glassScaleOf(surface) };
    this.panes = {
      field: paneOf(surface, shaken, this.panes?.field),
      glass: paneOf(surface, glass, this.panes?.glass),
    };
    this.scenery.draw(surface, shaken, stageIndexOf(frame.state), frame.seconds, frame.reducedMotion);
    for (const layer of this.layers) layer.draw(this.panes, frame);
  }

  locate(place: Point): Point {
    return pointUnder(this.camera, place);
  }
}

function glassScaleOf({ width, height }: CanvasSurface): number {
  return Math.max(
    Math.min(width, height) / GLASS_SIDE,
    LEAST_GLASS_SCALE * (globalThis.devicePixelRatio || 1),
  );
}

function paneOf(surface: CanvasSurface, camera: Camera, previous: Pane | undefined): Pane {
  return { stamper: new Stamper(surface, camera, previous?.stamper), shown: areaShown(camera, surface) };
}
