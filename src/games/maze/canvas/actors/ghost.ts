import { drawPixelGhost } from '../../../../draw/canvas/ghost.ts';
import { shifted } from '../../../../draw/canvas/layers.ts';
import { ORIGIN } from '../../../../draw/canvas/sprite.ts';
import type { GhostPose } from '../../../../draw/ghost.ts';
import { wayTo } from '../../rules/ways.ts';
import { STUDENT } from '../sprites/student.ts';
import { CROWN, FOOT, type Stage, toPixels } from '../stage.ts';
import { gaitOf } from './person.ts';

export function drawGhost(stage: Stage, ghost: GhostPose): void {
  const pose = gaitOf(stage, STUDENT, { ...ghost, facing: wayTo(ORIGIN, ghost.heading) });
  drawPixelGhost(stage, pose, shifted(toPixels(ghost), 0, FOOT), ghost.isApart ? FOOT + CROWN : undefined);
}
