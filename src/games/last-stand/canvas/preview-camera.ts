import type { Camera } from '../../../draw/canvas/camera.ts';
import { approach } from '../../../draw/canvas/easing.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { FIELD } from '../rules/field.ts';
import type { LastStandFrame } from './layer.ts';

/** A card of any shape shows as much of the field as a square of this side. */
const CROP_SIDE = 720;
/** Beyond Classic the guns are strong, and few robots live to come so near. */
const WIDE_CROP_SIDE = 1200;
const BEHIND_HERO = 130;
/** Brisk enough that a hero at full speed stays in the picture. */
const PAN_RATE = { x: 6, y: 3 };

/** Follows the hero closely, keeping it at the left with what is ahead of it. */
export class PreviewCamera {
  private focus: Point | undefined;

  follow(surface: Size, { state: { heroes, mode }, elapsed }: LastStandFrame): Camera {
    const side = mode === 'classic' ? CROP_SIDE : WIDE_CROP_SIDE;
    const closeScale = Math.sqrt(surface.width * surface.height) / side;
    const scale = Math.max(closeScale, surface.width / FIELD.width, surface.height / FIELD.height);
    const hero = heroes.find(({ lives }) => lives > 0) ?? heroes[0] ?? ORIGIN;
    const target = { x: hero.x - BEHIND_HERO + surface.width / scale / 2, y: hero.y };
    const { x, y } = this.focus ?? target;
    this.focus = {
      x: approach(x, target.x, PAN_RATE.x, elapsed),
      y: approach(y, target.y, PAN_RATE.y, elapsed),
    };
    return {
      scale,
      x: offsetOf(surface.width, FIELD.width * scale, this.focus.x * scale),
      y: offsetOf(surface.height, FIELD.height * scale, this.focus.y * scale),
    };
  }
}

/** In pixels: puts the focus as near the middle as the field's edges allow. */
function offsetOf(shown: number, whole: number, focus: number): number {
  return Math.round(clamp(shown / 2 - focus, shown - whole, 0));
}
