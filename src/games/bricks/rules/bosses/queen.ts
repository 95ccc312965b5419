// The Honey Queen sweeps along the top behind a comb that she keeps mending. Her drones dive unless popped.
import { lerp, type Point } from '../../../../engine/geometry.ts';
import { sine } from '../../../../engine/heading.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../../engine/time.ts';
import { isInside } from './contact.ts';
import type { BossPhase, BossRow, Fight } from './fighter.ts';
import { addPart, partsOf, placePart, removePart, weakPartOf } from './parts.ts';
import type { AttackKind, Part } from './state.ts';

// Lengths are in columns.
const SWEEP = { reach: 24, depth: 9.9, bob: 0.5, bobsATurn: 6 };
const COMB = { cells: 15, spacing: 4.5, depth: 17.4, stagger: 1.5 };
const PATROL = { reach: 28, depth: 23.4, bob: 0.9, bobsATurn: 5, turnTicks: ticksIn(11) };
/** By phase. */
const SWARM_SIZES = [2, 3, 4];
const HATCH_TICKS = ticksIn(3);
const MEND_TICKS = ticksIn(4);
/** For a new drone to fly from the Queen to its patrol. */
const SALLY_TICKS = ticksIn(1.2);
/** A drone younger than this does not dive, so there is always time to pop it. */
const DIVE_AGE_TICKS = ticksIn(3);

function queenSpot(travel: number): Point {
  return { x: SWEEP.reach * sine(travel), y: SWEEP.depth + SWEEP.bob * sine(travel * SWEEP.bobsATurn) };
}

function combSpot(slot: number): Point {
  return { x: (slot - (COMB.cells - 1) / 2) * COMB.spacing, y: COMB.depth + (slot % 2) * COMB.stagger };
}

function droneSpot({ boss }: Fight, { slot, age }: Part): Point {
  const turn = boss.ticks / PATROL.turnTicks + slot / Math.max(...SWARM_SIZES);
  const hive = queenSpot(boss.travel);
  const out = Math.min(1, age / SALLY_TICKS);
  return {
    x: lerp(hive.x, PATROL.reach * sine(turn), out),
    y: lerp(hive.y, PATROL.depth + PATROL.bob * sine(turn * PATROL.bobsATurn), out),
  };
}

function emptySlots({ boss }: Fight, kind: 'comb' | 'drone', count: number): number[] {
  const taken = partsOf(boss, kind).map((part) => part.slot);
  return Array.from({ length: count }, (_, slot) => slot).filter((slot) => !taken.includes(slot));
}

/** She never builds on a ball. */
function buildCell(fight: Fight, slot: number): void {
  const cell = addPart(fight, 'comb', slot);
  placePart(fight, cell, combSpot(slot));
  if (fight.state.balls.some((ball) => isInside(cell, ball))) removePart(fight.boss, cell);
  else fight.emit({ type: 'part-grow', x: cell.x, y: cell.y, part: 'comb' });
}

function mendCombBelow(fight: Fight): void {
  const { x } = queenSpot(fight.boss.travel);
  const gaps = emptySlots(fight, 'comb', COMB.cells);
  const slot = gaps.find((gap) => Math.abs(combSpot(gap).x - x) < COMB.spacing);
  if (slot !== undefined) buildCell(fight, slot);
}

function hatchDrone(fight: Fight): void {
  const [slot] = emptySlots(fight, 'drone', SWARM_SIZES[fight.boss.phase] ?? 0);
  if (slot === undefined) return;
  const { x, y } = weakPartOf(fight.boss);
  addPart(fight, 'drone', slot);
  fight.emit({ type: 'part-grow', x, y, part: 'drone' });
}

function muster(fight: Fight): void {
  if (fight.boss.phase === 0) addPart(fight, 'queen');
  for (const slot of emptySlots(fight, 'comb', COMB.cells)) buildCell(fight, slot);
}

function move(fight: Fight, { speed }: BossPhase): void {
  const { boss } = fight;
  boss.travel += speed / TICKS_PER_SECOND;
  if (boss.ticks > 0 && boss.ticks % HATCH_TICKS === 0) hatchDrone(fight);
  if (boss.ticks % MEND_TICKS === 0 && fight.state.phase === 'playing') mendCombBelow(fight);
  for (const part of boss.parts) {
    if (part.kind === 'queen') placePart(fight, part, queenSpot(boss.travel));
    else placePart(fight, part, part.kind === 'comb' ? combSpot(part.slot) : droneSpot(fight, part));
  }
}

function launch({ boss }: Fight, kind: AttackKind): Point | undefined {
  if (kind !== 'drone') return weakPartOf(boss);
  const drone = partsOf(boss, 'drone').find(({ age }) => age >= DIVE_AGE_TICKS);
  if (drone) removePart(boss, drone);
  return drone;
}

export const QUEEN: BossRow = {
  name: 'Honey Queen',
  health: 15,
  phases: [
    { speed: 0.06, rest: 5, volleys: [['drone']] },
    { speed: 0.085, rest: 4, volleys: [['sting'], ['drone']] },
    { speed: 0.11, rest: 3.2, volleys: [['sting', 'sting'], ['drone'], ['drone', 'drone']] },
  ],
  knocksAGift: 9,
  gifts: ['E', 'L', 'M'],
  muster,
  move,
  launch,
};
