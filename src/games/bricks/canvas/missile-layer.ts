import { progressOf } from '../../../draw/canvas/easing.ts';
import { dotSprite, glowSprite } from '../../../draw/canvas/effect-sprites.ts';
import { turned } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import type { Colour } from '../../../draw/colour.ts';
import { Motion } from '../../../draw/motion.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { POWER_COLOURS } from '../look.ts';
import type { BricksState, Capsule } from '../rules/state.ts';
import { toArt } from './field.ts';
import { type BricksFrame, idleSeconds, type Layer } from './layer.ts';
import { BOMB, LANDING_MARK } from './sprites/bomb.ts';
import { capsuleSprite } from './sprites/capsule.ts';
import { BOLT } from './sprites/paddle.ts';

const WAKE = { dots: 4, firstTicksAgo: 4, ticksApart: 3 };
const ROCKING = { radians: 0.2, radiansPerSecond: 4, angles: 120 };
const BOMB_FIRE = 0xff6a4d;
const FAINTEST_MARK = 0.35;

/** All that flies but the balls: capsules, laser bolts and bombs. */
export class MissileLayer implements Layer {
  private readonly motion = new Motion(WAKE.firstTicksAgo + WAKE.dots * WAKE.ticksApart);

  step({ capsules, bolts, bombs }: BricksState): void {
    for (const missiles of [capsules, bolts, bombs]) this.motion.record(missiles);
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { state, blend } = frame;
    if (state.ending) return;
    for (const bolt of state.bolts) stamper.stamp(BOLT, toArt(this.motion.placeOf(bolt, blend)));
    for (const capsule of state.capsules) this.drawCapsule(stamper, frame, capsule);
    for (const bomb of state.bombs) this.drawBomb(stamper, frame, bomb);
  }

  private drawCapsule(stamper: Stamper, frame: BricksFrame, capsule: Capsule): void {
    const cells = this.motion.placeOf(capsule, frame.blend);
    const colour = POWER_COLOURS[capsule.power];
    // Its place sets its phase, so that no two rock in step.
    const rocking = Math.sin(idleSeconds(frame) * ROCKING.radiansPerSecond + cells.y / 2);
    const tilt = frame.reducedMotion ? 0 : ROCKING.radians * rocking;
    this.drawWake(stamper, frame, capsule, colour, 4);
    stamper.stamp(glowSprite(colour, 52, 0.45), toArt(cells));
    stamper.stamp(turned(capsuleSprite(capsule.power), tilt, ROCKING.angles), toArt(cells));
  }

  private drawBomb(stamper: Stamper, frame: BricksFrame, bomb: Point): void {
    const { paddle } = frame.state;
    const place = toArt(this.motion.placeOf(bomb, frame.blend));
    const opacity = lerp(FAINTEST_MARK, 1, progressOf(bomb.y, 0, paddle.y));
    stamper.stamp(LANDING_MARK, toArt({ x: bomb.x, y: paddle.y }), { opacity });
    this.drawWake(stamper, frame, bomb, BOMB_FIRE, 8);
    stamper.stamp(glowSprite(BOMB_FIRE, 52, 0.6), place);
    stamper.stamp(BOMB, place);
  }

  private drawWake(
    stamper: Stamper,
    frame: BricksFrame,
    missile: Point,
    colour: Colour,
    radius: number,
  ): void {
    for (let dot = 0; dot < WAKE.dots; dot++) {
      const place = this.motion.placeOf(
        missile,
        frame.blend,
        WAKE.firstTicksAgo + (dot + 1) * WAKE.ticksApart,
      );
      const freshness = 1 - dot / (WAKE.dots + 1);
      stamper.stamp(dotSprite(colour, radius * freshness), toArt(place), { opacity: 0.7 * freshness });
    }
  }
}
