import { idleSeconds } from '../../../draw/canvas/easing.ts';
import { Motion } from '../../../draw/motion.ts';
import { SHOTS } from '../rules/shot-kinds.ts';
import type { LastStandState } from '../rules/state.ts';
import { beatAt, type LastStandFrame, type Layer, type Panes, presenceOf } from './layer.ts';
import { shotSprite } from './sprites/shots.ts';

export class ShotLayer implements Layer {
  private readonly motion = new Motion();

  step({ shots }: LastStandState): void {
    this.motion.record(shots);
  }

  draw({ field }: Panes, frame: LastStandFrame): void {
    const beat = beatAt(idleSeconds(frame));
    for (const shot of frame.state.shots) {
      const place = this.motion.placeOf(shot, frame.blend);
      field.stamper.stamp(shotSprite(shot.kind, beat), place, {
        opacity: presenceOf(place, SHOTS[shot.kind]),
      });
    }
  }
}
