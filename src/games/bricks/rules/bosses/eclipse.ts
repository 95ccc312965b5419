// The Eclipse hangs behind two rings of plates that turn against each other, and halt while it fires.
import type { Point } from '../../../../engine/geometry.ts';
import { headingAt, sine } from '../../../../engine/heading.ts';
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import { isInside } from './contact.ts';
import type { BossPhase, BossRow, Fight } from './fighter.ts';
import { addPart, partsOf, placePart, removePart, weakPartOf } from './parts.ts';
import type { Part } from './state.ts';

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

/** Where each plate is from the core before its ring has turned, by slot. */
const SEATS: readonly Point[] = RINGS.flatMap(({ radius, patterns: [pattern] }) =>
  Array.from(pattern, (_, place) => {
    const { x, y } = headingAt(place / pattern.length);
    return { x: x * radius, y: y * radius };
  }),
);
const HUB: Point = { x: 0, y: 0 };

/** The sines are taken once, for all the parts. */
function placeParts(fight: Fight, parts: readonly Part[]): void {
  const { travel } = fight.boss;
  const coreX = DRIFT.reach * sine(travel * DRIFT.sweeps);
  const inner = headingAt(travel * INNER.spin);
  const outer = headingAt(travel * OUTER.spin);
  for (const part of parts) {
    const { x, y } = (part.kind === 'plate' && SEATS[part.slot]) || HUB;
    const turn = part.slot < INNER_SLOTS ? inner : outer;
    placePart(fight, part, { x: coreX + x * turn.x - y * turn.y, y: DRIFT.depth + x * turn.y + y * turn.x });
  }
}

/** Each phase begins with new rings, short of any plate that would fall on a ball. */
function muster(fight: Fight): void {
  const { state, boss } = fight;
  if (boss.phase === 0) addPart(fight, 'core');
  for (const plate of partsOf(boss, 'plate')) removePart(boss, plate);
  const pattern = RINGS.map(({ patterns }) => patterns[boss.phase]).join('');
  for (const { index } of pattern.matchAll(/#/g)) {
    const plate = addPart(fight, 'plate', index);
    placeParts(fight, [plate]);
    if (state.balls.some((ball) => isInside(plate, ball))) removePart(boss, plate);
  }
}

function move(fight: Fight, { speed }: BossPhase): void {
  const { boss } = fight;
  if (boss.attacks.length === 0) boss.travel += speed / TICKS_PER_SECOND;
  placeParts(fight, boss.parts);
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
