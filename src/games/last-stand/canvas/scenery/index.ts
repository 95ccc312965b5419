import { type Camera, cropCamera } from '../../../../draw/canvas/camera.ts';
import { progressOf } from '../../../../draw/canvas/easing.ts';
import { Painter } from '../../../../draw/canvas/painter.ts';
import { box } from '../../../../draw/canvas/shapes.ts';
import type { Surface } from '../../../../draw/canvas/sprite.ts';
import { FIELD } from '../../rules/field.ts';
import { FOUNDRY } from './foundry.ts';
import { HARBOUR } from './harbour.ts';
import { ORBIT } from './orbit.ts';
import { Panorama } from './panorama.ts';
import type { Moment, Place } from './place.ts';
import { RUINS, SUN } from './ruins.ts';
import { STORM } from './storm.ts';

/** By stage. */
const PLACES: readonly Place[] = [RUINS, HARBOUR, FOUNDRY, STORM, ORBIT];

const FADE_SECONDS = 1.2;
/** With reduced motion, the scenery passes at this share of its speed. */
const CALM_PACE = 0.25;
/** Dims the title's backdrop without greying it. */
const BACKDROP_DUSK = 0x6c6098;

/** The place that is being left. */
interface Fade {
  readonly panorama: Panorama;
  readonly startSeconds: number;
  /** Its layers are put together here, so that they do not show through each other. */
  readonly canvas: HTMLCanvasElement;
}

/** All that is behind the actors. It holds the pixels of one stage, and of two while they cross-fade. */
export class Scenery {
  private panorama: Panorama | undefined;
  private fade: Fade | undefined;
  private lastSeconds = 0;

  /** Covers the whole surface, wherever the camera puts the field. */
  draw(surface: Surface, camera: Camera, stageIndex: number, seconds: number, reducedMotion: boolean): void {
    const moment: Moment = { seconds: reducedMotion ? seconds * CALM_PACE : seconds, isCalm: reducedMotion };
    this.travelTo(PLACES[stageIndex] ?? RUINS, seconds).draw(surface, camera, moment);
    this.lastSeconds = seconds;
    if (!this.fade) return;

    const { startSeconds } = this.fade;
    const progress = progressOf(seconds, startSeconds, startSeconds + FADE_SECONDS);
    if (progress === 1 || seconds < startSeconds) this.fade = undefined;
    else drawFading(surface, camera, moment, this.fade, 1 - progress);
  }

  private travelTo(place: Place, seconds: number): Panorama {
    const { panorama } = this;
    if (panorama?.place === place) return panorama;
    // A paused replay can be wound to another stage, and there a fade would never end.
    const canFade = panorama && seconds > this.lastSeconds;
    this.fade = canFade
      ? { panorama, startSeconds: seconds, canvas: document.createElement('canvas') }
      : undefined;
    this.panorama = new Panorama(place);
    return this.panorama;
  }
}

function drawFading(surface: Surface, camera: Camera, moment: Moment, fade: Fade, opacity: number): void {
  const { width, height } = surface;
  const { canvas, panorama } = fade;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  // With no room for another canvas, the change is a cut.
  if (!context) return;
  panorama.draw({ context, width, height }, camera, moment);
  new Painter(surface.context).faded(opacity, () => surface.context.drawImage(canvas, 0, 0));
}

export function drawBackdrop(surface: Surface): void {
  new Panorama(RUINS).draw(surface, cropCamera(FIELD, surface, SUN), { seconds: 0, isCalm: true });
  const painter = new Painter(surface.context);
  painter.blended('multiply', () => painter.fill(box(0, 0, surface.width, surface.height), BACKDROP_DUSK));
}
