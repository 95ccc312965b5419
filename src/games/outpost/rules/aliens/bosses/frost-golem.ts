import { ticksIn } from '../../../../../engine/time.ts';
import { type BossMove, type ByTemper, byTemper, isEnraged, lasting, placeAlong } from '../actor.ts';
import { CHARGE } from '../attacks/charge.ts';
import { beatOf, fan, shoot, warnCircle, warnLane } from '../attacks/marks.ts';
import { placeAhead, preyOf } from '../prey.ts';

/** As a rammer's, and rock stuns it too. */
export const GOLEM_CHARGE: BossMove = { ...CHARGE, range: 110, windUpSeconds: 0.95, recoverySeconds: 0.9 };

const ICICLE = { kind: 'icicle', radius: 15 } as const;
const FALL = { ticks: ticksIn(0.95), ticksApart: 20, leadTicks: 45 };
const FALLS: ByTemper = [5, 9];

/** Icicles fall by turns where its prey is and where it is going. */
export const ICICLES: BossMove = {
  range: 170,
  windUpSeconds: 0.6,
  recoverySeconds: 1,
  isSteadfast: true,
  duration: (actor) => byTemper(actor, FALLS) * FALL.ticksApart,
  strike(actor) {
    const beat = beatOf(actor, FALL.ticksApart);
    if (beat === undefined) return;
    warnCircle(actor, ICICLE, placeAhead(preyOf(actor), (beat % 2) * FALL.leadTicks), FALL.ticks);
  },
};

const FISTS = { kind: 'slam', radius: 28 } as const;
const ARM_LENGTH = 16;
const FISSURE = { kind: 'slam', radius: 6, length: 110 } as const;
const FISSURES = { count: 3, turnsApart: 0.13 };
/** Enraged, it sends shards between the fissures and to each side of them. */
const SHARDS = FISSURES.count + 1;

/** Its fists come down before it, and the ice cracks outwards. Behind it is safe. */
export const SLAM: BossMove = {
  range: 85,
  windUpSeconds: 1.05,
  recoverySeconds: 1.4,
  needs: 'sight',
  isSteadfast: true,
  duration: lasting(0.3),
  warn(actor, _prey, ticks) {
    const { facing } = actor.alien;
    warnCircle(actor, FISTS, placeAlong(actor.entity.position, facing, ARM_LENGTH), ticks);
    for (const heading of fan(facing, FISSURES.count, FISSURES.turnsApart))
      warnLane(actor, FISSURE, heading, ticks);
  },
  strike(actor) {
    const { ticks, facing } = actor.alien;
    if (ticks === 0 && isEnraged(actor)) shoot(actor, 'ice', fan(facing, SHARDS, FISSURES.turnsApart));
  },
};
