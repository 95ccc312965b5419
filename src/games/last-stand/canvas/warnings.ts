// What an enemy shows, beside its pose, to say that an attack is coming.

import { idleSeconds } from '../../../draw/canvas/easing.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import type { AttackId } from '../rules/boss-kinds.ts';
import type { RobotKind } from '../rules/robot-kinds.ts';
import { beatAt, type LastStandFrame } from './layer.ts';
import { CHEVRON, FUSE_RING } from './sprites/marks.ts';
import { HOSTILE } from './sprites/materials.ts';
import { chargeSprite } from './sprites/shots.ts';

const CHEVRONS = { pitch: 110, speed: 420 };
const DASH_LANE = { height: 60, opacity: 0.22 };
const BOSS_CHARGE_SIZE = 1.7;

/** Where a shot gathers, from the shooter's centre. */
const MUZZLES: Readonly<Partial<Record<RobotKind | AttackId, Point>>> = {
  rotor: { x: -40, y: 16 },
  bulwark: { x: -60, y: 2 },
  cannon: { x: -205, y: 18 },
  barrage: { x: -205, y: 18 },
  'chest-beam': { x: -13, y: 13 },
  torpedoes: { x: -140, y: 44 },
  embers: { x: 0, y: -200 },
  gatling: { x: -222, y: 30 },
  squall: { x: -222, y: 30 },
  gaze: { x: -30, y: 5 },
  spiral: { x: -30, y: 5 },
  rings: { x: -30, y: 5 },
};

/** A run of arrows from a place to the left of the field. */
export function drawChevrons(stamper: Stamper, frame: LastStandFrame, from: Point, opacity: number): void {
  const { pitch, speed } = CHEVRONS;
  for (let x = from.x - ((idleSeconds(frame) * speed) % pitch); x > 0; x -= pitch) {
    const fade = Math.min(1, x / pitch, (from.x - x) / pitch);
    stamper.stamp(CHEVRON, { x, y: from.y }, { opacity: opacity * fade });
  }
}

export function drawRobotWarning(
  stamper: Stamper,
  frame: LastStandFrame,
  kind: RobotKind,
  place: Point,
  windup: number,
): void {
  if (kind === 'shark') {
    const { height, opacity } = DASH_LANE;
    stamper.fill(
      { x: 0, y: place.y - height / 2, width: place.x - height, height },
      HOSTILE,
      opacity * windup,
    );
    drawChevrons(stamper, frame, place, lerp(0.5, 1, windup));
  } else if (kind === 'mine') {
    stamper.stamp(FUSE_RING, place, { size: lerp(1.5, 0.5, windup), opacity: lerp(0.4, 1, windup) });
  } else {
    drawCharge(stamper, frame, MUZZLES[kind], place, windup);
  }
}

export function drawBossWarning(
  stamper: Stamper,
  frame: LastStandFrame,
  attack: AttackId,
  place: Point,
  windup: number,
): void {
  drawCharge(stamper, frame, MUZZLES[attack], place, windup * BOSS_CHARGE_SIZE);
}

function drawCharge(
  stamper: Stamper,
  frame: LastStandFrame,
  muzzle: Point | undefined,
  place: Point,
  size: number,
): void {
  if (!muzzle) return;
  stamper.stamp(
    chargeSprite(beatAt(idleSeconds(frame))),
    { x: place.x + muzzle.x, y: place.y + muzzle.y },
    { size },
  );
}
