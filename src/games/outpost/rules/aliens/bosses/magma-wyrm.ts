import { ticksIn } from '../../../../../engine/time.ts';
import { type BossMove, type ByTemper, byTemper, isEnraged, lasting, placeAlong } from '../actor.ts';
import { BURST } from '../attacks/burst.ts';
import { beatOf, fan, ring, shoot, warnCircle, warnLane } from '../attacks/marks.ts';
import { preyOf } from '../prey.ts';

const EMBERS: ByTemper = [5, 9];

/** As a lurker's, but it comes up in a spray of embers. */
export const BURROW: BossMove = {
  ...BURST,
  range: 36,
  windUpSeconds: 1,
  recoverySeconds: 1.7,
  strike(actor) {
    BURST.strike?.(actor);
    if (actor.alien.ticks === 0) shoot(actor, 'fire', ring(actor.alien.facing, byTemper(actor, EMBERS)));
  },
};

const FLAME = { kind: 'fire', radius: 9, length: 100, activeTicks: 26 } as const;
const SWEEP = { flames: 5, turnsApart: 0.04, ticksApart: 6 };
/** Enraged, it ends the breath with fireballs to each side of the flames. */
const FIREBALLS = { count: 4, turnsApart: 0.11 };

/** A cone of fire that sweeps from one side to the other. Get beside it, or behind rock. */
export const BREATH: BossMove = {
  range: 85,
  windUpSeconds: 1,
  recoverySeconds: 1.1,
  needs: 'sight',
  isSteadfast: true,
  duration: lasting(0.85),
  warn(actor, _prey, ticks) {
    for (const [index, heading] of fan(actor.alien.facing, SWEEP.flames, SWEEP.turnsApart).entries()) {
      warnLane(actor, FLAME, heading, ticks + index * SWEEP.ticksApart);
    }
  },
  strike(actor) {
    const { ticks, ticksTotal, facing } = actor.alien;
    if (ticks < ticksTotal - 1 || !isEnraged(actor)) return;
    shoot(actor, 'fire', fan(facing, FIREBALLS.count, FIREBALLS.turnsApart));
  },
};

const CRATER = { kind: 'fire', radius: 22, activeTicks: 10 } as const;
const SPOUT = { kind: 'fire', radius: 14, activeTicks: 10 } as const;
const SPOUTS = { count: 7, distance: 52 };
const BLAST = { craterTicks: ticksIn(0.9), spoutTicks: ticksIn(1.5), ticksApart: ticksIn(1.4) };
const BLASTS: ByTemper = [1, 2];

/** The ground erupts under its prey, and then in a ring round that. Step out, and not too far. */
export const ERUPTION: BossMove = {
  range: 170,
  windUpSeconds: 0.6,
  recoverySeconds: 0.7,
  isSteadfast: true,
  duration: (actor) => byTemper(actor, BLASTS) * BLAST.ticksApart,
  strike(actor) {
    if (beatOf(actor, BLAST.ticksApart) === undefined) return;
    const { position } = preyOf(actor);
    warnCircle(actor, CRATER, position, BLAST.craterTicks);
    for (const heading of ring(actor.alien.facing, SPOUTS.count)) {
      warnCircle(actor, SPOUT, placeAlong(position, heading, SPOUTS.distance), BLAST.spoutTicks);
    }
  },
};
