// The Iron Serpent winds through the field. Only its tail can be hurt, and each wound costs it a segment.
import { TICKS_PER_SECOND, ticksIn } from '../../../../engine/time.ts';
import type { BossPhase, BossRow, Fight } from './fighter.ts';
import { addPart, PARTS, partsOf, placePart, removePart, scaleOf, weakPartOf } from './parts.ts';
import { spotAlong } from './serpent-course.ts';
import type { Part } from './state.ts';

const HEALTH = 9;
/** The segments that are left when one more wound will finish it. */
const NECK_SEGMENTS = 3;
/** Between the centres of neighbours, as a share of their radii together: they overlap a little. */
const LINK = 0.86;
/** The tail swells with heat, so a fight cannot drag: by columns of radius a blow to the armour, and a second. */
const SWELL = { perBlow: 0.3, perSecond: 0.06, maxRadius: 4.4 };
/** For the tail to close the gap that a lost segment leaves. */
const CLOSING_TICKS = ticksIn(0.4);

function swellTail({ state, boss }: Fight, columns: number): void {
  const tail = weakPartOf(boss);
  const scale = scaleOf(state.config);
  tail.radius = Math.min(tail.radius + columns * scale, SWELL.maxRadius * scale);
}

function muster(fight: Fight): void {
  if (fight.boss.phase > 0) return;
  addPart(fight, 'head');
  for (let slot = 0; slot < NECK_SEGMENTS + HEALTH - 1; slot++) addPart(fight, 'segment', slot);
  addPart(fight, 'tail');
}

function move(fight: Fight, { speed }: BossPhase): void {
  const { state, boss } = fight;
  const scale = scaleOf(state.config);
  if (state.phase === 'playing') swellTail(fight, SWELL.perSecond / TICKS_PER_SECOND);
  boss.travel += speed / TICKS_PER_SECOND;
  const gap = 2 * PARTS.segment.radius * Math.min(1, boss.flinchTicks / CLOSING_TICKS);
  let along = boss.travel;
  let ahead: Part | undefined;
  for (const part of boss.parts) {
    const slack = part.kind === 'tail' ? gap : 0;
    if (ahead) along -= LINK * ((ahead.radius + part.radius) / scale + slack);
    placePart(fight, part, spotAlong(along));
    ahead = part;
  }
}

function onStruck(fight: Fight, part: Part, isWound: boolean): void {
  const { state, boss, emit } = fight;
  if (part.role === 'armour') swellTail(fight, SWELL.perBlow);
  const last = partsOf(boss, 'segment').at(-1);
  if (!isWound || !last) return;
  part.radius = PARTS.tail.radius * scaleOf(state.config);
  removePart(boss, last);
  emit({ type: 'part-break', x: last.x, y: last.y, part: 'segment', points: 0 });
}

export const SERPENT: BossRow = {
  name: 'Iron Serpent',
  health: HEALTH,
  phases: [
    { speed: 9, rest: 6, volleys: [['slag']] },
    { speed: 12.5, rest: 5, volleys: [['slag'], ['slag', 'slag']] },
    { speed: 16, rest: 4, volleys: [['slag', 'slag'], ['slag']] },
  ],
  knocksAGift: 10,
  gifts: ['M', 'E', 'G'],
  muster,
  move,
  launch: ({ boss }) => partsOf(boss, 'head')[0],
  onStruck,
};
