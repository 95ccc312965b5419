// The Eclipse hangs behind two rings of plates that turn against each other, and halt while it fires.
import type { Point } from '../../../../engine/geometry.ts';
import { headingAt, sine } from '../../../../engine/heading.ts';
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import { isInside } from './contact.ts';
import type { BossPhase, BossRow, Fight } from './fighter.ts';
import { addPart, partsOf, placePart, removePart, weakPartOf } from './parts.ts';

interface Ring {
  /** In columns. */
  readonly radius: number;
  /** Its turns for each turn of the boss's travel; below 0 is against the clock. */
  readonly spin: number;
  /** By phase: `#` for a plate, and `.` for a gap. All are of one length. */
  readonly patterns: readonly [string, string, string];
}

const INNER: Ring = {
  radius: 7,
  spin: -1.4,
  patterns: ['####....####....', '#####...#####...', '######..#####...'],
};
const OUTER: Ring = {
  radius: 11.4,
  spin: 1,
  patterns: ['####....####....####....', '#####...#####...#####...', '####..####..####..####..'],
};
/** Slots count round the inner ring, and then round the outer. */
export const RINGS = [INNER, OUTER];
const INNER_SLOTS = INNER.patterns[0].length;
/** In columns, and in sweeps for each turn of its travel. */
const DRIFT = { reach: 15, depth: 15, sweeps: 0.6 };

export function ringOf(slot: number): Ring {
  return slot < INNER_SLOTS ? INNER : OUTER;
}

function coreSpot(travel: number): Point {
  return { x: DRIFT.reach * sine(travel * DRIFT.sweeps), y: DRIFT.depth };
}

function plateSpot(travel: number, slot: number): Point {
  const { radius, spin, patterns } = ringOf(slot);
  const core = coreSpot(travel);
  const heading = headingAt(travel * spin + slot / patterns[0].length);
  return { x: core.x + heading.x * radius, y: core.y + heading.y * radius };
}

/** Each phase begins with new rings, short of any plate that would fall on a ball. */
function muster(fight: Fight): void {
  const { state, boss } = fight;
  if (boss.phase === 0) addPart(fight, 'core');
  for (const plate of partsOf(boss, 'plate')) removePart(boss, plate);
  const pattern = RINGS.map(({ patterns }) => patterns[boss.phase]).join('');
  for (const { index } of pattern.matchAll(/#/g)) {
    const plate = addPart(fight, 'plate', index);
    placePart(fight, plate, plateSpot(boss.travel, index));
    if (state.balls.some((ball) => isInside(plate, ball))) removePart(boss, plate);
  }
}

function move(fight: Fight, { speed }: BossPhase): void {
  const { boss } = fight;
  if (boss.attacks.length === 0) boss.travel += speed / TICKS_PER_SECOND;
  for (const part of boss.parts) {
    placePart(fight, part, part.kind === 'core' ? coreSpot(boss.travel) : plateSpot(boss.travel, part.slot));
  }
}

export const ECLIPSE: BossRow = {
  name: 'Eclipse',
  health: 12,
  phases: [
    { speed: 0.06, rest: 7.5, volleys: [['beam']] },
    { speed: 0.085, rest: 6.5, volleys: [['beam'], ['beam', 'beam']] },
    {
      speed: 0.11,
      rest: 5.5,
      volleys: [
        ['beam', 'beam'],
        ['beam', 'beam', 'beam'],
      ],
    },
  ],
  knocksAGift: 15,
  gifts: ['E', 'M', 'L', 'floor'],
  muster,
  move,
  launch: ({ boss }) => weakPartOf(boss),
};
