import { Motion } from '../../../draw/motion.ts';
import { ROBOTS } from '../rules/robot-kinds.ts';
import type { LastStandState, Robot } from '../rules/state.ts';
import { type LastStandFrame, type Layer, type Panes, presenceOf } from './layer.ts';
import { HEALTH_PLATE_HEIGHT, healthPipsSprite } from './sprites/displays.ts';

/** From a warden's centre to its bar's. */
const CLEARANCE = 120;

/** The health of Classic's wardens: a layer of its own, so that no robot or blast hides it. */
export class HealthBarLayer implements Layer {
  private readonly motion = new Motion();

  step(state: LastStandState): void {
    this.motion.record(wardensOf(state));
  }

  draw({ field: { stamper } }: Panes, { state, blend }: LastStandFrame): void {
    for (const warden of wardensOf(state)) {
      const { x, y } = this.motion.placeOf(warden, blend);
      const hasRoomAbove = y > CLEARANCE + HEALTH_PLATE_HEIGHT / 2;
      const place = { x, y: hasRoomAbove ? y - CLEARANCE : y + CLEARANCE };
      const opacity = presenceOf({ x, y }, ROBOTS.warden);
      stamper.stamp(healthPipsSprite(warden.health, warden.maxHealth), place, { opacity });
    }
  }
}

function wardensOf({ robots }: LastStandState): Robot[] {
  return robots.filter(({ kind }) => kind === 'warden');
}
