import { type Box, clamp, type Point, type Size } from '../../engine/geometry.ts';
import type { Camera } from './camera.ts';
import { approach } from './easing.ts';

/** About the least of the world that is shown each way, in its pixels. */
const SIGHT = { play: { width: 240, height: 209 }, preview: { width: 200, height: 125 } };
const FOLLOW_RATE = 8;

export interface Shot {
  readonly scale: number;
  readonly subject: Point;
  /** From the subject to what should be in the middle. */
  readonly lean: Point;
  /** Nothing beyond is shown, unless the surface is larger: then it is centred. */
  readonly bounds: Box;
}

/** A whole number, which keeps pixel art crisp. */
export function scaleToFollow(surface: Size, isPreview: boolean): number {
  const sight = isPreview ? SIGHT.preview : SIGHT.play;
  return Math.max(1, Math.round(Math.min(surface.width / sight.width, surface.height / sight.height)));
}

/** A camera that glides after its subject. */
export class Follower {
  private focus: Point | undefined;

  /** The next frame starts on the subject, and does not travel there. */
  cut(): void {
    this.focus = undefined;
  }

  follow(surface: Size, { scale, subject, lean, bounds }: Shot, seconds: number): Camera {
    const track = (axis: keyof Point, side: keyof Size): { focus: number; offset: number } => {
      const middle = bounds[axis] + bounds[side] / 2;
      const play = Math.max(0, bounds[side] - surface[side] / scale) / 2;
      const wanted = subject[axis] + lean[axis];
      const target = clamp(wanted, middle - play, middle + play);
      const focus = approach(this.focus?.[axis] ?? target, target, FOLLOW_RATE, seconds);
      // Rounded apart from the subject that it follows, it would make the subject quiver by a pixel.
      const anchor = target === wanted ? subject[axis] * scale : 0;
      return { focus, offset: Math.round(surface[side] / 2 + anchor - focus * scale) - Math.round(anchor) };
    };
    const [across, down] = [track('x', 'width'), track('y', 'height')];
    this.focus = { x: across.focus, y: down.focus };
    return { scale, x: across.offset, y: down.offset };
  }
}
