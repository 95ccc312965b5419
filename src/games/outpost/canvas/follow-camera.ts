import type { Camera } from '../../../draw/canvas/camera.ts';
import { approach } from '../../../draw/canvas/easing.ts';
import { clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { sizeOfTerrain } from '../rules/terrain/terrain.ts';
import type { OutpostFrame } from './stage.ts';

/** About the least of the world that is shown each way, in its pixels. */
const SIGHT = { play: { width: 240, height: 209 }, preview: { width: 200, height: 125 } };
const FOLLOW_RATE = 8;
/** It leans this share of the way to a boss within range, and no further than `most`. */
const LEAN = { share: 0.3, range: 200, most: 26 };
/** How far it may look past the map, so that the page's panels never hide the player. */
const OVERSCAN = 24;

export class FollowCamera {
  private focus: Point | undefined;

  /** The next frame starts on the player, and does not travel there. */
  cut(): void {
    this.focus = undefined;
  }

  follow(surface: Size, frame: OutpostFrame, player: Point, boss: Point | undefined): Camera {
    const sight = frame.isPreview ? SIGHT.preview : SIGHT.play;
    const scale = Math.max(
      1,
      Math.round(Math.min(surface.width / sight.width, surface.height / sight.height)),
    );
    const map = sizeOfTerrain(frame.state.terrain);
    const rival = boss && distanceBetween(player, boss) < LEAN.range ? boss : player;
    const track = (axis: keyof Point, side: keyof Size): { focus: number; offset: number } => {
      const lean = clamp((rival[axis] - player[axis]) * LEAN.share, -LEAN.most, LEAN.most);
      const margin = Math.min(surface[side] / scale / 2 - OVERSCAN, map[side] / 2);
      const wanted = player[axis] + lean;
      const target = clamp(wanted, margin, map[side] - margin);
      const focus = approach(this.focus?.[axis] ?? target, target, FOLLOW_RATE, frame.elapsed);
      // Rounded apart from the player that it follows, it would make the player quiver by a pixel.
      const anchor = target === wanted ? player[axis] * scale : 0;
      return { focus, offset: Math.round(surface[side] / 2 + anchor - focus * scale) - Math.round(anchor) };
    };
    const [across, down] = [track('x', 'width'), track('y', 'height')];
    this.focus = { x: across.focus, y: down.focus };
    return { scale, x: across.offset, y: down.offset };
  }
}
