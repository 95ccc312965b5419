import { grown } from '../../../draw/canvas/areas.ts';
import type { Camera } from '../../../draw/canvas/camera.ts';
import { Follower, scaleToFollow } from '../../../draw/canvas/follower.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { sizeOfTerrain } from '../rules/terrain/terrain.ts';
import type { OutpostFrame } from './stage.ts';

/** It leans this share of the way to a boss within range, and no further than `most`. */
const LEAN = { share: 0.3, range: 200, most: 26 };
/** How far it may look past the map, so that the page's panels never hide the player. */
const OVERSCAN = 24;

export class OutpostCamera {
  private readonly follower = new Follower();

  cut(): void {
    this.follower.cut();
  }

  follow(surface: Size, frame: OutpostFrame, player: Point, boss: Point | undefined): Camera {
    const rival = boss && distanceBetween(player, boss) < LEAN.range ? boss : player;
    const leanOn = (axis: keyof Point): number =>
      clamp((rival[axis] - player[axis]) * LEAN.share, -LEAN.most, LEAN.most);
    const shot = {
      scale: scaleToFollow(surface, frame.isPreview),
      subject: player,
      lean: { x: leanOn('x'), y: leanOn('y') },
      bounds: grown({ ...ORIGIN, ...sizeOfTerrain(frame.state.terrain) }, OVERSCAN),
    };
    return this.follower.follow(surface, shot, frame.elapsed);
  }
}
