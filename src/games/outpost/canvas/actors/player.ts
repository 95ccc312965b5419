import { shifted, sway } from '../../../../draw/canvas/layers.ts';
import { lightSprite, shadowSprite, speckSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { brushSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { around } from '../../../../draw/canvas/sprite.ts';
import { css } from '../../../../draw/colour.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import { frameAt } from '../../../../draw/reel.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { timerOf } from '../../../../engine/power-ups.ts';
import type { PlayerEntity } from '../../rules/entity.ts';
import { DODGE, STRIKE, BLASTER as TUNING } from '../../rules/tuning.ts';
import { dressed } from '../sprites/coats.ts';
import { PLAYER } from '../sprites/crew.ts';
import { barSprite, CROSSHAIR, haloSprite } from '../sprites/marks.ts';
import { BLASTER, MUZZLE_FLASH, SLASHES } from '../sprites/weapons.ts';
import { isCrewOut, isShowing, type Stage } from '../stage.ts';

export const PLAYER_FOOT = 6;
/** The steps into the past at which speed leaves an echo. */
export const ECHOES = [12, 8, 4] as const;

export const BEATS_A_SECOND = { stand: 1.6, walk: 10 };
const STILL_SPEED = 0.2;
/** The player faces the aim for this long after a shot, and then the way of the walk. */
const AIMING_TICKS = 40;
const RECOIL_TICKS = 4;
/** A heading whose `y` is below this shows the player's back. */
const AWAY = -0.8;
const EMBERS = { count: 7, rise: 20, sprite: speckSprite(PIXEL.y, 1) };
const SAFETY_BLINK = { middle: 0.7, swing: 0.3 };
const LOW_CHARGE = 0.25;
const LAMP = lightSprite(PIXEL.Y, 30);

const BUBBLE = brushSprite('bubble', around(15), (brush) => {
  brush.oval(0, 0, 13, 13, css(PIXEL.b, 0.28));
  brush.ring(0, 0, 15, 15, css(PIXEL.b, 0.5));
  brush.ring(0, 0, 14, 14, PIXEL.C);
  brush.ring(0, 0, 13, 13, css(PIXEL.c, 0.6), 2);
  brush.rect(-8, -9, 4, 2, PIXEL.w);
  brush.rect(-10, -7, 2, 3, PIXEL.w);
});

function headingOf({ player, body }: PlayerEntity, isPointing: boolean): Point {
  if (player.dodgeTicks > 0) return body.velocity;
  const isAiming = isPointing || player.restTicks < AIMING_TICKS || player.strikeTicks > 0;
  return isAiming ? player.aim : body.facing;
}

function poseOf({ player: { player, body, health }, frame, idleSeconds }: Stage, heading: Point): Grid {
  if (player.dodgeTicks > 0) return frameAt(PLAYER.roll, (1 - player.dodgeTicks / DODGE.rollTicks) * 5 + 1);
  if (player.strikeTicks > 0) return PLAYER.strike;
  if (health.hurtTicks > 0) return PLAYER.hurt;
  const { stand, walk } = heading.y < AWAY ? PLAYER.back : PLAYER.front;
  return Math.hypot(body.velocity.x, body.velocity.y) > STILL_SPEED
    ? frameAt(walk, frame.seconds * BEATS_A_SECOND.walk)
    : frameAt(stand, idleSeconds * BEATS_A_SECOND.stand);
}

function stanceOf(stage: Stage): { centre: Point; feet: Point; heading: Point; pose: Grid; isLeft: boolean } {
  const centre = stage.placeOf(stage.player);
  const heading = headingOf(stage.player, stage.frame.scene?.aim !== undefined);
  const feet = shifted(centre, 0, PLAYER_FOOT);
  return { centre, feet, heading, pose: poseOf(stage, heading), isLeft: heading.x < 0 };
}

/** The lamp, the shadow and the echoes. */
export function drawUnderPlayer(stage: Stage): void {
  if (!isCrewOut(stage)) return;
  const { field, player: entity } = stage;
  const { dodgeTicks } = entity.player;
  const { centre, feet, pose, isLeft } = stanceOf(stage);
  const isMighty = isShowing(stage, timerOf(entity, 'double-damage'));
  const isSwift = isShowing(stage, timerOf(entity, 'movement'));

  field.stamp(LAMP, centre, { opacity: 0.4 });
  if (isMighty || isSwift) field.stamp(haloSprite(isMighty ? PIXEL.y : PIXEL.c), feet);
  field.stamp(shadowSprite(pose.width + 2), feet);
  for (const [index, stepsAgo] of (isSwift || dodgeTicks > 0 ? ECHOES : []).entries()) {
    const place = shifted(stage.placeOf(entity, isSwift ? stepsAgo : stepsAgo / 2), 0, PLAYER_FOOT);
    field.stamp(dressed(pose, isLeft, isSwift ? 'echo' : 'flash'), place, {
      opacity: (index + 1) * (isSwift ? 0.2 : 0.1),
    });
  }
}

/** Over a pack, a boss or a roof alike. */
export function drawPlayer(stage: Stage): void {
  if (!isCrewOut(stage)) return;
  const { field, player: entity } = stage;
  const { dodgeTicks, strikeTicks, restTicks } = entity.player;
  const { centre, feet, heading, pose, isLeft } = stanceOf(stage);
  const coat = isShowing(stage, timerOf(entity, 'double-damage')) ? 'mighty' : 'plain';
  const opacity = timerOf(entity, 'safety') ? SAFETY_BLINK.middle + SAFETY_BLINK.swing * sway(stage, 3) : 1;
  const isFiring = restTicks < RECOIL_TICKS;
  const reach = isFiring ? 0 : 1;
  const grip = shifted(centre, heading.x * reach + (isLeft ? -1 : 0), heading.y * reach);
  const drawBlaster = (): void => {
    if (dodgeTicks > 0 || strikeTicks > 0) return;
    field.stamp(BLASTER(heading), grip, { opacity });
    if (isFiring) field.stamp(MUZZLE_FLASH(heading), grip, { opacity });
  };
  if (heading.y < AWAY) drawBlaster();
  field.stamp(dressed(pose, isLeft, coat), feet, { opacity });
  if (heading.y >= AWAY) drawBlaster();
  markPlayer(stage);
}

/** The swing, the running effects and the meters. */
function markPlayer(stage: Stage): void {
  const { field, player: entity } = stage;
  const { strikeTicks, aim, charge, dodgeCooldown } = entity.player;
  const centre = stage.placeOf(entity);
  const might = timerOf(entity, 'double-damage');
  if (strikeTicks > 0) {
    const slashes = might ? SLASHES.mighty : SLASHES.plain;
    const slash = slashes[Math.floor((1 - strikeTicks / STRIKE.swingTicks) * slashes.length)];
    if (slash) field.stamp(slash(aim), centre);
  }
  if (isShowing(stage, might)) drawEmbers(stage, centre);
  if (isShowing(stage, timerOf(entity, 'immunity'))) field.stamp(BUBBLE, shifted(centre, 0, -2));

  const share = charge / TUNING.fullCharge;
  const meters = shifted(centre, 0, PLAYER_FOOT + 4);
  // Even a drained blaster shows a pixel of red.
  if (share < 1)
    field.stamp(barSprite(Math.max(share, Number.EPSILON), share < LOW_CHARGE ? PIXEL.r : PIXEL.y), meters);
  if (dodgeCooldown > 0) {
    field.stamp(
      barSprite(Math.max(0, 1 - dodgeCooldown / DODGE.cooldownTicks), PIXEL.c),
      shifted(meters, 0, 2),
    );
  }
  const pointer = stage.frame.scene?.aim;
  if (pointer) field.stamp(CROSSHAIR, pointer);
}

function drawEmbers({ field, idleSeconds }: Stage, centre: Point): void {
  for (let ember = 0; ember < EMBERS.count; ember++) {
    const risen = (idleSeconds * 1.4 + ember / EMBERS.count) % 1;
    const place = shifted(centre, Math.sin(ember * 2.4) * 9, PLAYER_FOOT - risen * EMBERS.rise);
    field.stamp(EMBERS.sprite, place, { opacity: Math.min(1, 3 * (1 - risen)) });
  }
}
