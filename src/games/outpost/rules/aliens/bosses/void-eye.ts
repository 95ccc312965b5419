import { headingAt, turned } from '../../../../../engine/heading.ts';
import { randomBetween } from '../../../../../engine/random.ts';
import { ticksIn } from '../../../../../engine/time.ts';
import { setPoint } from '../../physics.ts';
import {
  type Actor,
  announce,
  type BossMove,
  type ByTemper,
  byTemper,
  faceTowards,
  lasting,
  placeAlong,
} from '../actor.ts';
import { beatOf, ring, shoot, warnCircle, warnLane } from '../attacks/marks.ts';
import { preyOf } from '../prey.ts';
import { standingRoom } from '../routes.ts';

const RIPPLE = { kind: 'blink', radius: 32 } as const;
/** It reappears this far from its prey, in pixels. */
const BLINK_DISTANCE = 28;
const SPARKS: ByTemper = [5, 8];

/** It vanishes and bursts out beside its prey, always over ground, where it can be struck. */
export const BLINK: BossMove = {
  range: Infinity,
  windUpSeconds: 0.95,
  recoverySeconds: 1.1,
  isSteadfast: true,
  duration: lasting(0.2),
  warn(actor, prey, ticks) {
    const { entity, alien, battle } = actor;
    const { random, terrain } = battle.world;
    announce(actor, 'blink');
    const side = headingAt(randomBetween(random, 0, 1));
    const { x, y } = standingRoom(terrain, placeAlong(prey.position, side, BLINK_DISTANCE));
    setPoint(entity.position, x, y);
    entity.layer = 'sky';
    alien.activity = 'surfacing';
    warnCircle(actor, RIPPLE, entity.position, ticks);
  },
  strike(actor) {
    if (actor.alien.ticks > 0) return;
    announce(actor, 'blink');
    shoot(actor, 'void', ring(actor.alien.facing, byTemper(actor, SPARKS)));
  },
};

const BEAM = { kind: 'beam', radius: 7, length: 170, activeTicks: 14 } as const;
const BEAM_COUNT: ByTemper = [3, 5];
const PULSES: ByTemper = [2, 3];
const PULSE_SECONDS = 0.8;
const PULSE_TICKS = ticksIn(PULSE_SECONDS);

function aimBeams(actor: Actor): void {
  faceTowards(actor, preyOf(actor).position);
  for (const heading of ring(actor.alien.facing, byTemper(actor, BEAM_COUNT))) {
    warnLane(actor, BEAM, heading, PULSE_TICKS);
  }
}

/** A star of beams. As each fires the next is aimed, so keep circling. */
export const BEAMS: BossMove = {
  range: 110,
  windUpSeconds: PULSE_SECONDS,
  recoverySeconds: 1,
  standOff: 75,
  needs: 'sight',
  isSteadfast: true,
  duration: (actor) => (byTemper(actor, PULSES) - 1) * PULSE_TICKS + BEAM.activeTicks,
  warn: aimBeams,
  strike(actor) {
    const { ticks, ticksTotal } = actor.alien;
    if (beatOf(actor, PULSE_TICKS) !== undefined && ticks + PULSE_TICKS < ticksTotal) aimBeams(actor);
  },
};

const ARMS: ByTemper = [2, 3];
const SPIN = { ticksApart: 9, turnsApart: 0.06 };

/** Slow shots wind outwards. Far off the gaps are wide; it is spent afterwards. */
export const SPIRAL: BossMove = {
  range: 110,
  windUpSeconds: 0.8,
  recoverySeconds: 1.6,
  standOff: 75,
  needs: 'sight',
  isSteadfast: true,
  duration: lasting(2.4),
  strike(actor) {
    const beat = beatOf(actor, SPIN.ticksApart);
    if (beat === undefined) return;
    const first = turned(actor.alien.facing, (beat + 1) * SPIN.turnsApart);
    shoot(actor, 'void', ring(first, byTemper(actor, ARMS)));
  },
};
