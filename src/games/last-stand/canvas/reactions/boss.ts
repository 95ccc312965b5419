import { pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { polar } from '../../../../draw/canvas/shapes.ts';
import { AMBER } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import type { LastStandEvent } from '../../rules/events.ts';
import type { Boss } from '../../rules/state.ts';
import { flareSprite } from '../sprites/bullets.ts';
import { CAST } from '../sprites/cast.ts';
import { FIRE, HOSTILE, STEEL } from '../sprites/materials.ts';
import { type FireballSize, fireball, float, JOLTS, type Props } from './reaction.ts';

/** Steps of this angle never come round to the same place. */
const GOLDEN_ANGLE = 2.4;
const BURST = { reach: 150, secondsApart: 0.06 };
const THROES = { ticksApart: 9, reach: 130 };

export function reactToBoss(props: Props, event: LastStandEvent): void {
  const { effects, shake } = props;
  switch (event.type) {
    case 'boss-alarm':
      props.alarm.trigger();
      break;
    case 'boss-fire':
      effects.pop(event, flareSprite(HOSTILE, 60));
      break;
    case 'boss-phase':
      burst(props, event, 5, 'medium');
      effects.debris(event, CAST[event.kind].colour, 24);
      effects.shockwave(event, FIRE, 240);
      shake.jolt(JOLTS.blast);
      break;
    case 'boss-down':
      float(props, event, pointsSprite(event.points, AMBER, 44));
      shake.jolt(JOLTS.blast);
      break;
    case 'boss-explode':
      burst(props, event, 8, 'large');
      effects.debris(event, CAST[event.kind].colour, 50);
      effects.debris(event, STEEL[0], 30);
      effects.sparks(event, FIRE, 40);
      props.ripple(event);
      props.glare.trigger();
      shake.jolt(JOLTS.disaster);
      break;
  }
}

/** A dying boss bursts all over, until its last explosion. */
export function showThroes(props: Props, boss: Boss): void {
  if (boss.action !== 'dying' || boss.actionTicks % THROES.ticksApart !== 0) return;
  const count = boss.actionTicks / THROES.ticksApart;
  const place = polar(boss.x, boss.y, count * GOLDEN_ANGLE, THROES.reach * (count % 2 === 0 ? 1 : 0.5));
  fireball(props, place, 'medium');
  props.effects.debris(place, CAST[boss.kind].colour, 5);
  props.shake.jolt(JOLTS.thud);
}

/** Fireballs that spiral out from a place. */
function burst(props: Props, { x, y }: Point, count: number, size: FireballSize): void {
  for (let index = 0; index < count; index++) {
    const place = polar(x, y, index * GOLDEN_ANGLE, BURST.reach * Math.sqrt(index / (count - 1)));
    fireball(props, { ...place, delay: index * BURST.secondsApart }, size);
  }
}
