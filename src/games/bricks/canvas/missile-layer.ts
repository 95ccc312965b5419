import { idleSeconds, progressOf } from '../../../draw/canvas/easing.ts';
import { dotSprite, glowSprite } from '../../../draw/canvas/effect-sprites.ts';
import { turned } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import type { Colour } from '../../../draw/colour.ts';
import { Motion } from '../../../draw/motion.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { POWER_COLOURS } from '../look.ts';
import { centreOf } from '../rules/board.ts';
import type { BricksEvent } from '../rules/events.ts';
import { POWER_UPS } from '../rules/power-ups.ts';
import type { BricksState, Capsule } from '../rules/state.ts';
import { toArt } from './field.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { BOMB, LANDING_MARK } from './sprites/bomb.ts';
import { capsuleSprite } from './sprites/capsule.ts';
import { BOLT } from './sprites/paddle.ts';
import { delayOf } from './timing.ts';

const WAKE = { dots: 3, firstTicksAgo: 4, ticksApart: 4 };
const ROCKING = { radians: 0.2, radiansPerSecond: 4, angles: 120 };
const BAD_GLOW = 0xff2a4a;
/** Beyond so many capsules, as in a Gold Rush, they fall level, without glow or wake. */
const MOST_ADORNED = 16;
const BOMB_FIRE = 0xff6a4d;
const APPEARING_SECONDS = 0.3;
const FAINTEST_MARK = 0.35;

/** All that flies but the balls: capsules, laser bolts and bombs. */
export class MissileLayer implements Layer {
  private readonly motion = new Motion(WAKE.firstTicksAgo + WAKE.dots * WAKE.ticksApart);

  /** Seconds until a capsule shows. One that a chain has dropped waits for its brick to be seen to burst. */
  private readonly waits = new WeakMap<Capsule, number>();

  step({ capsules, bolts, bombs }: BricksState, events: readonly BricksEvent[]): void {
    for (const missiles of [capsules, bolts, bombs]) this.motion.record(missiles);
    for (const event of events) {
      if (event.type !== 'brick-break') continue;
      const { x, y } = centreOf(event.box);
      const dropped = capsules.find((capsule) => capsule.x === x && capsule.y === y);
      if (dropped) this.waits.set(dropped, delayOf(event.depth) + APPEARING_SECONDS);
    }
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { state, blend } = frame;
    if (state.ending) return;
    for (const bolt of state.bolts) stamper.stamp(BOLT, toArt(this.motion.placeOf(bolt, blend)));
    for (const capsule of state.capsules) this.drawCapsule(stamper, frame, capsule);
    for (const bomb of state.bombs) this.drawBomb(stamper, frame, bomb);
  }

  private drawCapsule(stamper: Stamper, frame: BricksFrame, capsule: Capsule): void {
    const wait = (this.waits.get(capsule) ?? 0) - frame.elapsed;
    this.waits.set(capsule, wait);
    const size = progressOf(wait, APPEARING_SECONDS, 0) ** 2;
    if (size === 0) return;
    const cells = this.motion.placeOf(capsule, frame.blend);
    if (frame.state.capsules.length > MOST_ADORNED) {
      stamper.stamp(capsuleSprite(capsule.power), toArt(cells), { size });
      return;
    }
    const colour = POWER_UPS[capsule.power].tone === 'bad' ? BAD_GLOW : POWER_COLOURS[capsule.power];
    // Its place sets its phase, so that no two rock in step.
    const rocking = Math.sin(idleSeconds(frame) * ROCKING.radiansPerSecond + cells.y / 2);
    const tilt = frame.reducedMotion ? 0 : ROCKING.radians * rocking;
    if (size === 1) this.drawWake(stamper, frame, capsule, colour, 4);
    stamper.stamp(glowSprite(colour, 46, 0.55), toArt(cells), { size });
    stamper.stamp(turned(capsuleSprite(capsule.power), tilt, ROCKING.angles), toArt(cells), { size });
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
