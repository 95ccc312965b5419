import { drawPixelGhost } from '../../../../draw/canvas/ghost.ts';
import { shifted } from '../../../../draw/canvas/layers.ts';
import type { GhostPose } from '../../../../draw/ghost.ts';
import { flipped } from '../../../../draw/letter-grid.ts';
import { frameAt } from '../../../../draw/reel.ts';
import { remembered } from '../../../../draw/remembered.ts';
import { PLAYER } from '../sprites/crew.ts';
import type { Stage } from '../stage.ts';
import { BEATS_A_SECOND, PLAYER_FOOT } from './player.ts';

/** In pixels, between its helmet and its name. */
const NAME_RISE = 3;

const facingLeft = remembered(flipped);

export function drawGhost(stage: Stage, ghost: GhostPose): void {
  const { stand, walk } = PLAYER.front;
  const step = ghost.isMoving ? frameAt(walk, stage.frame.seconds * BEATS_A_SECOND.walk) : stand[0];
  const pose = ghost.heading.x < 0 ? facingLeft(step) : step;
  const nameHeight = ghost.isApart ? stand[0].height + NAME_RISE : undefined;
  drawPixelGhost(stage, pose, shifted(ghost, 0, PLAYER_FOOT), nameHeight);
}
