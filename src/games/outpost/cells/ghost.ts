import { drawGhostShape, labelGhost } from '../../../draw/cells/ghost.ts';
import type { GhostPose } from '../../../draw/ghost.ts';
import { EXPLORER } from './sprites/crew.ts';
import { placed, type Stage } from './stage.ts';

export function drawGhost(stage: Stage, ghost: GhostPose): void {
  const { shown, box } = placed(stage, EXPLORER.standing, ghost, ghost.heading);
  drawGhostShape(stage.surface, shown, box);
  if (ghost.isApart) labelGhost(stage.surface, box);
}
