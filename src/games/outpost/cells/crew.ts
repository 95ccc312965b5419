import { isBlinkOn, loopOf, stepOf } from '../../../draw/cells/animation.ts';
import type { Paints, Sprite } from '../../../draw/cells/dots.ts';
import { CYAN, INK } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { isActive } from '../../../engine/power-ups.ts';
import { POWER_UP_COLOURS } from '../look.ts';
import type { CompanionEntity, PlayerEntity } from '../rules/entity.ts';
import { DODGE, STRIKE } from '../rules/tuning.ts';
import { BADGES } from './pickups.ts';
import { PIXELS_PER_DOT } from './projection.ts';
import { drawRing } from './shapes.ts';
import { COMPANION, EXPLORER } from './sprites/crew.ts';
import { PAINTS, SHADOW, silhouette } from './sprites/paints.ts';
import { along, caption, DANGER, mark, type Stage, stamp, stampEdge, strokeFor } from './stage.ts';

/** On the explorer's chest: the one mark that no alien has, in any terminal. */
export const EMBLEM = '◉';

const HURT = silhouette(DANGER);
const SHIELDED = silhouette(POWER_UP_COLOURS.immunity);
/** The suit stays white, which no alien is. */
const EMPOWERED: Paints = { ...PAINTS, w: PAINTS.Y, Y: PAINTS.R, y: PAINTS.r };
const STEPS_PER_SECOND = { walking: 8, hovering: 2, working: 6 };
/** In pixels from the explorer's middle. */
const REACH = { gun: 10, shield: 19, streaks: [16, 24, 32] };
/** Slower than this, in pixels a tick, is standing. */
const AT_REST = 0.1;

function poseOf(stage: Stage, { player, body }: PlayerEntity): Sprite {
  if (player.lives === 0) return EXPLORER.fallen;
  if (player.dodgeTicks > 0) return stepOf(EXPLORER.rolling, 1 - player.dodgeTicks / DODGE.rollTicks);
  if (player.strikeTicks > 0) return EXPLORER.striking;
  const isWalking = Math.hypot(body.velocity.x, body.velocity.y) > AT_REST;
  return isWalking ? loopOf(EXPLORER.walking, stage, STEPS_PER_SECOND.walking) : EXPLORER.standing;
}

export function hasOutline(explorer: PlayerEntity, wouldBlend: boolean): boolean {
  return wouldBlend || explorer.health.hurtTicks > 0 || isActive(explorer, 'immunity');
}

/** An edge to draw under the explorer: blue for Immunity, red after a hit, or else dark, to stand out in a scrum. */
export function drawOutline(stage: Stage, explorer: PlayerEntity, place: Point): void {
  const isHurt = explorer.health.hurtTicks > 0 && !stage.reducedMotion;
  const plain = isHurt ? HURT : SHADOW;
  const paints = isActive(explorer, 'immunity') ? SHIELDED : plain;
  stampEdge(stage, poseOf(stage, explorer), place, paints, explorer.player.aim);
}

export function drawExplorer(stage: Stage, explorer: PlayerEntity, place: Point): void {
  const { player } = explorer;
  const paints = isActive(explorer, 'double-damage') ? EMPOWERED : PAINTS;
  drawAuras(stage, explorer, place);
  stamp(stage, poseOf(stage, explorer), place, paints, player.aim);
  if (player.lives === 0) return;
  mark(stage, EMBLEM, place, PAINTS.B, paints.W);
  if (player.strikeTicks > 0) drawSwing(stage, explorer, place);
  else if (player.dodgeTicks === 0) drawGun(stage, explorer, place);
}

function drawGun({ surface, projection }: Stage, { player }: PlayerEntity, place: Point): void {
  const middle = projection.dotOf(place);
  const length = Math.round(REACH.gun * projection.dotsPerPixel);
  for (let reach = length; reach <= length + projection.zoom; reach++) {
    const { x, y } = along(middle, player.aim, reach);
    surface.dot(Math.round(x), Math.round(y), reach > length ? PAINTS.w : PAINTS.S);
  }
}

/** The blade sweeps its arc in the first half of the swing, and thins in the second. */
function drawSwing(stage: Stage, explorer: PlayerEntity, place: Point): void {
  const { aim, strikeTicks } = explorer.player;
  const isFresh = strikeTicks > STRIKE.swingTicks / 2;
  const colour = isActive(explorer, 'double-damage') ? PAINTS.O : CYAN;
  const arc = { heading: aim, turns: STRIKE.arc };
  drawRing(stage, { centre: place, radius: STRIKE.reach + PIXELS_PER_DOT, arc }, isFresh ? PAINTS.W : colour);
  if (isFresh) drawRing(stage, { centre: place, radius: STRIKE.reach, arc }, colour);
}

function drawAuras(stage: Stage, explorer: PlayerEntity, place: Point): void {
  if (isActive(explorer, 'safety') && isBlinkOn(stage)) {
    drawRing(stage, { centre: place, radius: REACH.shield }, PAINTS.w);
  }
  const { velocity } = explorer.body;
  const speed = Math.hypot(velocity.x, velocity.y);
  if (!isActive(explorer, 'movement') || speed <= AT_REST) return;
  for (const behind of REACH.streaks) {
    mark(
      stage,
      strokeFor(velocity, '≡╲║╱'),
      along(place, velocity, -behind / speed),
      POWER_UP_COLOURS.movement,
    );
  }
}

export function drawCompanion(stage: Stage, { companion }: CompanionEntity, place: Point): void {
  const { task, carrying, pilotTicks } = companion;
  const pose =
    task === 'working'
      ? loopOf(COMPANION.working, stage, STEPS_PER_SECOND.working)
      : loopOf(COMPANION.flying, stage, STEPS_PER_SECOND.hovering);
  const box = stamp(stage, pose, place, PAINTS);
  // At the small size, this eye tells it from a mite where there is no colour.
  if (stage.projection.zoom === 1) mark(stage, '•', place, PAINTS.I, PAINTS.c);
  if (carrying) caption(stage, BADGES[carrying], box, INK, POWER_UP_COLOURS[carrying]);
  else if (pilotTicks > 0) caption(stage, 'P2', box, CYAN);
}
