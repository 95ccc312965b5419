import { shifted, sway } from '../../../../draw/canvas/layers.ts';
import { DIZZY_STAR, lightSprite, shadowSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { TAU } from '../../../../draw/canvas/shapes.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import { frameAt } from '../../../../draw/reel.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { timerOf } from '../../../../engine/power-ups.ts';
import { type Boss, type Enemy, isHidden } from '../../rules/aliens/components.ts';
import type { Entity } from '../../rules/entity.ts';
import { FLASH_TICKS } from '../../rules/harm.ts';
import { ALIEN_COLOURS, ALIEN_POSES, footOf } from '../sprites/aliens.ts';
import { type Coat, dressed } from '../sprites/coats.ts';
import { RIPPLE } from '../sprites/enemies.ts';
import { ALARM, barSprite, grounded, haloSprite } from '../sprites/marks.ts';
import type { Poses } from '../sprites/reel.ts';
import { type Actor, isShowing, type Stage } from '../stage.ts';

/** A crowd that trembled faster would flicker. */
const WIND_UP_HERTZ = 3;
const STEPS_A_SECOND = { enemy: 6, boss: 4 };
/** An attack that takes no time is still shown for this long. */
const FOLLOW_THROUGH_TICKS = 12;
/** How white a hit turns it. The blaster hits five times a second, so it is faint, and fainter on a large boss. */
const FLASH = { enemy: 0.45, boss: 0.25 };
const WAKE = { stepsAgo: [6, 0], boss: [-9, 9, 0] };
const BOSS_LIGHT_RADIUS = 40;
const DIZZY_STARS = 3;
/** With more entities than this in sight, trails and fliers' shadows are lost in the crowd, and only cost time. */
const THRONG = 100;

function hasDetail({ nearby }: Stage, { boss }: Entity): boolean {
  return boss !== null || nearby.length <= THRONG;
}

function poseOf(poses: Poses, { activity, ticks }: Enemy | Boss, steps: number): Grid {
  if (activity === 'winding-up') return poses.ready;
  if (activity === 'attacking') return poses.attack;
  if (activity === 'recovering' && ticks < FOLLOW_THROUGH_TICKS) return poses.attack;
  return frameAt(poses.walk, activity === 'stunned' ? 0 : steps);
}

function feetOf(stage: Stage, entity: Entity, alien: Enemy | Boss): Point {
  return shifted(stage.placeOf(entity), 0, footOf(alien.kind));
}

/** Draws what lies on the ground under an alien, and returns the alien itself if it can be seen. */
export function standAlien(stage: Stage, entity: Entity, alien: Enemy | Boss): Actor | undefined {
  const { field } = stage;
  const poses = ALIEN_POSES[alien.kind];
  if (isHidden(alien)) {
    if (!poses.lift) drawWake(stage, entity);
    return undefined;
  }
  const rank = entity.boss ? 'boss' : 'enemy';
  const feet = feetOf(stage, entity, alien);
  const isAlly = isShowing(stage, timerOf(entity, 'double-cross'));
  if (isAlly) field.stamp(haloSprite(PIXEL.e), feet);
  if (entity.boss)
    field.stamp(
      lightSprite(entity.boss.isEnraged ? PIXEL.r : ALIEN_COLOURS[alien.kind], BOSS_LIGHT_RADIUS),
      shifted(feet, 0, -6),
    );
  if (poses.lift && hasDetail(stage, entity)) field.stamp(shadowSprite(poses.walk[0].width), feet);

  const pose = poseOf(poses, alien, stage.frame.seconds * STEPS_A_SECOND[rank] + entity.id / 3);
  // A boss faces the front, and its light must not jump from side to side.
  const isLeft = rank === 'enemy' && alien.facing.x < 0;
  const coat: Coat = isAlly ? 'ally' : entity.boss?.isEnraged ? 'enraged' : 'plain';
  const tremble = alien.activity === 'winding-up' ? sway(stage, WIND_UP_HERTZ) : 0;
  const place = shifted(feet, tremble, poses.lift ? sway(stage, 0.8, entity.id) * 1.5 - poses.lift : 0);
  const hurtTicks = stage.frame.reducedMotion ? 0 : (entity.health?.hurtTicks ?? 0);
  return {
    y: feet.y,
    alien: entity,
    draw() {
      const body = dressed(pose, isLeft, coat);
      field.stamp(poses.lift ? body : grounded(body), place);
      if (hurtTicks === 0) return;
      const opacity = (hurtTicks / FLASH_TICKS) ** 1.5 * FLASH[rank];
      field.stamp(dressed(pose, isLeft, 'flash'), place, { opacity });
    },
  };
}

function drawWake(stage: Stage, entity: Entity): void {
  for (const [index, stepsAgo] of WAKE.stepsAgo.entries()) {
    if (stepsAgo > 0 && !hasDetail(stage, entity)) continue;
    const mound = dressed(frameAt(RIPPLE, stage.idleSeconds * 10 + index));
    const place = stage.placeOf(entity, stepsAgo);
    for (const aside of entity.boss ? WAKE.boss : [0]) {
      stage.field.stamp(mound, shifted(place, aside, aside === 0 ? 4 : 1), {
        opacity: (index + 1) / WAKE.stepsAgo.length,
      });
    }
  }
}

/** The top of an alien's head. */
export function crownOf(stage: Stage, entity: Entity, alien: Enemy | Boss): Point {
  const { walk, lift = 0 } = ALIEN_POSES[alien.kind];
  return shifted(feetOf(stage, entity, alien), 0, -walk[0].height - lift - 2);
}

/** What floats over an alien, where nothing may hide it. */
export function markAlien(stage: Stage, entity: Entity, alien: Enemy | Boss): void {
  if (isHidden(alien)) return;
  const { field } = stage;
  const { health } = entity;
  const crown = crownOf(stage, entity, alien);
  if (health && health.current < health.max && !entity.boss) {
    const colour = timerOf(entity, 'double-cross') ? PIXEL.e : PIXEL.r;
    field.stamp(barSprite(health.current / health.max, colour), shifted(crown, 0, -3));
  }
  // Biters come in packs, where so many alarms would hide the bites' own marks.
  const isBiter = alien.kind === 'gnasher' || alien.kind === 'mite';
  if (alien.activity === 'winding-up' && !isBiter) field.stamp(ALARM, shifted(crown, 0, -4));
  if (alien.activity !== 'stunned' && !entity.body?.stunTicks) return;
  for (let star = 0; star < DIZZY_STARS; star++) {
    const angle = TAU * (stage.idleSeconds + star / DIZZY_STARS);
    field.stamp(
      DIZZY_STAR,
      shifted(crown, Math.cos(angle) * entity.scale.width * 0.55, 5 + Math.sin(angle) * 2),
    );
  }
}
