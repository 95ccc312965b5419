import { loopOf, type Steps } from '../../../draw/cells/animation.ts';
import type { Paints, Sprite } from '../../../draw/cells/dots.ts';
import { drawGhostShape, labelGhost } from '../../../draw/cells/ghost.ts';
import type { Colour } from '../../../draw/colour.ts';
import type { GhostPose } from '../../../draw/ghost.ts';
import { CORAL, INK, STEEL, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { HERO_COLOURS, SAFETY_COLOUR } from '../look.ts';
import type { Hero } from '../rules/state.ts';
import { dotsFor, mark, type Scene, stamp } from './scene.ts';
import { HERO_POSES } from './sprites/hero.ts';
import { PAINTS } from './sprites/paints.ts';

const FRAMES_PER_SECOND = 8;
const SAFETY_STEPS_PER_SECOND = 5;
const MUZZLE_FLASH_TICKS = 4;

/** By player. */
const LIVERIES: readonly Paints[] = [PAINTS, { ...PAINTS, C: HERO_COLOURS[1], B: 0x24a06e, Y: CORAL }];
/** A hero who is safe blinks to this, and not to nothing: it must never be lost from sight. */
const SAFE: Paints = { W: SAFETY_COLOUR, C: SAFETY_COLOUR, w: STEEL, B: STEEL, Y: STEEL };

export function heroColour(player: number): Colour {
  return HERO_COLOURS[player] ?? HERO_COLOURS[0];
}

function liveryOf(player: number): Paints {
  return LIVERIES[player] ?? PAINTS;
}

function poseOf({ vy }: Hero): Steps<Sprite> {
  if (vy === 0) return HERO_POSES.level;
  return vy < 0 ? HERO_POSES.climbing : HERO_POSES.diving;
}

export function drawStillHero(scene: Scene, place: Point, player: number): void {
  stamp(scene, HERO_POSES.level[0], place, liveryOf(player));
}

/** Over the part that can be hurt it wears a heart, or its number, which also tell it from a robot. */
export function drawHero(scene: Scene, hero: Hero, isOneOfTwo: boolean): void {
  const livery = liveryOf(hero.player);
  const isSafe = hero.timers.some(({ id }) => id === 'safety');
  const paints = isSafe ? loopOf([SAFE, livery], scene, SAFETY_STEPS_PER_SECOND) : livery;
  const box = stamp(scene, loopOf(poseOf(hero), scene, FRAMES_PER_SECOND), hero, paints);
  if (isOneOfTwo) mark(scene, String(hero.player + 1), hero, INK, heroColour(hero.player));
  else mark(scene, '♥', hero, WHITE, PAINTS.B);
  if (hero.ticksSinceFiring < MUZZLE_FLASH_TICKS && !scene.reducedMotion) {
    scene.surface.put(box.x + box.width, scene.projection.cellOf(hero).y, '✦', PAINTS.L);
  }
}

export function drawGhost(scene: Scene, ghost: GhostPose): void {
  const [picture] = HERO_POSES.level;
  const box = dotsFor(scene, picture, ghost);
  drawGhostShape(scene.surface, picture, box);
  if (ghost.isApart) labelGhost(scene.surface, box);
}
