import { pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { AMBER, CORAL, TEXT } from '../../../../draw/palette.ts';
import type { LastStandEvent } from '../../rules/events.ts';
import type { RobotKind } from '../../rules/robot-kinds.ts';
import { flareSprite } from '../sprites/bullets.ts';
import { CAST, isLarge } from '../sprites/cast.ts';
import { FIRE, HOSTILE, ICE, LAMP, STEEL } from '../sprites/materials.ts';
import { type EventOf, type FireballSize, fireball, float, JOLTS, type Props } from './reaction.ts';

const POINTS_SIZE = { usual: 20, notable: 28 };
const POINTS_ABOVE = 56;
const FLARES = { light: 30, heavy: 54 };
/** A boss does not fill its box, so a hit at the box's edge is shown further in. */
const BOSS_INSET = 45;

export function reactToRobots(props: Props, event: LastStandEvent): void {
  const { effects, shake } = props;
  switch (event.type) {
    case 'robot-hit':
    case 'boss-hit':
      strike(props, event);
      break;
    case 'robot-down':
      destroy(props, event);
      break;
    case 'deflect':
      effects.sparkle(event, TEXT, 16);
      effects.sparks(event, STEEL[0], 3);
      break;
    case 'shot-cleared':
      effects.sparkle(event, HOSTILE, 24);
      break;
    case 'warden-escape':
      float(props, event, pointsSprite(-Math.abs(event.points), CORAL, 44));
      props.alarm.trigger();
      shake.jolt(JOLTS.thud);
      break;
    case 'hazard-strike':
      shake.jolt(event.kind === 'slam' ? JOLTS.blast : JOLTS.thud);
      if (event.kind === 'slam') effects.debris(event, STEEL[0], 14);
      break;
  }
}

function strike(props: Props, blow: EventOf<'robot-hit' | 'boss-hit'>): void {
  const place = { x: blow.x + (blow.type === 'boss-hit' ? BOSS_INSET : 0), y: blow.y };
  if (blow.cause === 'rocket') fireball(props, place, 'small');
  else props.effects.pop(place, flareSprite(ICE[1], blow.damage > 1 ? FLARES.heavy : FLARES.light));
  props.effects.sparks(place, LAMP, 2);
}

function destroy(props: Props, event: EventOf<'robot-down'>): void {
  const { effects, shake } = props;
  const size = fireballSizeOf(event.kind);
  const isGreat = size === 'large';
  fireball(props, event, size);
  effects.debris(event, CAST[event.kind].colour, isGreat ? 18 : 6);
  effects.debris(event, STEEL[0], isGreat ? 10 : 3);
  effects.sparks(event, FIRE, isGreat ? 16 : 5);
  if (isGreat) effects.shockwave(event, FIRE, 240);
  shake.jolt(isGreat ? JOLTS.blast : JOLTS.pop);
  if (event.points === 0) return;
  const isNotable = isGreat || event.isClose;
  const points = pointsSprite(
    event.points,
    isNotable ? AMBER : LAMP,
    POINTS_SIZE[isNotable ? 'notable' : 'usual'],
  );
  float(props, { x: event.x, y: event.y - POINTS_ABOVE }, points);
}

function fireballSizeOf(kind: RobotKind): FireballSize {
  if (isLarge(kind)) return 'large';
  return kind === 'mite' ? 'small' : 'medium';
}
