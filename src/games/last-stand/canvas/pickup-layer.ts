import { idleSeconds, pulse } from '../../../draw/canvas/easing.ts';
import { Motion } from '../../../draw/motion.ts';
import { lerp } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import { PICKUP_COLOURS } from '../look.ts';
import { PICKUP_SIZE } from '../rules/pickup-kinds.ts';
import type { LastStandState, Pickup } from '../rules/state.ts';
import { type LastStandFrame, type Layer, type Panes, presenceOf } from './layer.ts';
import { HALO_TURNS, haloSprite, pickupSprite } from './sprites/pickups.ts';

const HALO_TURNS_A_SECOND = 14;
const ENDING_TICKS = ticksIn(2);
/** A pickup always twinkles, and blinks outright before it vanishes. */
const TWINKLE = { hertz: 1.2, faintest: 0.45 };
const BLINK = { hertz: 2.8, faintest: 0.2, steady: 0.55 };

export class PickupLayer implements Layer {
  private readonly motion = new Motion();

  step({ pickups }: LastStandState): void {
    this.motion.record(pickups);
  }

  draw({ field: { stamper } }: Panes, frame: LastStandFrame): void {
    const seconds = idleSeconds(frame);
    const turn = Math.floor(seconds * HALO_TURNS_A_SECOND) % HALO_TURNS;
    const twinkle = lerp(1, TWINKLE.faintest, pulse(seconds, TWINKLE.hertz));
    for (const pickup of frame.state.pickups) {
      const place = this.motion.placeOf(pickup, frame.blend);
      const opacity = presenceOf(place, PICKUP_SIZE) * blinkOf(pickup, frame);
      stamper.stamp(haloSprite(PICKUP_COLOURS[pickup.kind], turn), place, { opacity: opacity * twinkle });
      stamper.stamp(pickupSprite(pickup.kind), place, { opacity });
    }
  }
}

function blinkOf({ ticksLeft }: Pickup, { seconds, reducedMotion }: LastStandFrame): number {
  if (ticksLeft > ENDING_TICKS) return 1;
  return reducedMotion ? BLINK.steady : lerp(1, BLINK.faintest, pulse(seconds, BLINK.hertz));
}
