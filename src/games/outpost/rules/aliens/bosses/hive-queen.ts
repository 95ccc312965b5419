import { turned } from '../../../../../engine/heading.ts';
import { type BossMove, type ByTemper, byTemper, faceTowards, isEnraged } from '../actor.ts';
import { beatOf, fan, ring, shoot, warnCircle } from '../attacks/marks.ts';
import { preyOf } from '../prey.ts';

const FAN = { shots: 5, turnsApart: 0.06, ticksApart: 34 };
const VOLLEYS: ByTemper = [2, 3];
const PUDDLE = { kind: 'acid', radius: 18, activeTicks: 90 } as const;

/** Fans of acid, each filling the gaps of the last. Enraged, she first fouls the ground under her prey. */
export const ACID_FAN: BossMove = {
  range: 105,
  windUpSeconds: 0.8,
  recoverySeconds: 0.6,
  needs: 'sight',
  isSteadfast: true,
  duration: (actor) => byTemper(actor, VOLLEYS) * FAN.ticksApart,
  warn(actor, prey, ticks) {
    if (isEnraged(actor)) warnCircle(actor, PUDDLE, prey.position, ticks);
  },
  strike(actor) {
    const beat = beatOf(actor, FAN.ticksApart);
    if (beat === undefined) return;
    faceTowards(actor, preyOf(actor).position);
    shoot(actor, 'acid', fan(actor.alien.facing, FAN.shots - (beat % 2), FAN.turnsApart));
  },
};

const SHOCK = { kind: 'stomp', radius: 44 } as const;
const RING = { shots: 10, ticksApart: 28 };
const RINGS: ByTemper = [1, 2];

/** Crushes all near her and throws out a ring of acid, but leaves her winded. */
export const STOMP: BossMove = {
  range: 70,
  windUpSeconds: 1.1,
  recoverySeconds: 1.4,
  needs: 'sight',
  isSteadfast: true,
  duration: (actor) => byTemper(actor, RINGS) * RING.ticksApart,
  warn: (actor, _prey, ticks) => warnCircle(actor, SHOCK, actor.entity.position, ticks),
  strike(actor) {
    const beat = beatOf(actor, RING.ticksApart);
    if (beat === undefined) return;
    shoot(actor, 'acid', ring(turned(actor.alien.facing, (beat + 1) / RING.shots / 2), RING.shots));
  },
};
