import { stampInSight } from '../../../../draw/canvas/layers.ts';
import { overlaps } from '../../../../engine/broad-phase.ts';
import type { Actor, Stage } from '../stage.ts';
import { promptSprite } from './cards.ts';

/** A prompt stands this far below the player or the thing, whichever is lower, and so hides neither. */
const PROMPT_DROP = 21;
/** In the pixels of the world: a box that holds the longest prompt, and the air round it. */
const PROMPT_AREA = { width: 80, height: 32 };

/** It lies over buildings and scenery, and the aliens that it would cover are drawn again. */
export function drawPrompt(stage: Stage, standing: readonly Actor[]): void {
  const { scene, state, isPreview } = stage.frame;
  if (!scene?.prompt || isPreview || state.outcome !== 'unfinished') return;
  const { x, y, key, text } = scene.prompt;
  const place = { x, y: Math.max(y, stage.placeOf(stage.player).y) + PROMPT_DROP };
  stampInSight(stage, promptSprite(key, text), stage.toGlass(place));
  for (const { alien, draw } of standing) {
    if (alien && overlaps(place, PROMPT_AREA, alien.position, alien.scale)) draw();
  }
}
