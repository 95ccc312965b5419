import { isBlinkOn, loopOf } from '../../../draw/cells/animation.ts';
import type { Paints, Sprite } from '../../../draw/cells/dots.ts';
import { AMBER, CORAL, GREEN, INK, WHITE } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { timerOf } from '../../../engine/power-ups.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { type Boss, type Enemy, isHidden } from '../rules/aliens/components.ts';
import type { Entity } from '../rules/entity.ts';
import type { AlienKind } from '../rules/events.ts';
import { ALIEN_POSES, MOUND, type Poses } from './sprites/aliens.ts';
import { BOSS_POSES } from './sprites/bosses.ts';
import { ALLY_PAINTS, PAINTS, SHADOW, silhouette } from './sprites/paints.ts';
import { caption, DANGER, type Stage, stamp, stampEdge } from './stage.ts';

export const POSES: Readonly<Record<AlienKind, Poses>> = { ...ALIEN_POSES, ...BOSS_POSES };

/** Pale, but not white: that is the explorer's colour. */
const FLASH = silhouette(0xffc8a0);
const ENRAGED: Paints = { ...PAINTS, Y: DANGER, L: AMBER };
/** Feet go by the ground covered, so a step is sent with a move and costs nothing more. */
const PIXELS_PER_STEP = 8;
const BOSS_STEPS_PER_SECOND = 2;
const HEALTH_CELLS = 4;

function poseOf(stage: Stage, alien: Enemy | Boss, place: Point): Sprite {
  const { moving, attacking } = POSES[alien.kind];
  if (alien.activity === 'winding-up' || alien.activity === 'attacking') return attacking;
  if ('attack' in alien) return loopOf(moving, stage, BOSS_STEPS_PER_SECOND);
  const steps = isHidden(alien) ? MOUND : moving;
  const covered = Math.floor(place.x / PIXELS_PER_STEP) + Math.floor(place.y / PIXELS_PER_STEP);
  return steps[covered % steps.length] ?? steps[0];
}

/** How long it goes on fighting for the player, in ticks. */
export function allyTicks(entity: Entity): number {
  return timerOf(entity, 'double-cross')?.ticksLeft ?? 0;
}

function paintsOf(stage: Stage, entity: Entity): Paints {
  if (!stage.reducedMotion && (entity.health?.hurtTicks ?? 0) > 0 && !entity.boss) return FLASH;
  if (allyTicks(entity) > 0) return ALLY_PAINTS;
  return entity.boss?.isEnraged ? ENRAGED : PAINTS;
}

/** A boss is shot without pause, so it does not flash: sparks and its bar show the hits. */
export function drawAlien(stage: Stage, entity: Entity, alien: Enemy | Boss, place: Point): void {
  if (entity.boss && isHidden(alien)) {
    if (alien.kind !== 'void-eye') stamp(stage, loopOf(MOUND, stage, BOSS_STEPS_PER_SECOND), place, PAINTS);
    return;
  }
  const pose = poseOf(stage, alien, place);
  // Without colour, only a dark edge keeps a crowd from being one blot.
  if (stage.surface.capabilities.colours === 'none') stampEdge(stage, pose, place, SHADOW, alien.facing);
  const box = stamp(stage, pose, place, paintsOf(stage, entity), alien.facing);
  if (!isHidden(alien)) drawCondition(stage, entity, alien, box);
}

function drawCondition(stage: Stage, entity: Entity, alien: Enemy | Boss, box: Box): void {
  const { health, body, boss } = entity;
  if (allyTicks(entity) > 0) {
    caption(stage, `ALLY ${secondsLeft(allyTicks(entity))}s`, box, INK, GREEN);
  } else if (alien.activity === 'stunned' || (body?.stunTicks ?? 0) > 0) {
    caption(stage, isBlinkOn(stage) ? '* · *' : '· * ·', box, AMBER);
  } else if (alien.activity === 'winding-up') {
    caption(stage, boss ? '!!!' : '!', box, WHITE, DANGER);
  } else if (health && !boss && health.current < health.max) {
    const full = Math.ceil((HEALTH_CELLS * health.current) / health.max);
    const [left, lost] = stage.surface.capabilities.isUnicode ? (['▂', '▁'] as const) : (['=', '.'] as const);
    caption(stage, lost.repeat(HEALTH_CELLS - full).padStart(HEALTH_CELLS, left), box, CORAL);
  }
}
