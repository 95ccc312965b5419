// What a ball or a laser does to a boss.
import type { Point } from '../../../../engine/geometry.ts';
import { pick } from '../../../../engine/random.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { calmBoss } from './attacks.ts';
import type { Fight } from './fighter.ts';
import { removePart } from './parts.ts';
import type { Part } from './state.ts';
import { BOSSES, phaseHealthsOf } from './table.ts';

const POINTS = { guard: 2, wound: 10, victory: 200 };
/** A ball that rattles against it wounds it no faster than this, and its hit cue stays slow. */
const FLINCH_TICKS = ticksIn(0.8);
export const BOLTS_A_WOUND = 6;

function knock({ state, boss, emit }: Fight, { x, y }: Point): void {
  const { knocksAGift, gifts } = BOSSES[boss.id];
  boss.knocks += 1;
  if (boss.knocks < knocksAGift) return;
  boss.knocks = 0;
  const power = pick(state.random, gifts);
  state.capsules.push({ power, x, y, vx: 0, vy: 0 });
  emit({ type: 'power-drop', x, y, power });
}

function wound(fight: Fight, part: Part, { x, y }: Point): void {
  const { state, boss, emit } = fight;
  const centre = { x: part.x, y: part.y, boss: boss.id };
  boss.health -= 1;
  boss.flinchTicks = FLINCH_TICKS;
  state.score += POINTS.wound;
  emit({ type: 'boss-hit', x, y, boss: boss.id, health: boss.health, points: POINTS.wound });
  if (boss.health === 0) {
    calmBoss(boss);
    state.score += POINTS.victory;
    emit({ type: 'boss-down', ...centre, points: POINTS.victory });
    return;
  }
  BOSSES[boss.id].onStruck?.(fight, part, true);
  if (!phaseHealthsOf(boss.id).includes(boss.health)) return;
  boss.phase += 1;
  // The rally starts afresh, or the hardest phase would always meet the fastest ball.
  state.pace = 1;
  emit({ type: 'boss-phase', ...centre, phase: boss.phase });
  BOSSES[boss.id].muster(fight);
}

function shatter({ state, boss, emit }: Fight, part: Part): void {
  removePart(boss, part);
  state.score += POINTS.guard;
  emit({ type: 'part-break', x: part.x, y: part.y, part: part.kind, points: POINTS.guard });
}

/** A ball always gets through to a weak part that is not flinching. Bolts must add up. */
function getsThrough({ boss }: Fight, cause: 'ball' | 'laser'): boolean {
  if (boss.flinchTicks > 0) return false;
  if (cause === 'ball') return true;
  boss.scorches = (boss.scorches + 1) % BOLTS_A_WOUND;
  return boss.scorches === 0;
}

/** Returns whether the blow did damage. */
export function strikePart(fight: Fight, part: Part, at: Point, cause: 'ball' | 'laser'): boolean {
  if (part.role === 'weak' && getsThrough(fight, cause)) {
    wound(fight, part, at);
    return true;
  }
  if (part.role === 'guard') part.strength -= 1;
  if (part.strength === 0) shatter(fight, part);
  else fight.emit({ type: 'part-clang', x: at.x, y: at.y, part: part.kind });
  // Lasers earn no gifts, or one pair would pay for the next.
  if (part.role !== 'weak' && cause === 'ball') knock(fight, part);
  BOSSES[fight.boss.id].onStruck?.(fight, part, false);
  return part.role === 'guard';
}
