import { idleSeconds } from '../../../draw/canvas/easing.ts';
import { GHOST_STYLE, GHOST_TAG, hologramOf } from '../../../draw/canvas/ghost.ts';
import { assembled } from '../../../draw/canvas/puppet.ts';
import { ORIGIN, scaled } from '../../../draw/canvas/sprite.ts';
import { GhostTracker } from '../../../draw/ghost.ts';
import { remembered } from '../../../draw/remembered.ts';
import { GHOST_NAME_GAP } from '../look.ts';
import { beatAt, type LastStandFrame, type Layer, type Panes } from './layer.ts';
import { heroPuppet } from './sprites/hero.ts';

const TAG = { sprite: scaled(GHOST_TAG, 1.4), rise: 58 };

const ghostAt = remembered((beat: number) =>
  hologramOf(assembled(heroPuppet({ seat: 0, gun: 'blaster', beat, lean: 0, recoil: 0 }))),
);

export class GhostLayer implements Layer {
  private readonly tracker = new GhostTracker(GHOST_NAME_GAP);

  draw({ field: { stamper } }: Panes, frame: LastStandFrame): void {
    const ghost = this.tracker.follow(frame, frame.state.heroes[0] ?? ORIGIN);
    if (!ghost) return;
    stamper.stamp(ghostAt(beatAt(idleSeconds(frame))), ghost, GHOST_STYLE);
    if (ghost.isApart) stamper.stamp(TAG.sprite, { x: ghost.x, y: ghost.y - TAG.rise }, GHOST_STYLE);
  }
}
